parade-missed-card = { $seat } 플레이어는 { JOSA($played_card, "을") } 냈으므로 { $cards }도 가져가야 합니다.
parade-wrong-card = { $seat } 플레이어가 낸 { JOSA($played_card, "으로") }는 { JOSA($cards, "을") } 가져가지 않습니다. 퍼레이드에 있어야 합니다.
parade-wrong-place = { $seat } 플레이어가 낸 { JOSA($card, "은") } 퍼레이드의 맨 끝에 놓아야 합니다.
parade-clear-others = { $seat } 플레이어 앞에 남긴 카드로 보이는 카드가 { $count }장 있습니다. 남길 2장만 두고 나머지는 치워 주세요.
