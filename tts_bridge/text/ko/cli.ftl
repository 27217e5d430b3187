cli-about = 테이블탑 시뮬레이터에서 하는 카드 게임을 기록하고, 심판하고, 점수를 계산하고, 복기합니다.
cli-usage = 사용법: { $line }
cli-commands = 명령
cli-options = 옵션
cli-default = { $text } 기본값: { $value }.
cli-option-lang = 사용할 언어입니다. 기본값: 시스템 언어.
cli-option-help = 이 도움말을 보여 줍니다.
cli-option-version = 버전을 보여 줍니다.
cli-option-files = 캡처, 게임 기록 또는 TTS 세이브입니다. 폴더를 주면 그 안의 파일을 읽습니다.
cli-option-data = 캡처, 게임 기록, 카드 맵을 보관할 폴더입니다. 기본값: 사용자 데이터 폴더.
cli-option-saves = TTS의 Saves 폴더입니다. 자동으로 찾지 못할 때 지정하세요.
cli-option-cards = 이름 없는 카드의 이름을 알려 주는 카드 맵입니다. 여러 번 쓸 수 있습니다.
cli-option-port = 테이블이 브리지에 접속할 포트입니다.
cli-option-no-open = 웹 브라우저를 열지 않습니다.
cli-option-json = 다른 프로그램이 읽을 수 있게 JSON으로 출력합니다.
cli-no-such-command = "{ $name }" 명령은 없습니다. 쓸 수 있는 명령: { $known }
cli-no-such-language = "{ $name }" 언어는 없습니다. 쓸 수 있는 언어: { $known }
cli-misuse =
    { $why }
    도움말: { $command } --help
cli-missing = { $name } 항목이 빠졌습니다: { $meaning }
cli-bad-value = { $name } 항목에 쓸 수 없는 값입니다. 이 항목의 뜻: { $meaning }
cli-bad-number =
    { $name } 옵션에는 { $bounds ->
        [both] { $least }부터 { $most }까지의 정수
        [least] { $least } 이상의 정수
       *[none] 정수
    }를 적으세요.
cli-bad-date = { $name } 옵션에는 날짜를 2026-03-01처럼 적으세요.
cli-no-such-option = { $name } 옵션은 없습니다.
cli-bad-option = { $name } 옵션에 값이 빠졌거나, 필요 없는 값이 붙었습니다.
cli-no-match = 이 패턴에 맞는 파일이 없습니다.
cli-left-over = 필요 없는 말이 붙어 있습니다({ $words }). 명령은 맨 앞에 쓰고, 띄어쓰기가 있는 경로는 따옴표로 감싸세요.
