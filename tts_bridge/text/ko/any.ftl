any-name = 모든 게임
any-somebody = 누군가
any-cards = { $names }
any-count = 카드 { $count }장
any-step-deal = { $seats }에게 카드 { $count }장을 나눕니다.
any-step-draw = { $who }: { JOSA($what, "을") } 뽑습니다.
any-step-play = { $who }: { JOSA($what, "을") } 냅니다.
any-step-pass = { $who }: { $to_seat }에게 { JOSA($what, "을") } 넘깁니다.
any-step-flip = { $who }: { JOSA($what, "을") } 뒤집습니다.
any-step-move = { $who }: { JOSA($what, "을") } 옮깁니다.
any-step-shuffle = { $who }: { JOSA($what, "을") } 섞습니다.
any-step-remove = { $who }: { JOSA($what, "을") } 테이블에서 치웁니다.
any-step-bag =
    { $named ->
        [yes] { $who }: { JOSA($what, "을") } "{ $label }"에 넣습니다.
       *[no] { $who }: { JOSA($what, "을") } 주머니에 넣습니다.
    }
any-step-unbag =
    { $named ->
        [yes] { $who }: "{ $label }"에서 { JOSA($what, "을") } 꺼냅니다.
       *[no] { $who }: { JOSA($what, "을") } 테이블에 꺼내 놓습니다.
    }
any-step-roll =
    { $named ->
        [yes] { $who }: { JOSA($label, "을") } 굴립니다. 결과: { $shown }
       *[no] { $who }: 주사위를 굴립니다. 결과: { $shown }
    }
any-step-set =
    { $named ->
        [yes] { $label } 값이 바뀝니다: { $shown }
       *[no] 카운터 값이 바뀝니다: { $shown }
    }
any-step-shift =
    { $named ->
        [yes] { $who }: { JOSA($label, "을") } 옮깁니다.
       *[no] { $who }: 말 { $count }개를 옮깁니다.
    }
any-status-waiting = 규칙 없이 기록 중입니다. 카드를 나누거나 내면 게임이 시작됩니다.
any-status-running = 규칙 없이 기록 중입니다. 지금까지 { $count }수
any-status-missing = "{ $name }" 게임이 설치되어 있지 않아 규칙 없이 기록합니다. 지금까지 { $count }수
any-status-finished = 게임이 끝났습니다. 호스트가 이 주소에서 점수를 입력할 수 있습니다: { $url }
any-began = { $game } 게임이 시작되었습니다. 규칙 없이 기록합니다.
any-override-end = 호스트가 게임을 끝냈습니다.
any-no-rules = 규칙 없이 기록한 게임이어서 이 기능은 쓸 수 없습니다.
any-rules-decide = 이 게임의 승자는 규칙이 정합니다. 대신 올바른 점수를 입력하세요.
any-wrong-score = 결과가 호스트가 입력한 것과 다릅니다.
any-winners = 승자: { $seats }
