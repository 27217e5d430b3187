pushman-name = 푸시맨
pushman-option-super_push = 슈퍼 푸시 카드 사용
pushman-option-four_pushes = 4인 게임에서도 푸시 카드 4장
pushman-option-cover_own = 자기 카드도 덮을 수 있음
pushman-option-optional_push = 푸시 대신 버려도 됨
pushman-option-no_wrap_runs = 연속 숫자는 9와 0을 넘지 못함
pushman-option-three_heroes = 히어로 카드가 3장이 될 때까지 뽑기
pushman-no-such-row = { $row }번 카드 줄은 없습니다.
pushman-wrong-number = { $row }번 카드 줄의 끝이 { $end_card }이므로 { JOSA($card, "은") } 놓을 수 없습니다. 숫자가 1 차이 나거나, 상대 카드와 같아야 합니다.
pushman-own-card = { $row }번 카드 줄의 끝은 같은 팀의 { $end_card }입니다. 상대 카드만 덮을 수 있습니다.
pushman-no-group = 함께 내는 히어로 카드는 같은 숫자 2장이거나 연속 숫자 3장이어야 합니다. { JOSA($cards, "은") } 어느 쪽도 아닙니다.
pushman-run-wraps = { JOSA($cards, "은") } 9와 0을 넘어가므로 이 테이블의 옵션에서는 낼 수 없습니다.
pushman-push-reach = 이 푸시로는 { $row }번 카드 줄에서 { $most }장까지만 가릴 수 있는데 { $count }장을 가렸습니다.
pushman-must-play = { $seat } 플레이어가 카드를 버렸습니다. 다른 행동을 할 수 없을 때만 버릴 수 있습니다.
pushman-score-best =
    영향력 점수: { $by ->
        [count] 0만 있는 줄에서 카드가 가장 많음
       *[sum] 합이 가장 큼
    }({ $weight })
pushman-score-best-of-rest =
    영향력 점수: 동점인 팀을 빼면 { $by ->
        [count] 0만 있는 줄에서 카드가 가장 많음
       *[sum] 합이 가장 큼
    }({ $weight })
pushman-score-lower =
    영향력 점수 없음: { $by ->
        [count] 0만 있는 줄에서 카드가 더 적음
       *[sum] 합이 더 작음
    }({ $weight })
pushman-score-tied =
    영향력 점수 없음: { $by ->
        [count] 0만 있는 줄에서 카드 수가 같음
       *[sum] 합이 같음
    }({ $weight })
pushman-score-card = 카드 점수: 가장 큰 숫자 { $number }
pushman-win-highest = { $seats } 플레이어가 가장 높은 { $points }점으로 이겼습니다.
pushman-win-shared = { $seats } 플레이어가 { $points }점으로 함께 이겼습니다.
