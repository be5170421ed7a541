from turnstate.cli import main

main()
