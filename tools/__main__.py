"""Lets `python -m tools` stand in for `twofields` where nothing can be installed."""

import sys

from tools.cli import main

if __name__ == "__main__":
    sys.exit(main())
