from laterbox.cli.main import main

main()
