"""What can go wrong with a player's input. Each message names the cause and the place."""


class GameError(Exception):
    """Bad input. The message is fit to show as it is."""


class UnreadableMove(GameError):
    """Text that is not a move of any game."""


class IllegalMove(GameError):
    """A move that the rules refuse now. `reason` is a stable code, such as `overlap`."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason


class BadRules(GameError):
    """Rules files that do not load. `faults` has the full report of each, and `files` their names."""

    def __init__(self, faults: list[str], files: list[str]) -> None:
        super().__init__("\n\n".join(faults))
        self.faults = faults
        self.files = files


class RuleStopped(GameError):
    """A rule passed a limit in play. The move was not made, and the message names the rule."""
