review-grade-great = 묘수
review-grade-best = 최선의 수
review-grade-good = 좋은 수
review-grade-inaccuracy = 부정확한 수
review-grade-mistake = 실수
review-grade-blunder = 큰 실수

review-why-great = { $fact }. 당장은 더 좋아 보이는 수가 있었지만, 이 수의 승률은 { $win }이고 차선인 "{ $other_move }"의 승률은 { $other_win }에 그칩니다.
review-why-best = { $fact }. 이 수의 승률은 { $win }, 차선인 "{ $other_move }"의 승률은 { $other_win }입니다.
review-why-close = { $fact }. 이 수의 승률은 { $win }이며, "{ $other_move }"({ $other_win })와의 차이는 오차 범위 안입니다.
review-why-worse = { $fact }. 더 좋은 수: "{ $other_move }" — { $other_fact }. 승률 { $win } → { $other_win }, 예상 점수 { $score } → { $other_score }.

review-fact-nothing = 점수 변화 없음
review-fact-points = 점수 변화(자신 { $own }, 상대 { $others })

review-forced = 다른 수가 없었습니다.
review-illegal = 규칙에 어긋난 수여서 평가하지 않습니다. { $why }
review-uncertain = 기록이 누락된 수여서 평가하지 않습니다.
review-spoken = 이 수의 일부는 말로만 전해져서 평가하지 않습니다.
review-hidden = 기록에 이 플레이어의 손패가 없어서 평가하지 않습니다.
review-irregular = 테이블이 규칙과 많이 달라 이후 진행을 계산할 수 없으므로 평가하지 않습니다.
review-running = 아직 진행 중인 게임입니다. 게임이 끝나거나, 호스트가 종료하거나, 새 게임을 시작한 뒤에 복기할 수 있습니다.

review-help = 게임의 모든 수를, 그때 둘 수 있었던 다른 수와 비교해 복기합니다.
review-option-log = 진행 중이 아닌 게임의 기록입니다.
review-option-playouts = 수마다 끝까지 시뮬레이션할 횟수입니다. 4배로 늘리면 오차가 절반이 됩니다. 기본값: 2000. 컴파일된 커널이 없는 게임은 더 적습니다.
review-option-seed = 시드가 같으면 결과도 같습니다.
review-option-candidates = 둘 수 있었던 모든 수를 수치와 함께 보여 줍니다.
review-working = 복기하는 중 (처음에는 더 오래 걸립니다)
review-candidate-best = 승률 { $win }, 예상 점수 { $score }: { $move } — { $fact }
review-candidate = 승률 { $win } (−{ $loss } ± { $error }), 예상 점수 { $score }: { $move } — { $fact }
review-caveat =
    그 플레이어가 볼 수 없던 카드를 무작위로 나눈 뒤, { $bots ->
        [random] 무작위로 두는
       *[greedy] 눈앞의 이득만 따지는
    } 봇이 수마다 { $count }번씩 끝까지 둔 결과입니다. 완벽하게 두었을 때의 승률은 아닙니다.
