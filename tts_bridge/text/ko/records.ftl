# What came of a file that was added to the library.

records-added = 게임 { $count }판을 추가했습니다.
records-completed = 일부만 알던 게임 { $count }판을 보완했습니다.
records-known = 게임 { $count }판은 이미 들어 있습니다.
records-waiting = 저장했지만 카드에 이름이 없어 기다리는 중입니다. 설정 페이지에서 카드를 알려 주거나 카드 맵을 추가하세요.
records-cards-added = 카드 맵을 추가했습니다.
records-cards-known = 이미 들어 있는 카드 맵입니다.
records-no-game = 기록된 게임이 없습니다.
records-no-game-because = 저장했지만 아직 게임은 보이지 않습니다. { $why }
records-refused = 받지 못했습니다: { $why }
records-shared-replay = 공유된 리플레이 같은 웹 페이지입니다. 브라우저로 열면 볼 수 있습니다. 게임을 추가하려면 게임 기록 파일을 받으세요. 기록 파일도 공유 버튼으로 저장할 수 있습니다.

# The library's own files.

records-cut-short = 심판이 { $count }번째 수 뒤부터 규칙을 따라가지 못해 기록이 거기서 끝납니다.
records-damaged = 게임 기록이 손상되어 정정할 수 없습니다. { $why }
records-unreadable = 게임의 보관 파일을 읽을 수 없어 따로 옮겨 두었습니다({ $file }). 게임은 남은 기록에서 이어집니다.
