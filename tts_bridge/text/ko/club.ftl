club-title = 모임 관리
club-name = 이름
club-no-name = 이름을 입력하세요.

club-seasons = 시즌
club-seasons-hint = 시즌마다 순위를 따로 매기며, 모두 같은 레이팅에서 시작합니다. 시즌을 지워도 게임은 지워지지 않습니다.
club-season-name = 새 시즌 이름
club-since = 첫날
club-until = 마지막 날
club-add-season = 시즌 추가
club-remove = 삭제
club-season-backwards = 시즌의 마지막 날은 첫날보다 앞설 수 없습니다.
club-season-exists = "{ $name }" 시즌이 이미 있습니다.
club-no-such-season =
    "{ $name }" 시즌은 없습니다. { $count ->
        [0] 통계의 모임 관리에서 시즌을 추가하세요.
       *[other] 지금 있는 시즌: { $known }
    }

club-players = 플레이어
club-players-hint = 플레이어를 열면 이름을 바꾸거나, 같은 사람인 둘을 합치거나, 잘못 묶인 사람을 나눌 수 있습니다.
club-played = { $count }판, 최근 { $day }
club-alias = { $name }
club-nameless = (이름 없음)
club-no-such-player = 지금 보관함에는 이 플레이어의 게임이 없습니다. 플레이어 목록은 통계의 모임 관리에 있습니다.

club-rename = 이름 바꾸기
club-rename-hint = 이 플레이어의 모든 게임이 페이지와 웹사이트에서 이 이름으로 표시됩니다. 기록 파일에는 원래 이름이 남습니다.
club-name-is-own = 이 플레이어의 이름은 이미 "{ $name }"입니다.
club-name-taken = 이름이 "{ $name }"인 플레이어가 따로 있습니다. 같은 사람이라면 합치기를 쓰세요.

club-merge = 합치기
club-merge-hint = { $name } 님과 같은 사람을 고르세요. 그 플레이어의 게임이 { $name } 님의 기록으로 합쳐집니다. 한 게임에 함께 앉았던 사람은 목록에 없습니다.
club-merge-nobody = 합칠 수 있는 플레이어가 없습니다. 한 게임에 함께 앉았던 둘은 서로 다른 사람입니다.
club-other = 합칠 플레이어
club-merged-already = 이 둘은 이미 한 플레이어입니다.
club-merge-simulated = 모의 게임의 플레이어는 실제 사람과 합칠 수 없습니다.
club-merge-met = { $first } 님과 { $second } 님은 { $day }에 한 게임에 함께 앉았으므로 다른 사람입니다. 그 기록이 틀렸다면 먼저 정정하세요.

club-split = 나누기
club-split-hint = 아래 이름은 한 플레이어로 집계됩니다. 다른 사람인 이름을 분리하세요.
club-split-game = 다른 사람이 이 이름으로 한 판만 했다면, 그 게임을 정정해서 그 자리에 누가 앉았는지 적으세요.
club-split-off = 분리
club-alias-account = 스팀 계정, { $count }판
club-alias-typed = 이름만 있음, { $count }판
club-nothing-to-split = { $name } 님은 한 이름으로만 게임을 해서 분리할 것이 없습니다.

club-changes = 플레이어 변경 내역
club-changes-hint = 어느 것이든 순서에 상관없이 취소할 수 있습니다.
club-change-merge = 합침: { $first } → { $second }
club-change-split = 분리함: { $first }
club-change-rename = 이름 바꿈: { $first } → { $second }
club-blocked = 적용 안 됨: 둘이 한 게임에 함께 앉음
club-undo = 취소
