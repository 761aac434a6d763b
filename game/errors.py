"""What can go wrong with a player's input. Each message names the cause and the place."""

from collections.abc import Sequence

from rules.faults import Fault as Fault
from rules.faults import Place, Unread
from rules.phrases import translated as translated


class GameError(Exception):
    """Bad input. The message is fit to show as it is."""

    def shown(self, language: str) -> str:
        parts = (part.shown(language) if isinstance(part, Fault) else part for part in self._parts())
        return "\n\n".join(str(translated(part, language)) for part in parts)

    def _parts(self) -> Sequence[str | Fault]:
        return self.args


class UnreadableMove(GameError):
    """Text that is not a move of any game."""


class IllegalMove(GameError):
    """A move that the rules refuse now. `reason` is a stable code, such as `overlap`."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason


class BadRules(GameError):
    """Rules files that do not load."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__("\n\n".join(map(str, faults)))
        self.faults = faults

    def _parts(self) -> Sequence[Fault]:
        return self.faults


def refusal(name: str, message: str, line: int = 1, column: int = 1) -> BadRules:
    """Of a file whose text cannot be had. Line 0 stands for the file as a whole."""
    return BadRules([Fault(Place(Unread(name, line, column), (0, 0)), message, kind="file")])


class RuleStopped(GameError):
    """A rule passed a limit in play. The move was not made, and its one argument is the Fault."""
