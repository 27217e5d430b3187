cards-unknown = 카드 맵에 { $game }의 카드가 아닌 이름이 있습니다: "{ $name }"
cards-doubled = 카드 맵에 { JOSA($doubled_cards, "이") } 실제 장수보다 많이 들어 있습니다.
cards-missing = 카드 맵에 { JOSA($missing_cards, "이") } 빠져 있습니다.
cards-doubled-and-missing = 카드 맵에 { JOSA($doubled_cards, "이") } 실제 장수보다 많고, { JOSA($missing_cards, "이") } 빠져 있습니다.
