files-check-help =
    파일에 담긴 게임을 심판하고 점수를 계산합니다.
    종료 코드: 위반이 없으면 0, 있으면 1, 읽지 못한 파일이 있으면 2.
files-import-help =
    파일에 담긴 게임을 보관함에 넣습니다.
    카드 맵은 기억해 두고, 그것이 필요한 게임을 다시 판정합니다.
files-validate-help =
    파일이 JSON 스키마에 맞는지 검사합니다.
    종료 코드: 모두 맞으면 0, 아니면 1, 읽지 못한 파일이 있으면 2.
files-validate-files = 캡처, 게임 기록, 카드 맵, 응답 또는 TTS 세이브입니다. 폴더를 주면 그 안의 파일을 읽습니다.
files-anonymise-help = 캡처나 게임 기록에서 플레이어 이름을 바꾼 사본을 만듭니다.
files-anonymise-file = 캡처, 게임 기록 또는 밀린 기록이 든 TTS 세이브입니다.
files-anonymise-output = 새로 만들 파일입니다. 이름이 .gz로 끝나면 gzip으로 압축합니다.
files-anonymised = 이름을 바꾼 사본을 만들었습니다: { $file }
files-reading = 읽는 중
files-skipped = 건너뜀: { $why }
files-valid = { $file }: 스키마에 맞습니다.
files-no-violations = 규칙 위반이 없습니다.
files-no-game = 기록된 게임이 없습니다.
files-nameless = 카드에 이름이 없습니다. 설정 페이지에서 카드를 알려 주거나 --cards 옵션으로 카드 맵을 지정하세요.
files-bug = 심판에 버그가 생겼습니다({ $where }). "tts-bridge anonymise"로 이 파일의 사본을 만들어 프로젝트에 보내 주세요.
files-stored = { $what } → { $file }
