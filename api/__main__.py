from turnstate.worker.cli import main

main()
