library-title = 보관함
library-connected =
    { $count ->
        [0] 연결된 테이블 없음
        [1] 테이블 연결됨
       *[other] 테이블 { $count }개 연결됨
    }
library-watch = 실시간으로 보기
library-filter-player = 플레이어 찾기
library-filter-game = 게임
library-filter-kind = 보기
library-filter-since = 이 날짜부터
library-filter-until = 이 날짜까지
library-which-player = 찾는 플레이어를 고르세요:
library-no-player = 이름이 "{ $name }"인 플레이어는 없습니다.
library-every-game = 모든 게임
library-kind-all = 전체
library-kind-finished = 끝난 게임
library-kind-unfinished = 끝나지 않은 게임
library-kind-violations = 위반이 있는 게임
library-kind-people = 모의 게임 제외
library-kind-void = 무효
library-count = { $count }판
library-violations = 위반 { $count }건
library-void = 무효 처리
library-restore = 되돌리기
library-more = 더 보기
library-no-match = 조건에 맞는 게임이 없습니다.
library-missing = 그 게임은 보관함에 없거나 파일을 읽을 수 없습니다.
library-unreadable = 게임 폴더에 읽을 수 없는 파일이 { $count }개 있습니다
library-enter = 게임 직접 입력
library-add = 파일 추가
library-drop = 친구의 기록 파일이나 TTS 세이브를 이 페이지에 끌어다 놓으면 게임이 추가됩니다.
library-files-reading = 파일을 읽는 중: { $count }개 남음…
library-files-done = 파일 { $count }개 중 받지 못한 파일 { $refused }개
library-file-added = 추가됨
library-file-completed = 보완됨
library-file-known = 이미 있음
library-file-waiting = 대기 중
library-file-nothing = 게임 없음
library-file-refused = 받지 못함
library-file-open = 게임 열기
library-file-teach = 카드 알려 주기
library-amended = 정정됨
library-empty = 아직 게임이 없습니다. 이렇게 시작하세요.
library-step-setup = 기본 테이블을 고르거나, 쓰던 모드에 브리지 오브젝트를 넣습니다.
library-open-setup = 설정 페이지 열기
library-step-load = 브리지를 켜 둔 채 TTS에서 그 세이브를 불러옵니다. 테이블이 연결되면 이 페이지에 표시됩니다.
library-step-play = 평소처럼 카드를 나누고 게임을 합니다. 기록은 저절로 시작됩니다.
library-step-return = 게임이 끝나면 여기서 다시 보고, 복기하고, 공유하세요.
library-demo = 모의 게임을 먼저 구경하려면 다음을 실행하세요:
library-review-failed = 복기를 만들지 못했습니다. 이유를 보려면 이 게임의 기록 파일로 "tts-bridge review"를 실행하세요.
