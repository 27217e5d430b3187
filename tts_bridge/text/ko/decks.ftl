decks-title = 카드 덱
decks-hint = 모드의 카드에는 대개 이름이 없습니다. 브리지가 지금까지 보았거나 배운 덱의 목록입니다.
decks-none = 이름 없는 카드를 아직 보지 못했습니다. 설정 페이지에서 모드에 심판을 넣거나, TTS에서 브리지 오브젝트가 든 테이블을 불러오세요.
decks-state-waiting = 판정 대기 중
decks-state-untaught = 아직 모름
decks-state-taught = 알려 줌
decks-state-unused = 그 밖의 카드, 무시함
decks-from-table = 테이블에서 본 카드
decks-from-map = 아직 본 적 없는 카드
decks-tables = 기록된 테이블 { $count }개
decks-seen = 마지막으로 본 날 { $date }
decks-more-pictures = 외 { $count }장
decks-teach = 카드 알려 주기
decks-correct = 고치기
decks-download = 친구에게 줄 파일 내려받기
decks-from-friend = 친구가 이미 이 모드의 카드 맵을 만들었나요?
decks-load = 그 카드 맵 가져오기…
decks-judging = 카드 맵을 확인하고 기록된 게임을 판정하는 중입니다…
decks-stored =
    { $count ->
        [0] 카드 맵을 저장했습니다. 이 카드로 기록된 게임이 없어서 판정한 게임은 없습니다. 기다리던 게임이 있다면 다른 모드의 카드 맵일 수 있습니다.
       *[other] 카드 맵을 저장하고, 이 카드로 기록된 게임 { $count }판을 판정했습니다.
    }
decks-waiting = 이름 없는 카드로 기록된 { $title } 테이블이 { $count }개 있습니다. 카드를 알려 주면 그 게임이 여기에 나타납니다.
decks-no-such-deck = 브리지가 모르는 덱입니다. 설정 페이지의 목록에서 고르세요.
decks-not-taught = 이 덱에는 아직 카드 맵이 없습니다. 먼저 카드를 알려 주세요.
decks-card-on-blank = 카드 맵에서 { $card } 카드가 시트의 { $cell }번째 칸에 있는데, 이 모드에는 그 칸을 쓰는 카드가 없습니다. 카드 맵을 고치세요. 그 카드가 주머니에 들어 있을 뿐이라면 꺼낸 뒤 다시 해 보세요.
