score-help =
    TTS 세이브에 놓인 테이블의 점수 계산을 항목별로 보여 줍니다.
    스크립트가 없는 세이브도 됩니다. 가장 많이 모아서 뒤집어 둔 카드도 셉니다.
score-option-save = 점수를 계산할 테이블이 담긴 TTS 세이브입니다.
score-option-game = 게임입니다. 기본값: 카드를 보고 판단합니다.
score-option-option = 적용한 규칙 옵션입니다. 여러 번 쓸 수 있습니다. 기본값: 세이브 속 브리지 오브젝트의 설정.
score-title = { $game } 점수 계산: { $file }
score-no-cards = 테이블 위에 카드가 없습니다.
score-nameless = 카드에 이름이 없거나 다른 게임의 카드입니다. 설정 페이지에서 카드를 알려 주거나 --cards 옵션으로 카드 맵을 지정하세요.
score-card-nowhere = 카드 또는 카드더미(GUID { $guid })의 위치가 숫자가 아니어서 점수를 계산할 수 없습니다. TTS에서 세이브를 불러와 카드를 제자리에 놓고 다시 저장하세요.
score-zone-nowhere = "{ $name }" 구역의 위치가 숫자가 아니어서 점수를 계산할 수 없습니다. TTS에서 세이브를 불러와 그 구역을 다시 그리고 저장하세요.
score-unsure = 이 점수는 틀릴 수 있습니다. { $why } 플레이어마다 카드를 서로 떨어뜨려 놓고 저장한 뒤 다시 해 보세요.
