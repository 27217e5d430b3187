table-few-cards = 테이블에 { $game } 카드가 { $count }장뿐입니다. 주머니에서 카드를 꺼내거나 패널에서 맞는 게임을 고르세요.
table-doubled = 테이블에 { JOSA($card, "이") } { $game }의 구성보다 많습니다. 남는 카드를 주머니에 넣거나 패널에서 맞는 게임을 고르세요.
table-no-hands = 이 테이블에는 손 영역이 없습니다. TTS의 영역 도구로 플레이어마다 하나씩 만드세요.
table-nothing-played = 이 테이블에는 { $game } 카드를 가진 플레이어가 없어 점수를 계산할 수 없습니다.
