from arnum_tts.cli import main

main()
