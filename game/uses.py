"""What the balance report counts."""

from dataclasses import dataclass

Key = tuple[str, str]  # A kind and an ID.


@dataclass(slots=True)
class Uses:
    """Of one card, team or action in one game."""

    chances: int = 0  # To use it: offers of a card, all chips for a team, all turns for an action.
    uses: int = 0
    points: int = 0
    contests: int = 0  # Its uses, or for a team the rounds.
    wins: float = 0
