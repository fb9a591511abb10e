"""Lets `python -m sumptide` run the command line."""

from sumptide.cli import main

if __name__ == "__main__":
    main()
