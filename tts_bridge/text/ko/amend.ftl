## Why a correction is refused

amend-is-void = 무효 처리된 게임입니다. 먼저 되돌리세요.
amend-not-void = 무효 처리된 게임이 아닙니다.
amend-still-running = 아직 진행 중인 게임입니다. 먼저 종료하거나 중단하세요.
amend-not-finished = 점수는 끝난 게임에만 있습니다. 먼저 게임을 종료하세요.
amend-is-finished = 이미 끝난 게임입니다.
amend-no-doubt = 확인이 필요한 게임이 아닙니다.
amend-no-change = 이미 그렇게 기록되어 있습니다.
amend-outdated = 정정하려는 내용이 더는 이 게임에 없습니다. 페이지를 새로 고치세요.
amend-no-such-seat = 이 게임에는 "{ $name }" 자리가 없습니다. 있는 자리: { $known }.
amend-seat-left = { $seat } 자리는 게임에서 빠져 점수가 없습니다.
amend-nothing-to-undo = 취소할 정정이 없습니다.
amend-one-player = 한 명만 남아 승자가 없습니다. 대신 게임을 중단하세요.

## The score

amend-typed-winners = 호스트가 입력한 점수에 따른 승자: { $seats }.
