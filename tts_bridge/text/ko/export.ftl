export-help =
    게임의 한 장면을 TTS 세이브로 내보냅니다.
    TTS가 갑자기 꺼졌을 때 이어서 하거나, 다른 수를 시험해 볼 수 있습니다.
export-option-log = 게임 기록입니다. 캡처를 주면 그 안의 마지막 게임을 씁니다.
export-option-turn = 몇 턴이 끝난 장면을 내보낼지 정합니다. 0은 카드를 나눈 직후입니다. 기본값: 마지막 장면.
export-option-output = 세이브를 쓸 새 파일입니다. 기본값: TTS의 Saves 폴더.
export-no-game = 게임이 들어 있지 않습니다.
export-no-such-turn = { $turn }턴은 없습니다. 0(카드를 나눈 직후)부터 { $last }까지 고를 수 있습니다.
export-name = { $game } { $date }, { $turn }턴 (tts-bridge)
export-due = 다음 차례: { $seat } 플레이어
export-last-round = 마지막 라운드입니다. 다음 차례: { $seat } 플레이어
export-written = "{ $name }" 세이브를 만들었습니다: { $file }
export-load = TTS의 Games > Save & Load > tts-bridge 폴더에서 불러오세요.
export-redealt = 이 게임 기록에는 비공개 카드가 빠져 있어서, 그 카드는 무작위로 나눴습니다.
export-use-capture = 실제 손패로 이어서 하려면 테이블의 캡처를 내보내세요: { $file }
