word-card = { $card }
word-item = { $item }
word-item-correction = 정정
word-game = { $game }
word-move = { $move }
word-place = { $place }
word-seat = { $seat }
word-unknown-card = 비공개 카드
word-seat-White = 흰색
word-seat-Brown = 갈색
word-seat-Red = 빨간색
word-seat-Orange = 주황색
word-seat-Yellow = 노란색
word-seat-Green = 초록색
word-seat-Teal = 청록색
word-seat-Blue = 파란색
word-seat-Purple = 보라색
word-seat-Pink = 분홍색
word-place-deck =
    { $owned ->
        [yes] { $seat } 플레이어의 카드더미
       *[no] 카드더미
    }
word-place-discard = 버린 카드더미
word-place-loose = 테이블의 다른 곳
word-place-hand = { $seat } 플레이어의 손패
word-move-play = { $cards } 내기
word-move-draw = { $cards } 뽑기
word-move-pass = { $cards } 넘기기
word-move-discard = { $cards } 버리기
word-player = { $name }({ $seat })
