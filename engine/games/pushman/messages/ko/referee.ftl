pushman-illegal-play = { $seat } 플레이어가 규칙에 맞지 않게 카드를 냈습니다. { $why }
pushman-equal-beside = { $row }번 카드 줄의 끝이 { $end_card }이므로 { JOSA($card, "은") } 옆에 놓을 수 없고 덮어야만 합니다.
pushman-neighbour-covers = { JOSA($card, "은") } { $row }번 카드 줄의 { JOSA($end_card, "을") } 덮지 말고 그 옆에 놓아야 합니다.
pushman-piled = { $row }번 카드 줄에서, 여러 장을 낼 때는 첫 카드만 다른 카드를 덮을 수 있습니다.
pushman-two-actions = 한 차례에는 카드 줄 하나에 한 가지 행동만 합니다.
pushman-must-play-secret = { $seat } 플레이어는 할 수 있는 행동이 있어 버릴 수 없습니다: { $move }
pushman-no-rows = 이 테이블에는 카드 줄이 없습니다. 패널에서 카드 줄을 지정하거나, 푸시맨 기본 테이블을 불러오세요.
pushman-shared-team = 두 플레이어가 { $colour } 팀의 카드를 들고 있습니다. 각자 다른 팀을 맡아야 합니다.
