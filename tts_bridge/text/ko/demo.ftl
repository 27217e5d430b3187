demo-help = 봇들이 하는 모의 게임을 구경합니다. 제때 바로잡는 실수와 적발되는 규칙 위반이 나옵니다.
demo-option-game = 봇들이 할 게임입니다.
demo-option-seed = 같은 숫자를 주면 같은 게임이 나옵니다.
demo-begins = 봇들이 모의 테이블에서 { JOSA($game, "을") } 합니다. 오브젝트의 실제 스크립트가 기록하고, 브리지가 심판을 봅니다.
demo-option-chores = 모의 플레이어는 카드를 골라 내기만 하고, 나머지는 테이블이 자동으로 진행합니다.
demo-option-bots = 테이블의 봇이 맡을 자리 수입니다. 자동 진행도 함께 켜집니다.
demo-option-own-mod = 기본 테이블 대신, 손패 구역만 있는 모드에서 자동 진행으로 합니다.
demo-begins-chores = 자동 진행을 켠 모의 테이블에서 { JOSA($game, "을") } 합니다. 봇이 맡은 자리는 { $count }개입니다.
demo-hint = { $seat } 플레이어에게만 — { $text }
demo-not-recorded = 브리지가 데모를 기록하지 못했습니다. --data 옵션으로 다른 폴더를 지정하세요. 지금 폴더: { $folder }
demo-needs-lupa = 데모에는 lupa 패키지가 필요한데, 이 Python({ $python })에는 설치되어 있지 않습니다. 다른 기능은 모두 lupa 없이 동작합니다. "pip install lupa"로 설치해 보거나 Python 3.11~3.14를 사용하세요.
demo-stored =
    캡처: { $capture }
    게임 기록: { $log }
demo-opens = 브라우저에서 다시 보기를 엽니다: { $file }
demo-not-finished = 데모 게임이 끝까지 진행되지 않았습니다. 기록된 내용은 { $folder }에 있습니다. 아무것도 없다면 --data 옵션으로 다른 폴더를 지정하세요.
