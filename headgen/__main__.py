"""`python -m headgen`."""

from headgen.cli import main

if __name__ == "__main__":
    main(prog_name="headgen")
