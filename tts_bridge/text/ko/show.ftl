show-game = { $game }, { $status }. { $count }수. 플레이어: { $players }
show-status-running = 진행 중
show-status-finished = 종료
show-status-unfinished = 중단됨
show-status-void = 무효
show-move = { $who }: { $move }
show-move-uncertain = { $who }: { $move } (불확실)
show-hidden = 비공개 { $count }장
