cards-unknown = The card map names "{ $name }", which is not a card of { $game }.
cards-doubled = The card map has { $doubled_cards } more often than the box holds.
cards-missing = The card map lacks { $missing_cards }.
cards-doubled-and-missing = The card map has { $doubled_cards } more often than the box holds, and lacks { $missing_cards }.
