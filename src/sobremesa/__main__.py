from sobremesa.cli import main

main()
