parade-missed-card = { $seat } 플레이어는 { JOSA($played_card, "을") } 냈으므로 { $cards }도 가져가야 합니다.
parade-wrong-card = { $seat } 플레이어가 낸 { JOSA($played_card, "으로") }는 { JOSA($cards, "을") } 가져가지 않습니다. 퍼레이드에 있어야 합니다.
parade-wrong-place = { $seat } 플레이어가 낸 { JOSA($card, "은") } 퍼레이드의 맨 끝에 놓아야 합니다.
parade-clear-others = { $seat } 플레이어 앞에 남긴 카드로 보이는 카드가 { $count }장 있습니다. 남길 2장만 두고 나머지는 치워 주세요.
parade-traded = 퍼레이드에서 { $cards }의 자리가 바뀌었습니다. 퍼레이드는 카드를 놓은 순서 그대로여야 합니다.
parade-doubt-cards = 카드 { $count }장이 누가 가져간 카드인지 분명하지 않습니다.
parade-doubt-keep = { $seat } 플레이어가 손의 카드를 모두 펼쳐서, 어느 2장을 남겼는지 분명하지 않습니다.
