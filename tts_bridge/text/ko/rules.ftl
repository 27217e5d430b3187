rules-no-such-game = "{ $name }" 대신 다음 게임 이름 중 하나를 그대로 적으세요: { $known }
rules-no-such-option = { $game }에는 "{ $name }" 옵션이 없습니다. 고를 수 있는 옵션: { $known }
rules-no-such-move = 이 게임에 없는 수입니다: "{ $text }"
rules-players = { JOSA($game, "은") } { $least }~{ $most }명이 하는 게임인데 지금은 { $count }명입니다.
rules-not-your-turn = { $due_seat } 플레이어의 차례인데 { $seat } 플레이어가 카드를 냈습니다.
rules-no-more-moves = { $seat } 플레이어는 이 게임에서 더 둘 수 없습니다.
rules-not-in-hand = { $seat } 플레이어의 손에는 { JOSA($card, "이") } 없습니다.
