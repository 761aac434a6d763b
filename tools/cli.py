"""The `twofields` command: finds the module of a subcommand, and turns errors into exit codes."""

import argparse
import importlib
import os
import sys
from collections.abc import Sequence

from game.errors import GameError
from tools.streams import OutputFailed, guarded_streams

# Each is a module of tools.commands with `configure(parser)` and `run(args) -> int`.
# Only the one asked for is imported, which keeps start-up short and pygame out of most.
_COMMANDS = {
    "play": "open the game (the default)",
    "demo": "watch opponents play a whole game, or save pictures of one",
    "new": "write a working mod into the mods folder",
    "check": "load mods, report every fault, and run their examples",
    "pack": "check a mod, and zip it with its pictures to share",
    "print": "make a PDF of a game and its mods, to print and play",
    "explain": "say in plain words what cards, rules and actions do",
    "lsp": "serve faults, completion and more to an editor",
    "simulate": "let opponents play many games, and report on balance",
    "replay": "play records through the rules",
    "hint": "show the move that an opponent would make in a record",
    "review": "judge one seat's moves in a record",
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
    return code


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    with guarded_streams():
        try:
            try:
                return _run(list(sys.argv[1:] if argv is None else argv))
            finally:
                sys.stdout.flush()
        except GameError as error:
            from tools.language import chosen_language

            return _fail(error.shown(chosen_language()))
        except KeyboardInterrupt:
            return 130
        except OutputFailed as error:
            if isinstance(error.__cause__, BrokenPipeError):
                return 0  # The reader has all that it wants, as with `| head`.
            return _fail(f"twofields: error: cannot write to standard output: {error}")
        except OSError as error:
            return _fail(f"{error.filename or 'twofields'}: error: {error.strerror or error}")
        except ModuleNotFoundError as error:  # The handheld port leaves out what only a laptop needs.
            return _fail(f"twofields: error: this needs the library `{error.name}`, which is not installed")


def _fail(message: str) -> int:
    print(message, file=sys.stderr, flush=True)
    return 1
