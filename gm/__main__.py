from gm.cli.main import main

main()
