"""`python3 tools/run.py portmaster [--try]`"""

import argparse
import sys

from game.errors import GameError
from tools.portmaster.package import build_zip
from tools.portmaster.trial import try_port


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="tools/run.py portmaster", description="Builds dist/twofields-portmaster.zip for ARM handhelds."
    )
    parser.add_argument(
        "--try", dest="trial", action="store_true", help="then play a game of each from the zip, under qemu"
    )
    args = parser.parse_args()
    try:
        build_zip()
        if args.trial:
            try_port()
    except (GameError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
