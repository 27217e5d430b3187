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
teach-sorted-hint = 그림이 틀린 이름표가 있으면 여기서 클릭한 뒤, 시트에서 맞는 카드를 클릭하세요.
teach-no-picture = TTS의 이미지 캐시에 이 그림이 없습니다. TTS에서 모드를 한 번 불러온 뒤 이 페이지를 새로 고치거나, 아래 주소의 그림을 저장해서 그 파일을 고르세요.
teach-pick = 그림 파일 고르기…
teach-bad-picture = 브라우저가 표시할 수 있는 그림 파일이 아닙니다.
teach-from-friend = 친구가 이미 이 모드의 카드 맵을 만들었나요?
teach-import = 그 카드 맵 가져오기…
teach-map = 카드 맵
teach-stored = 카드 맵을 저장했습니다. 이제부터 이 카드들을 알아보며, 이 카드로 이미 기록된 게임도 판정했습니다.
teach-download = 친구에게 줄 파일 내려받기
teach-nothing = 이름 없는 카드가 있는 테이블이 아직 없습니다. TTS에서 브리지 오브젝트가 든 모드를 불러온 뒤 이 페이지를 새로 고치세요.
