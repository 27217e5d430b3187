parade-fact-takes =
    { $count ->
        [0] 가져가는 카드 없음
       *[other] 카드 { $count }장({ $points }점) 가져감
    }
parade-fact-sixth-colour = { $takes }, 여섯 색을 모두 모아 마지막 라운드 시작
parade-fact-keep = 공개된 카드 기준으로 { $points }점
