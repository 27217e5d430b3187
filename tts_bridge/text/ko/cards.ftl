cards-unknown = 카드 맵에 { $game }의 카드가 아닌 이름이 있습니다: "{ $name }"
cards-doubled = 카드 맵에 { JOSA($doubled_cards, "이") } 실제 장수보다 많이 들어 있습니다.
cards-missing = 카드 맵에 { JOSA($missing_cards, "이") } 빠져 있습니다.
cards-doubled-and-missing = 카드 맵에 { JOSA($doubled_cards, "이") } 실제 장수보다 많고, { JOSA($missing_cards, "이") } 빠져 있습니다.
cards-partly-named = { $game } 카드 중 일부만 알아보았습니다. { $card } 등 { $count }장을 찾지 못했고, "{ $name }" 같은 이름의 카드가 있습니다. 설정 페이지에서 카드를 알려 주거나 --cards로 카드 맵을 지정하세요.
cards-partly-nameless = { $game } 카드 중 일부만 알아보았습니다. { $card } 등 { $count }장을 찾지 못했고, 이름 없는 카드가 있습니다. 설정 페이지에서 카드를 알려 주거나 --cards로 카드 맵을 지정하세요.
