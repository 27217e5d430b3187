viewer-title = 다시 보기
viewer-status-running = 진행 중
viewer-status-finished = 종료
viewer-status-unfinished = 중단됨
viewer-status-void = 무효
viewer-status-damaged = 손상됨
viewer-simulated = 모의 게임
viewer-doubtful = 점수 확인 필요
viewer-doubt = 심판이 이 게임의 점수를 확신하지 못합니다. 호스트가 확인할 때까지 통계에 넣지 않습니다.
viewer-doubt-because = { viewer-doubt } { $why }

viewer-deal = 시작 배치
viewer-joined-late = 게임 도중인 여기부터 기록되었습니다
viewer-turn = { $turn }턴
viewer-start = 시작
viewer-step = { $turn }수
viewer-end-game = 게임 끝내기…
viewer-enter-scores = 점수 입력…
viewer-hand = 손패
viewer-deck = 카드더미
viewer-discard = 버린 카드
viewer-cards = { $count }장
viewer-seat-due = ▶ 차례
viewer-seat-won = 승리
viewer-seat-left = 나감
viewer-score = 점수
viewer-total = 합계
viewer-final-score = 점수 계산
viewer-lowest-wins = 낮을수록 좋음
viewer-highest-wins = 높을수록 좋음

viewer-happened = 실제로는
viewer-asked = 규칙대로라면
viewer-instead =
    { $count ->
        [1] 가능했던 수는 하나입니다.
       *[other] 가능했던 수는 { $count }가지입니다. 예를 들면:
    }
viewer-asks-out-of-turn = 시계 방향으로 돌아가며 자기 차례에만 카드를 냅니다.
viewer-asks-missed-draw = 차례를 마치면 손패가 다시 찰 때까지 카드를 뽑습니다.
viewer-asks-extra-draw = 차례를 마치면 손패를 채울 만큼만 카드를 뽑습니다.
viewer-asks-moved-card = 규칙에 따라 옮길 때가 아니면 카드는 그 자리에 둡니다.
viewer-asks-other = 모든 수는 게임 규칙을 따라야 합니다.
viewer-uncertain = 이 수는 기록만으로 알 수 없어 심판이 추정한 것입니다. 누구의 위반으로도 보지 않습니다.
viewer-ended-unfinished = 게임이 여기서 중단되어 승자가 없습니다.
viewer-ended-finished = 게임이 여기서 끝났습니다. 입력된 점수는 없습니다.
viewer-ended-void = 무효가 된 게임입니다. 승자가 없고 통계에도 들어가지 않습니다.
viewer-damaged = 기록이 손상되어 마지막으로 올바른 수까지만 보여 줍니다.
viewer-mark-violation = 규칙 위반
viewer-mark-dismissed = 취소된 위반
viewer-mark-uncertain = 불확실한 수
viewer-mark-bookmark = 북마크

viewer-moves = 수순
viewer-first = 처음으로
viewer-back = 이전 수
viewer-forward = 다음 수
viewer-last = 끝으로
viewer-autoplay = 자동 재생 / 멈춤
viewer-speed = 재생 속도
viewer-next-flag = 다음 위반 또는 북마크
viewer-next-hands = 보이는 손패 바꾸기
viewer-hands = 손패
viewer-hands-all = 모두 보기
viewer-hands-none = 모두 숨기기
viewer-copy-link = 이 턴의 링크 복사
viewer-link-copied = 링크를 복사했습니다.
viewer-help = 단축키와 기호
viewer-help-link = 페이지 주소는 항상 지금 보는 턴을 가리킵니다. 주소를 복사하면 그 턴으로 가는 링크가 됩니다.

viewer-review = 복기
viewer-reviewing = 복기하는 중… { $percent }%
viewer-review-start = 한 수씩 넘겨 보거나 실수한 곳으로 바로 가 보세요.
viewer-review-note = 그 플레이어가 알 수 있던 정보만으로 후보마다 { $playouts }판을 끝까지 진행해 추정했습니다. 손해가 오차보다 클 때만 표시합니다.
viewer-chances = 승률
viewer-candidate = 후보 수
viewer-win = 승률
viewer-expected = 예상 점수
viewer-played = 실전
viewer-not-played = (참고도)
viewer-accuracy = 정확도
viewer-next-mistake = 다음 실수
viewer-try-again = 다시 해 보기
viewer-worst-move = 가장 나쁜 수
viewer-practise = 연습
viewer-practice-progress = { $name } 님의 실수 { $count }개 중 { $number }번째
viewer-practice-tally = 연습이 끝났습니다. { $count }개 중 { $found }개에서 좋은 수를 찾았습니다.
viewer-practice-finish = 마치기
viewer-review-hidden = 후보 수를 보면 이 플레이어의 손패가 드러납니다. 보려면 위의 손패 메뉴에서 이 플레이어를 고르세요.
viewer-show-answer = 정답 보기
viewer-guess = 어떻게 하시겠어요?
viewer-find = { $name } 님의 최선의 수를 찾아보세요. 아래에서 고르거나 손패의 카드를 누르세요.

viewer-share = 공유
viewer-share-hands = 손패 포함
viewer-share-names = 이름 포함
viewer-share-page = 다시 보기 파일 저장
viewer-share-log = 기록 파일 저장
viewer-bg-stats = BG Stats에 기록하기
viewer-bg-stats-how = BG Stats 앱이 설치된 휴대폰으로 이 코드를 찍거나, 그 휴대폰에서 링크를 여세요.
viewer-bg-stats-code = BG Stats용 QR 코드
viewer-bg-stats-open = BG Stats에서 열기
viewer-bg-stats-note = 링크에는 게임, 날짜, 이름, 점수가 들어 있습니다. 링크를 열기 전에는 아무것도 전송되지 않습니다.
viewer-share-note = 다시 보기 파일은 인터넷 없이도 어느 브라우저에서나 열립니다. 기록 파일은 친구가 자기 보관함에 끌어다 놓을 수 있습니다.
viewer-share-this = 이 페이지는 파일 하나입니다. 게임 전체를 공유하려면 이 파일을 보내세요.
viewer-share-copy = 이름을 뺀 사본 저장
viewer-share-has-names = 지금 열려 있는 파일에는 이름이 그대로 들어 있습니다. 대신 사본을 보내세요.
viewer-share-picture = 결과 이미지
viewer-share-text = 결과 텍스트
viewer-share-summary =
    { $turns }턴, { $count ->
        [0] 위반 없음
       *[other] 위반 { $count }건
    }
viewer-save-picture = 이미지 저장
viewer-copy-picture = 이미지 복사
viewer-copy-text = 텍스트 복사
viewer-copy-failed = 이 브라우저에서는 복사할 수 없습니다. 텍스트를 직접 선택하거나 이미지를 저장하세요.

viewer-live-title = 실시간
viewer-live-now = ● 실시간
viewer-live-return = 실시간으로 돌아가기
viewer-live-table = 테이블
viewer-live-fullscreen = 전체 화면
viewer-live-waiting = 게임을 기다리고 있습니다
viewer-live-connected = 테이블이 연결되었습니다. 첫 카드를 내면 게임이 여기에 나타납니다.
viewer-live-no-table = 연결된 테이블이 없습니다. TTS에서 브리지 오브젝트가 있는 테이블을 불러오세요.
viewer-live-disconnected = 연결 끊김
viewer-live-silent = 테이블의 연결이 끊겼습니다
viewer-live-no-bridge = 브리지가 응답하지 않습니다
viewer-live-safe = 이 페이지는 관전자가 볼 수 있는 것만 보여 주므로 보조 화면이나 방송에 띄워도 안전합니다.
