chores-choose =
    { $verb ->
        [keep] 남길 카드 { $count }장을 고르세요. 모두 고를 때까지 공개되지 않습니다.
        [pass] 넘길 카드 { $count }장을 고르세요. 모두 고르면 한꺼번에 넘어갑니다.
       *[other] 카드 { $count }장을 고르세요. 모두 고르면 한꺼번에 진행됩니다.
    }
chores-which-move = 어느 수를 두시겠습니까?
chores-sent-back = 낸 카드를 손으로 돌려보냈습니다. { $why }
chores-extra-draw = 손패가 이미 채워져 있어서, 더 뽑은 카드는 덱으로 돌려보냈습니다.
chores-take-back-ask = { $seat } 플레이어의 수를 무를까요? 그 뒤에 새 카드를 본 사람이 있습니다. 그 카드는 덱에 넣고 섞습니다.
chores-allow = 무르기
chores-refuse = 그대로 두기
chores-taken-back = { $seat } 플레이어의 수를 물렀습니다.
chores-not-taken-back = { $seat } 플레이어의 수는 그대로 둡니다.
chores-nothing-to-take-back = 진행 중인 게임의 마지막 수만, 그 수를 둔 플레이어나 호스트가 무를 수 있습니다.
chores-missing = 카드 { $count }장이 없어서 나눠 줄 수 없습니다(예: { $card }). 가방에 든 카드를 꺼내거나 카드 이름을 알려 주세요.
chores-stuck = 카드를 끝까지 옮기지 못했습니다. 잠긴 카드가 있거나 자리가 좁은지 확인하고 직접 마무리해 주세요.
chores-in-doubt = 심판이 테이블 상황을 놓쳐서 자동 진행과 봇이 멈췄습니다. 직접 진행하거나 카드를 다시 나눠 주세요.
