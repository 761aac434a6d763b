"""The `twofields` command: finds the module of a subcommand, and turns errors into exit codes."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence

from game.errors import GameError

# Each is a module of tools.commands with `configure(parser)` and `run(args) -> int`.
# Only the one asked for is imported, which keeps start-up short and pygame out of most.
_COMMANDS = {
    "play": "open the game (the default)",
    "demo": "watch opponents play a whole game, or save pictures of one",
    "new": "write a working mod into the mods folder",
    "check": "load mods, report every fault, and run their examples",
    "explain": "say in plain words what cards, rules and actions do",
    "simulate": "let opponents play many games, and report on balance",
    "replay": "play records through the rules",
    "hint": "show the move that an opponent would make in a record",
    "bench": "measure speed and memory against baselines",
    "desktop": "add Two Fields to the Linux applications menu",
}


def _overview() -> str:
    rows = "\n".join(f"  {name:<10}{summary}" for name, summary in _COMMANDS.items())
    return f"commands:\n{rows}\n\nEach has its own --help."


def _run(words: list[str]) -> int:
    named = bool(words) and not words[0].startswith("-")
    name = words.pop(0) if named else "play"
    parser = argparse.ArgumentParser(
        prog=f"twofields {name}" if named and name in _COMMANDS else "twofields",
        description=_COMMANDS.get(name) if named else "A rice field and a football field in one cabinet.",
        epilog=None if named else _overview(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    if name not in _COMMANDS:
        parser.error(f"there is no command `{name}`\n\n{_overview()}")
    command = importlib.import_module(f"tools.commands.{name}")
    command.configure(parser)
    parser.set_defaults(usage_error=parser.error)
    code: int = command.run(parser.parse_intermixed_args(words))
    sys.stdout.flush()
    return code


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in (sys.stdout, sys.stderr):
        # A Chinese name must not end a command on a console that cannot show it.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        return _run(list(sys.argv[1:] if argv is None else argv))
    except GameError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Python would flush again at exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
