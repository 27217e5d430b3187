replay-help =
    게임을 한 수씩 다시 보거나, 공유할 수 있는 페이지 하나로 저장합니다.
    손상된 기록은 마지막으로 올바른 수까지 보여 주며, 종료 코드는 2입니다.
replay-log = 게임 기록입니다.
replay-html = 뷰어와 게임을 인터넷 없이 열리는 파일 하나로 저장합니다.
replay-copy = 공유할 기록 사본을 저장합니다.
replay-no-hands = 관전자가 볼 수 없던 카드를 모두 뺍니다.
replay-no-names = 플레이어 이름을 바꿉니다.
replay-review = 페이지에 복기를 넣습니다. 보관함에 없으면 지금 만듭니다.
replay-table = 페이지에 테이블 화면을 넣습니다. 규칙 없이 기록한 게임에는 항상 들어갑니다.
replay-no-pictures = 테이블 화면에서 모드의 카드 그림을 뺍니다.
replay-turn = 터미널에서 보기 시작할 턴입니다.
replay-review-needs = --review는 --html과 함께 써야 합니다. 복기에는 손패가 나오므로 --no-hands와는 함께 쓸 수 없습니다.
replay-same-file = { $file } 파일은 원본 기록입니다. 다른 파일을 지정하세요.
replay-reviewing = 복기하는 중
replay-written = 저장했습니다: { $file }
replay-no-capture = { $folder } 폴더에 이 게임의 캡처가 없어 테이블 화면을 넣지 못했습니다. --data로 데이터 폴더를 지정하세요.
replay-has-pictures = 페이지에 모드 제작자의 저작물인 카드 그림이 작게 들어 있습니다. 배포해도 되는 그림이 아니라면 --no-pictures를 쓰세요.
replay-damaged = 기록이 손상되어 마지막으로 올바른 수까지만 보여 줍니다. { $why }
replay-keys = { $at }/{ $last }   → 또는 Space: 다음   ←: 이전   Home, End   q: 끝내기
