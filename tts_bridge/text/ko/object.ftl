object-state-damaged = 이 세이브 파일에서 브리지 오브젝트가 보관한 기록이 손상되었습니다.
object-state-newer = 이 세이브 파일의 브리지 오브젝트는 더 새로운 tts-bridge의 것입니다(형식 { $version }). tts-bridge를 업데이트하세요.
