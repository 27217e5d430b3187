referee-missed-draw = { $seat } 플레이어가 카드를 뽑지 않아 { $off }장 모자란 { $count }장으로 진행했습니다.
referee-extra-draw = { $seat } 플레이어가 카드를 { $off }장 더 뽑아 { $count }장으로 진행했습니다.
referee-missed-draw-hint = { $seat } 플레이어, 아직 카드 { $off }장을 뽑지 않았습니다.
referee-extra-draw-hint = { $seat } 플레이어, 손에 카드가 { $off }장 많습니다. 마지막에 뽑은 카드를 돌려놓으세요.
referee-moved-card = { $place }의 { JOSA($cards, "이") } 규칙과 상관없이 옮겨졌습니다. 제자리에 있어야 합니다.
referee-turn-over = { $seat } 플레이어, 낸 카드를 앞면으로 뒤집어 주세요.
referee-in-deck = { $seat } 플레이어, 손에 있던 카드가 카드더미에 섞여 들어갔습니다. 다시 꺼내 주세요.
referee-exchanged = { $seat } 플레이어가 전부터 들고 있던 카드가 카드더미로 돌아갔습니다. 손의 카드는 바꿀 수 없습니다.
referee-moved = { $place }에 있어야 할 { JOSA($cards, "이") } { $now }.
referee-lies-in = 지금 { $place }에 있습니다
referee-lies-out = 지금 게임에서 빠진 카드들과 함께 있습니다
referee-last-round =
    { $what } 마지막 라운드는 { $turn }번째 차례에 { $why ->
        [deck] 카드더미가 떨어져서
       *[other] { $seat } 플레이어가 조건을 채워서
    } 시작되었습니다.
referee-no-last-round = { $what } 마지막 라운드는 아직 시작되지 않았습니다.
referee-doubt-turns = { $first }~{ $last }번째 차례에 테이블이 규칙과 맞지 않는 곳이 많아, 플레이어의 실수라고 보기 어렵습니다.
referee-illegal-move = { $seat } 플레이어의 수가 규칙에 어긋납니다.
referee-wrong-owner = { JOSA($cards, "은") } { JOSA($place, "으로") } 가야 합니다.
referee-doubt-no-zones = 테이블에 구역이 없어 어느 카드가 어디에 속하는지 알 수 없습니다.
referee-take-back = { $what } 아직 되돌릴 수 있습니다.
