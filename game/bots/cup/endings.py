"""Ways that the round could end: the cards that a seat knows, and a chance draw of the others."""

from itertools import chain
from random import Random

from game.cup.table import Table
from game.cup.view import CupView
from game.turns import replaced

Shown = tuple[int, ...]  # By team.

# Players back what they hold. In games of `easy`, a hidden card is about this many times as likely to be of
# a team that its holder has backed as of another.
_TELL = 6
_SPARE = 8  # Cards left on the pile, for rules that flip once the betting has closed.


class Endings:
    """Each has a number, and the same unseen cards for every move, so that moves compare fairly."""

    def __init__(self, view: CupView, chance: Random, reads_bets: bool) -> None:
        self._view, self._roll, order = view, chance.random, view.rulebook.order
        self._unseen = [index for index, team in enumerate(view.teams) for _ in range(team.unseen)]
        self._sure = [card for card in view.remembered if card.holder is not None and card.where == "held"]
        self._maybe = [card for card in view.remembered if card.where == "maybe"]
        self._top = [order[card] for card in view.stock[:1] if card]
        backed = [
            {order[bet.team] for bet in view.placed if bet.seat == seat} for seat in view.rulebook.seats
        ]
        # The holder of each hidden card, and the teams that they have backed.
        self._holders: list[tuple[int, set[int]]] = []
        for seat, hand in enumerate(view.hands):
            hidden = (
                hand.count(None) + view.handing[seat].count(None) - [c.holder for c in self._sure].count(seat)
            )
            self._holders += [(seat, backed[seat] if reads_bets else set())] * hidden
        self._draws: list[dict[int, int]] = []

    def known(self, table: Table) -> Shown:
        """The cards that are sure to be at the showdown."""
        counts, order, seat = list(table.shown), table.rulebook.order, self._view.seat
        own = (*table.hands[seat], *self._view.handing[seat]) if seat >= 0 else ()
        for card in chain(own, (card.team for card in self._sure)):
            if card:
                counts[order[card]] += 1
        return tuple(counts)

    def shown(self, known: Shown, number: int, more: int) -> Shown:
        counts = list(known)
        for team in self.drawn(number, more):
            counts[team] += 1
        return tuple(counts)

    def dealt(self, board: Table, number: int, more: int) -> Table:
        """The board as the betting closes, with every card in a place."""
        table, teams = board.copy(), board.rulebook.teams
        hands = [[card for card in hand if card] for hand in board.hands]
        for card in self._sure:
            hands[card.holder or 0].append(card.team)
        drawn = self.drawn(number, more + _SPARE)
        for (seat, _), team in zip(self._holders, drawn[:more], strict=False):
            hands[seat].append(teams[team].id)
        for team in drawn[len(self._holders) : more]:
            table.shown, table.faces = (
                replaced(table.shown, team, table.shown[team] + 1),
                (*table.faces, team),
            )
        left = max(0, self._view.pile - max(0, more - len(self._holders)))
        spare = [teams[team].id for team in drawn[more:]] or [teams[0].id]
        table.hands, table.stock, table.taken = tuple(map(tuple, hands)), tuple(spare * left)[:left], 0
        return table

    def drawn(self, number: int, count: int) -> list[int]:
        """Teams: first for the hidden cards in hands, then from the top of the pile."""
        while len(self._draws) <= number:
            self._draws.append({})
        draws = self._draws[number]  # By a card's place among the unseen; below 0 for a remembered one.
        if len(draws) < count:
            self._draw(draws, count)
        return list(draws.values())[:count]

    def _draw(self, draws: dict[int, int], count: int) -> None:
        unseen, holders, roll = self._unseen, self._holders, self._roll
        left = len(unseen) - sum(place >= 0 for place in draws)
        while (made := len(draws)) < count:
            seat, backed = holders[made] if made < len(holders) else (None, None)
            if made == len(holders) and self._top:
                draws[-1] = self._top[0]
            elif not (self._maybe and self._recall(draws, seat)):
                if not left:
                    return
                place = int(roll() * len(unseen))
                while place in draws or (backed and unseen[place] not in backed and roll() * _TELL >= 1):
                    place = int(roll() * len(unseen))
                draws[place], left = unseen[place], left - 1

    def _recall(self, draws: dict[int, int], seat: int | None) -> bool:
        """A card that its holder may have discarded is as likely to be in one of their places as another."""
        view = self._view
        for place, card in enumerate(self._maybe, 2):
            waits = seat is not None and card.holder == seat and -place not in draws
            if waits and self._roll() * (len(view.hands[seat or 0]) + len(view.discards[seat or 0])) < 1:
                draws[-place] = view.rulebook.order[card.team]
                return True
        return False
