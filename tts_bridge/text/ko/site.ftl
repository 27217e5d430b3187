site-help = 모임 웹사이트를 만듭니다. 순위, 플레이어, 끝난 게임의 다시 보기가 들어갑니다.
site-option-output = 페이지를 저장할 폴더. 전에 만든 사이트는 새로 쓰고, 다른 파일은 그대로 둡니다.
site-option-no-names = 이름 대신 "플레이어 1", "플레이어 2"처럼 표시합니다.
site-option-no-hands = 다시 보기에서 손패를 뺍니다.

site-title = 웹사이트
site-title-hint = 순위, 플레이어, 끝난 게임의 다시 보기를 한 폴더에 담습니다. 디스크에서 바로 열거나 아무 웹 호스팅에나 올리면 됩니다. 브리지는 어디로도 보내지 않습니다.
site-names = 이름 포함
site-hands = 손패 포함
site-folder = 웹사이트를 저장할 폴더
site-write = 웹사이트 만들기
site-writing = 페이지를 만드는 중…
site-progress = { $total }페이지 중 { $done }페이지를 만들었습니다.
site-written = { $count }판이 담긴 웹사이트를 만들었습니다. 첫 페이지: { $file }

site-busy = 웹사이트를 이미 만들고 있습니다. 끝날 때까지 기다리세요.
site-whole-path = 파일 탐색기에 보이는 대로 폴더의 전체 경로를 입력하세요.
site-in-library = 그 폴더에는 보관함의 파일이 들어 있습니다. 웹사이트는 다른 폴더에 저장하세요.
site-foreign-file = tts-bridge가 만든 웹사이트의 파일이 아니어서 덮어쓰지 않습니다. 파일을 옮기거나 다른 폴더를 고르세요.
