pushman-board-used = 푸시 카드
pushman-board-hides = 아래에 가려진 카드 { $count }장
pushman-asks-illegal-play = 한 카드 줄의 끝에 히어로 카드 1장, 같은 숫자 2장 또는 연속 숫자 3장을 놓습니다. 첫 카드는 끝 카드와 1 차이가 나거나, 숫자가 같은 상대 카드를 덮어야 합니다.
pushman-asks-must-play = 다른 행동을 할 수 없을 때만 카드를 버립니다.
