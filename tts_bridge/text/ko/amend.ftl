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
amend-too-many-points = 점수의 절댓값은 { $most } 이하여야 합니다.
amend-bad-text = 이름이나 수는 1자 이상 { $most }자 이하로 입력하세요.
amend-bad-request = 요청은 정정의 목록이어야 합니다.
amend-bad-option = "{ $text }": { $form } 형식이 아닙니다.
amend-seat-twice = { $seat } 자리의 점수가 두 번 입력되었습니다.
amend-no-such-move = 이 게임에는 "{ $text }" 수가 없습니다. 1부터 { $count }까지의 턴을 쓰거나, 카드 남기기처럼 턴이 아닌 수는 자리를 쓰세요.
amend-no-such-violation = { $number }번 위반은 없습니다. 이 게임의 위반은 { $count }건이고, 옵션 없이 "amend"를 실행하면 볼 수 있습니다.
amend-undo-alone = --undo는 다른 정정과 함께 쓸 수 없습니다.

## The score

amend-typed-winners = 호스트가 입력한 점수에 따른 승자: { $seats }.
amend-typed-line = 호스트가 총점을 { $points }점으로 입력했습니다.

## What was corrected

amend-amended = 정정됨
amend-amended-by = 호스트가 이 게임을 정정했습니다.
amend-told-confirm = 호스트가 결과를 확인했습니다.
amend-told-move =
    { $turn ->
        [0] { $seat }: { $old_move } → { $new_move }
       *[other] { $turn }턴 { $seat }: { $old_move } → { $new_move }
    }
amend-told-dismiss = { $turn }턴 { $seat }의 위반을 취소했습니다.
amend-told-reinstate = { $turn }턴 { $seat }의 위반을 다시 인정했습니다.
amend-told-player = { $seat } 자리의 플레이어: { $old } → { $name }
amend-told-player-unnamed = { $seat } 자리의 플레이어: { $name }
amend-told-score = { $seat }의 점수: { $old } → { $points }
amend-told-score-first = { $seat }의 점수: { $points }
amend-told-winners = 호스트가 정한 승자: { $seats }
amend-told-winners-none = 호스트가 승자를 점수로 정하게 했습니다.
amend-told-finish = 호스트가 놓인 그대로 게임을 끝냈습니다.
amend-told-abandon = 호스트가 게임을 중단했습니다.
amend-told-void = 호스트가 게임을 무효로 했습니다.
amend-told-restore = 호스트가 무효였던 게임을 되돌렸습니다.
amend-told-undo = 호스트가 정정을 취소했습니다.
amend-at-table = 테이블 밖에서 정정되었습니다. { $what }
amend-ended-at-table = 호스트가 테이블 밖에서 게임을 끝냈습니다. 이제 게임 페이지에서 모든 손패를 볼 수 있습니다.

## The window on a game's page

amend-open = 정정…
amend-title = 게임 정정
amend-saved = 저장했습니다. 어떤 정정이든 취소할 수 있습니다.
amend-made = 지금까지의 정정
amend-players = 플레이어
amend-players-and-scores = 플레이어와 점수
amend-name-of = { $who } 자리의 이름
amend-score-of = { $who } 자리의 점수
amend-won = 승리
amend-save = 저장
amend-moves = 잘못 읽힌 수
amend-which-move = 기록된 수
amend-true-move = 실제로 둔 수
amend-move-label =
    { $turn ->
        [0] { $seat }: { $move }
       *[other] { $turn }. { $seat }: { $move }
    }
amend-violations = 위반
amend-game = 게임 전체
amend-about-confirm = 결과가 맞으니 통계에 넣습니다.
amend-about-finish =
    { $status ->
        [running] 놓인 그대로 점수를 냅니다. 테이블에 알리고 손패가 공개됩니다.
       *[other] 놓인 그대로 점수를 냅니다.
    }
amend-about-abandon = 점수 없이 끝냅니다. 테이블에 알리고 손패가 공개됩니다.
amend-about-void = 통계에서 뺍니다.
amend-about-restore = 무효 처리된 게임입니다. 다시 통계에 넣습니다.
amend-do-confirm = 결과 확인
amend-do-finish = 종료
amend-do-abandon = 중단
amend-do-void = 무효 처리
amend-do-restore = 되돌리기
amend-do-dismiss = 위반 취소
amend-do-reinstate = 다시 인정
amend-do-move = 고치기
amend-do-undo = 정정 취소

## The command

amend-help =
    보관함의 게임을 정정합니다.
    옵션이 없으면 게임의 위반과 정정 내역을 보여 줍니다.
amend-option-id = 게임 ID. 기록 파일의 이름이자 게임 페이지 주소의 끝부분입니다.
amend-option-score = 한 자리의 실제 점수. 여러 번 쓸 수 있습니다.
amend-option-player = 그 자리에 앉았던 사람.
amend-option-winner = 규칙 없이 기록된 게임의 승자. 공동 승리라면 여러 번 씁니다.
amend-option-move = 그 턴에 실제로 둔 수. 기록 파일에 적힌 형식대로 씁니다. 카드 남기기는 턴 대신 자리를 씁니다.
amend-option-dismiss = N번째 위반을 취소합니다.
amend-option-reinstate = 취소했던 N번째 위반을 다시 인정합니다.
amend-option-confirm = 확인이 필요한 게임의 결과를 확인합니다.
amend-option-finish = 끝나지 않은 게임을 놓인 그대로 채점합니다.
amend-option-abandon = 진행 중인 게임을 점수 없이 끝냅니다.
amend-option-void = 게임을 통계에서 뺍니다.
amend-option-restore = 무효 처리된 게임을 되돌립니다.
amend-option-undo = 마지막 정정을 취소합니다.
