word-card = { $card }
word-colour = { $colour }
word-game = { $game }
word-move = { $move }
word-place = { $place }
word-seat = { $seat }
word-unknown-card = 비공개 카드
word-colour-yellow = 노랑
word-colour-purple = 보라
word-colour-black = 검정
word-colour-blue = 파랑
word-colour-red = 빨강
word-colour-green = 초록
word-rank-push = 푸시 카드
word-rank-super = 슈퍼 푸시 카드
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
word-place-parade = 퍼레이드
word-place-deck =
    { $owned ->
        [yes] { $seat } 플레이어의 카드더미
       *[no] 카드더미
    }
word-place-discard = 버린 카드더미
word-place-used = 사용한 푸시 카드 더미
word-place-loose = 테이블의 다른 곳
word-place-hand = { $seat } 플레이어의 손패
word-place-area = { $seat } 플레이어 앞
word-place-kept = { $seat } 플레이어가 남긴 카드
word-place-row = { $seat }번 카드 줄
word-place-under = { $seat }번 카드 줄의 가려진 카드
word-move-play =
    { $row ->
        [0] { $cards } 내기
       *[other] { $row }번 줄에 { $cards } 내기
    }
word-move-keep = { $cards } 남기기
word-move-push = { $row }번 줄 푸시
word-move-super = { $row }번 줄 슈퍼 푸시({ $count }장)
word-move-discard = { $cards } 버리기
word-player = { $name }({ $seat })
