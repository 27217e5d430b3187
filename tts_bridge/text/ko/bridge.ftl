bridge-status-waiting = 기록 중입니다. 첫 카드를 내면 게임이 시작됩니다.
bridge-status-turn = { $seat } 플레이어 차례
bridge-status-last-round = 마지막 라운드: { $seat } 플레이어 차례
bridge-status-ending = 모든 차례가 끝났습니다. 기다리는 중: { $seats }
bridge-status-finished = 게임이 끝났습니다. 카드를 다시 나누면 다음 게임이 시작됩니다.
bridge-status-lost = 기록 중이지만 심판이 카드의 흐름을 놓쳤습니다. 그대로 진행하세요.
bridge-status-doubtful = 게임이 끝났지만 점수가 확실하지 않습니다. 호스트가 이 주소에서 확인하거나 고칠 수 있습니다: { $url }
bridge-status-unfinished = 게임이 중단되었습니다. 카드를 다시 나누면 다음 게임이 시작됩니다.
bridge-status-void = 무효 게임입니다. 카드를 다시 나누면 다음 게임이 시작됩니다.
bridge-status-nameless = 기록 중이지만 카드에 이름이 없습니다. 호스트가 이 주소에서 알려 줄 수 있습니다: { $url }
bridge-status-behind = 밀린 기록을 받는 중…
bridge-status-bug = 기록 중이지만 심판에 버그가 생겼습니다. 신고 방법은 브리지 창에 나와 있습니다.

bridge-board-players = 참가자
bridge-board-running = 현재 점수
bridge-board-running-doubtful = 현재 점수(확인 필요)
bridge-board-doubtful = 이 점수는 확인이 필요합니다.
bridge-board-total = { $who }: { $points }점
bridge-board-line = { "    " }{ $item }: { $points }점 ({ $why })
bridge-board-evening = 오늘의 합계
bridge-board-standing = { $who }: { $games }전 { $wins }승, 합계 { $points }점

bridge-began = { $game } 게임이 시작되었습니다: { $seats }
bridge-joined = 진행 중인 { $game } 게임을 지금부터 심판합니다: { $seats }
bridge-uncertain = 일부 차례가 기록되지 않았습니다. 그 차례에는 위반을 따지지 않고, 점수는 테이블 그대로 계산합니다.
bridge-last-round = 마지막 라운드가 시작되었습니다.
bridge-hint = 힌트: { $what }
bridge-violation =
    { $turn ->
        [0] 처음 나눈 카드의 규칙 위반: { $what }
       *[other] { $turn }턴의 규칙 위반: { $what }
    }
bridge-violation-dismissed = 호스트가 취소함. { $what }
bridge-result = { $game } 게임이 끝났습니다. { $why }
bridge-result-doubtful = { $game } 게임이 끝났지만 점수가 확실하지 않습니다. { $doubt } 심판이 읽은 대로라면 { $why }
bridge-result-stands = 점수는 그대로입니다. { $why }
bridge-result-stands-doubtful = 점수는 그대로이며, 여전히 확인이 필요합니다. { $why }
bridge-nothing-to-score = 점수를 계산할 게임이 없습니다.
bridge-withdrawn = 다음 판정을 철회합니다. { $what }
bridge-lost = 심판이 진행을 놓쳤습니다. { $why } 그대로 진행하세요. 다시 따라잡을 때까지 힌트는 드리지 않습니다.
bridge-lost-cards = 지금 놓인 모양으로는 카드가 어디에 속하는지 알 수 없습니다.
bridge-unfinished = { $game } 게임이 끝나지 않은 채 중단되었습니다.
bridge-override-dismiss = 호스트가 규칙 위반 하나를 취소했습니다.
bridge-override-leave = 호스트가 { $seat } 플레이어를 게임에서 뺐습니다.
bridge-override-end = 호스트가 게임을 끝냈습니다. 지금 놓인 그대로 점수를 계산합니다.
bridge-override-end-again = 호스트가 테이블을 다시 읽게 했습니다.
bridge-override-void = 호스트가 게임을 무효로 했습니다.
bridge-override-bookmark = 호스트가 { $turn }턴에 북마크를 남겼습니다.
bridge-override-options = 호스트가 옵션을 바꿔서 게임 전체를 다시 판정했습니다. 켜진 옵션: { $options }
bridge-none = 없음
bridge-and = { $first }; { $second }

bridge-connected = { $table } 테이블이 연결되었습니다.
bridge-silent = { $table } 테이블의 연결이 게임 도중에 끊겼습니다. TTS가 아직 켜져 있다면 브리지 오브젝트가 테이블 위에 있는지 확인하세요.
bridge-back = { $table } 테이블이 다시 연결되었습니다.
bridge-refused = 브리지가 거부한 스냅샷을 테이블이 따로 보관하고 있습니다(지금까지 { $count }묶음). 게임을 저장해 두고 tts-bridge를 업데이트하세요.
bridge-bug = 심판에 버그가 생겼습니다. 기록은 계속되며, 고친 버전으로 다시 판정할 수 있습니다. { $file } 파일과, { $folder } 폴더의 캡처에서 "tts-bridge anonymise"로 이름을 바꾼 사본을 프로젝트에 보내 주세요.
bridge-bad-request = 테이블이 보낸 내용을 브리지가 거부했습니다. { $why }
bridge-bad-changes = 변경 내용으로 테이블을 복원할 수 없습니다: { $detail }
bridge-no-snapshot = 스냅샷이 들어 있지 않습니다.
bridge-cannot-store = 브리지가 파일을 쓸 수 없어서 당분간 테이블이 기록을 보관합니다. { $why }
bridge-cannot-watch = { $folder } 폴더에 새로 생기는 세이브를 감지할 수 없습니다: { $cause }
bridge-forbidden = 브리지는 127.0.0.1에서 테이블과 자신의 페이지에만 응답합니다.
bridge-second = 이 데이터 폴더에서 다른 브리지가 이미 실행 중입니다. 그것을 쓰거나 먼저 닫아 주세요.
bridge-port-busy = { $port }번 포트는 사용 중이거나 쓸 수 없습니다. 그 포트를 쓰는 프로그램(다른 브리지일 수 있습니다)을 닫거나 --port 옵션으로 다른 포트를 고르세요.
bridge-not-started = 브리지를 시작하지 못했습니다. 원인은 위에 나와 있습니다.
