from tts_bridge.cli import main

main()
