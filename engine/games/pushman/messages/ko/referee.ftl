pushman-illegal-play = { $seat } 플레이어가 규칙에 맞지 않게 카드를 냈습니다. { $why }
pushman-equal-beside = { $row }번 카드 줄의 끝이 { $end_card }이므로 { JOSA($card, "은") } 옆에 놓을 수 없고 덮어야만 합니다.
pushman-neighbour-covers = { JOSA($card, "은") } { $row }번 카드 줄의 { JOSA($end_card, "을") } 덮지 말고 그 옆에 놓아야 합니다.
pushman-piled = { $row }번 카드 줄에서, 여러 장을 낼 때는 첫 카드만 다른 카드를 덮을 수 있습니다.
pushman-two-actions = 한 차례에는 카드 줄 하나에 한 가지 행동만 합니다.
pushman-must-play-secret = { $seat } 플레이어는 할 수 있는 행동이 있어 버릴 수 없습니다: { $move }
pushman-shared-team = 두 플레이어가 { $colour } 팀의 카드를 들고 있습니다. 각자 다른 팀을 맡아야 합니다.
pushman-stray-covered = 푸시 카드를 내지 않았는데 { $row }번 카드 줄에서 { JOSA($card, "이") } { JOSA($cards, "을") } 덮었습니다.
pushman-stray-gone =
    가려지지 않은 { JOSA($card, "이") } { $row }번 카드 줄에서 빠졌습니다. 그 카드는 지금 { $where ->
        [hand] 손패에 있습니다
        [away] 테이블에 없습니다
       *[table] 테이블의 다른 곳에 있습니다
    }.
pushman-stray-traded = { $cards }의 자리가 서로 바뀌었습니다. 카드는 카드 줄에 놓인 자리에 그대로 있어야 합니다.
pushman-doubt-play = { $seat } 플레이어가 어느 카드 줄에 냈는지 알 수 없는 차례가 있어 점수가 달라질 수 있습니다.
pushman-doubt-rows = 어느 카드가 어느 카드 줄에 속하는지 분명하지 않습니다.
pushman-mixed-hands = 손패에 여러 팀의 카드가 섞여 있습니다. 푸시맨에서는 각자 자기 팀의 카드더미에서만 뽑습니다.
