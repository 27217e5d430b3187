teach-title = 카드 알려 주기
teach-ask =
    { $copy ->
        [1] 시트에서 찾아 클릭하세요: { $name }
       *[other] 시트에서 찾아 클릭하세요: { $copy }번째 { $name }
    }
teach-absent = 시트에 없음
teach-guess = 나머지 자동 제안
teach-undo = 되돌리기
teach-restart = 처음부터
teach-check = 그림과 이름표가 모두 맞나요? 맞으면 저장하세요.
teach-save = 카드 맵 저장
teach-choose-first = 고치려면 먼저 정렬된 카드에서 그 이름표를 고르세요.
teach-unnamed = 게임 카드 아님
teach-sheet = 모드의 카드 시트
teach-sheet-hint = 같은 카드가 두 번 나오면 앞의 것을 클릭하세요. 순서가 뒤죽박죽이면 "나머지 자동 제안"을 끄세요.
teach-sorted = 이름표 순서로 정렬
teach-sorted-hint = 그림이 틀린 이름표가 있으면 여기서 클릭한 뒤, 시트에서 맞는 카드를 클릭하세요. 두 카드가 자리를 바꿉니다.
teach-no-picture = TTS의 이미지 캐시에 이 그림이 없습니다. TTS에서 모드를 한 번 불러온 뒤 이 페이지를 새로 고치거나, 아래 주소의 그림을 저장해서 그 파일을 고르세요.
teach-pick = 그림 파일 고르기…
teach-bad-picture = 브라우저가 표시할 수 있는 그림 파일이 아닙니다.
teach-map = 카드 맵
teach-replace = 그림 바꾸기…
teach-columns = 한 줄의 카드 수
teach-other-sheets = 모드의 다른 시트 ({ $count }장)
teach-all-decks = 모든 덱
teach-blank = 이 모드에는 그 칸을 쓰는 카드가 없습니다. 카드가 주머니에 들어 있을 뿐이라면 TTS에서 꺼낸 뒤 이 페이지를 새로 고치세요.
teach-same-again = 방금 알려 준 카드입니다. 잘못 눌렀다면 "되돌리기"를 누르세요.
teach-nothing-in-mod = 이 모드에는 { $game } 카드로 쓸 만한 이름 없는 덱이 없어서 알려 줄 것이 없습니다.
