serve-help = 브리지를 실행합니다. 접속하는 모든 테이블을 기록하고, 심판하고, 점수를 계산합니다.
serve-listening =
    브리지가 실행 중입니다: { $url }
    게임을 보관하는 폴더: { $folder }
    게임하는 동안 이 창을 열어 두세요. Ctrl+C를 누르면 멈춥니다.
serve-watching = 세이브를 지켜보는 폴더: { $folder }
serve-no-saves = TTS의 Saves 폴더를 찾지 못했습니다. 폴더가 생기거나 다음 페이지에서 지정하면 바로 지켜봅니다: { $url }
serve-table = { $table } 테이블:
serve-game = { $game } 게임: { $players }
serve-taken-back = { $turn }턴부터 물렀습니다.
