from mazerender.cli import main

main()
