cards-unknown = The card map names "{ $name }", which is not a card of { $game }.
cards-doubled = The card map has { $doubled_cards } more often than the box holds.
cards-missing = The card map lacks { $missing_cards }.
cards-doubled-and-missing = The card map has { $doubled_cards } more often than the box holds, and lacks { $missing_cards }.
cards-partly-named = Only some of the cards of { $game } are understood: { $count } were not found, such as { $card }, and other cards have names like "{ $name }". Teach the cards from the set-up page, or give a card map with --cards.
cards-partly-nameless = Only some of the cards of { $game } are understood: { $count } were not found, such as { $card }, and other cards have no names. Teach the cards from the set-up page, or give a card map with --cards.
