setup-help =
    브리지 오브젝트와 게임별 기본 테이블을 TTS 폴더에 만듭니다.
    기존 세이브는 건드리지 않습니다.
setup-start-help =
    설정을 마치고 브리지를 시작한 뒤 설정 페이지를 엽니다. 명령을 생략하면 이것이 실행됩니다.
setup-object = 브리지 오브젝트: { $file }
setup-table = { $game } 테이블: { $file }
setup-next = TTS에서 테이블은 Games > Save & Load > tts-bridge 폴더에, 오브젝트는 Objects > Saved Objects에 있습니다.
setup-page = 설정 페이지: { $url }
setup-running = 브리지가 이미 실행 중입니다. 설정 페이지: { $url }

setup-title = 설정
setup-steps = 첫 게임까지
setup-step-load = TTS에서 Games > Save & Load > { $folder } 폴더를 엽니다. 기본 테이블이나, 아래에서 만든 내 모드의 사본을 불러옵니다.
setup-step-sit = 모두 자리에 앉습니다. 기본 테이블에서는 패널의 "섞어서 나눠 주기" 버튼으로, 내 모드에서는 평소처럼 카드를 나눕니다.
setup-step-play = 브리지 창을 열어 둔 채 플레이합니다. 패널에 누구 차례인지 나오고, 끝나면 점수 계산 결과가 나옵니다.
setup-step-replay = 끝난 게임은 보관함에서 다시 보고 복기할 수 있습니다.
setup-pictures = 기본 테이블의 그림은 처음에는 내 컴퓨터에만 있습니다. 친구에게도 보이게 하려면 테이블을 불러와 Cloud Manager에서 Upload All을 누른 뒤, 게임을 새 이름으로 저장하세요.
setup-checks = 점검
setup-tone-good = 정상
setup-tone-warn = 할 일
setup-tone-bad = 문제
setup-repair = 지금 만들기
setup-teach = 카드 알려 주기
setup-own = 내 모드에서 플레이하기
setup-own-hint = 클릭 한 번으로 브리지 오브젝트가 든 사본을 만듭니다. 게임을 다시 불러와도 오브젝트가 사라지지 않고, 원본은 그대로 남습니다.
setup-search = 모드와 세이브 검색
setup-no-saves = 창작마당 모드나 세이브를 찾지 못했습니다. 모드를 구독하고 TTS에서 한 번 불러온 뒤 이 페이지를 새로 고치세요.
setup-no-match = 그런 이름의 항목이 없습니다.
setup-more = { $count }개 모두 보기
setup-kind-workshop = 창작마당 모드
setup-kind-save = 세이브
setup-game = 게임
setup-add = 심판 넣기
setup-copied = 사본을 만들었습니다. TTS의 Games > Save & Load > { $folder } 폴더에서 "{ $name }" 세이브를 불러오세요.
setup-nameless = 이 모드의 카드에는 이름이 없습니다. 게임 전이든 후든 한 번만 알려 주세요.
setup-no-such-save = 그 모드나 세이브가 이제 없습니다. 설정 페이지를 새로 고치세요.
setup-folder = TTS 폴더
setup-folder-none = TTS의 Saves 폴더를 찾지 못했습니다. TTS를 실행해 아무 게임이나 저장하면 이 페이지가 알아챕니다. 아니면 여기에 폴더를 직접 입력하세요.
setup-folder-hint = Saves와 Mods가 들어 있는 "Tabletop Simulator" 폴더를 열고, 주소 표시줄의 경로를 복사해 여기에 붙여 넣으세요. 브리지가 기억합니다.
setup-folder-label = TTS 폴더의 경로
setup-folder-use = 이 폴더 사용
setup-folder-forget = 자동으로 찾기
setup-folder-other = 다른 폴더 사용
setup-folder-searched = 브리지가 스스로 찾아보는 곳:
setup-folder-fixed = 브리지를 시작할 때 --saves 옵션이나 TTS_BRIDGE_SAVES 변수로 폴더를 지정했습니다. 여기서 고르려면 그것 없이 시작하세요.
setup-folder-missing = 그런 폴더가 없습니다: { $path }. 전체 경로를 붙여 넣으세요.
setup-folder-not-tts = 이 폴더 안에는 Saves 폴더가 없습니다: { $path }. TTS의 폴더를 고르세요. TTS에서 저장한 적이 없다면 먼저 아무 게임이나 저장하세요.
