pushman-fact-discard = 카드 줄 변화 없음
pushman-fact-row =
    { $influence ->
        [taken] 이 줄의 영향력 점수를 가져옴
        [given] 이 줄의 영향력 점수가 { $seat } 플레이어에게 넘어감
        [tied] 이 줄의 영향력 점수를 아무도 받지 못함
       *[same] 영향력 점수 변화 없음
    }(내 점수 { $own }, 상대 { $others })
