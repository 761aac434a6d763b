"""What a table says about undo and redo."""

from game.match import Final, Match
from sprites.i18n import N_, _

_FINAL = {
    Final.NO_MOVE: N_("There is no move to take back yet."),
    Final.REVEALED: N_("A hidden card has been seen since the last move, so it cannot be taken back."),
    Final.PASSED_ON: N_("A secret choice is final once the screen has passed on."),
    Final.OVER: N_("The game is over."),
}


def why_no_undo(match: Match) -> str:
    """Empty if it is possible."""
    return _(_FINAL[final]) if (final := match.final) else ""


def why_no_redo(match: Match, viewer: int, shared: bool) -> str:
    if not match.can_redo:
        return _("There is no move to make again.")
    return _("Only its own player can make a move again.") if shared and viewer != match.next_decider else ""
