"""A person's choice of action, team or card: where the cursor is, and what the table says of it."""

from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect, Vector2

from game.cup.pieces import Bet
from game.cup.view import CupView
from game.moves import Move
from scenes.cup.board import Board, Focus
from scenes.cup.layout import Pages
from scenes.cup.previews import offers, preview
from scenes.cup.words import first_stake


class Row(Enum):
    ACTIONS = auto()
    TEAMS = auto()
    CARDS = auto()


class Cursor(NamedTuple):
    row: Row
    place: int


_ROWS = {"do": Row.ACTIONS, "on": Row.TEAMS, "hand_on": Row.CARDS, "show": Row.CARDS}


class Choice:
    """It starts with no cursor, so that a press that was meant to skip an animation only selects."""

    def __init__(self, view: CupView) -> None:
        self.view = view
        self.row = _ROWS[str(view.due)]  # Teams can be looked at whatever is to be chosen.
        self.cursor: Cursor | None = None
        self._last: int | None = None  # Where the cursor last was in `row`.

    def subjects(self, row: Row) -> list[str]:
        if row is Row.CARDS:
            return list(self.view.hand)
        return list(self.view.rulebook.actions if row is Row.ACTIONS else self.view.rulebook.order)

    @property
    def subject(self) -> str | None:
        return self.subjects(self.cursor.row)[self.cursor.place] if self.cursor else None

    @property
    def move(self) -> Move | None:
        """What confirming would ask for, which the rules may refuse."""
        chosen = self.subject if self.cursor and self.cursor.row is self.row else None
        return Move(self.view.seat, str(self.view.due), chosen) if chosen else None

    def put(self, cursor: Cursor | None) -> None:
        self.cursor = cursor
        if cursor and cursor.row is self.row:
            self._last = cursor.place

    def select(self, subject: str) -> None:
        self.put(Cursor(self.row, self.subjects(self.row).index(subject)))

    def begin(self, board: Board) -> None:
        """Put the cursor where it last was, or on the leading team, or on the first that is allowed."""
        if self._last is not None:
            self.put(Cursor(self.row, self._last))
            return
        allowed = [move.subject for move in self.view.legal]
        leading = (team for team in allowed if self.row is Row.TEAMS and board.stall(team).leads)
        self.select(next(leading, allowed[0]))

    def step(self, board: Board, dx: int, dy: int) -> None:
        if self.cursor is None:
            self.begin(board)
            return
        row, place = self.cursor
        count, pages = len(self.subjects(row)), _pages(board, row)
        if dx:
            self.put(Cursor(row, (place + dx) % count))
        elif pages and 0 <= place % pages.size // pages.columns + dy < pages.rows:
            self.put(Cursor(row, min(count - 1, place + dy * pages.columns)))
        elif dy < 0 and row is not Row.TEAMS:
            x = self.place_of(board, self.cursor).centerx
            above = board.layout.teams.showing[::-1]
            self.put(Cursor(Row.TEAMS, min(above, key=lambda team: abs(board.stalls[team].feet.x - x))))
        elif dy > 0 and row is not self.row:
            self.begin(board)

    def place_of(self, board: Board, cursor: Cursor) -> FRect:
        if cursor.row is Row.TEAMS:
            return board.stalls[cursor.place].tile.whole
        if cursor.row is Row.ACTIONS:
            return board.layout.key(cursor.place)
        # Only the left of a card shows when the next one overlaps it.
        hand = board.hands[board.near]
        x, y, width, _angle = hand[cursor.place].goal
        clear = min([width, *(card.goal.x - x for card in hand[cursor.place + 1 :])])
        return FRect(x - width / 2, y - width * 0.7, clear, width * 1.4)

    def under(self, board: Board, at: Vector2) -> Cursor | None:
        for row in dict.fromkeys((self.row, Row.TEAMS)):
            pages = _pages(board, row)
            for place in pages.showing if pages else range(len(self.view.hand)):
                if self.place_of(board, Cursor(row, place)).collidepoint(at):
                    return Cursor(row, place)
        return None

    def display(self, board: Board) -> None:
        view, wording, stake = self.view, board.wording, self.view.stake
        focus, caption = Focus(view.due), wording.tip(view)
        if self.row is Row.ACTIONS and self._last is not None:
            offer = offers(view)[self._last]
            stake = None if offer.refusal else first_stake(offer.steps)
        if self.cursor:
            row, place = self.cursor
            if pages := _pages(board, row):
                pages.bring(place)
            if row is Row.ACTIONS:
                focus, caption = focus._replace(key=place), wording.action(view, offers(view)[place])
            elif row is Row.CARDS:
                focus, caption = focus._replace(card=place), wording.card(view, view.hand[place])
            else:
                focus, team, leads = focus._replace(team=place), view.teams[place], board.stalls[place].leads
                caption = wording.bet(view, team) if row is self.row else wording.team(view, team, leads)
                if view.stake is not None and team.id != view.marker:
                    focus = focus._replace(offered=board.chip(Bet(view.seat, team.id, view.stake)))
        if stake is not None:
            bets = {place: preview(view, view.teams[place].id, stake) for place in board.layout.teams.showing}
            focus = focus._replace(gains={place: bet.gain for place, bet in bets.items() if bet})
        board.tell(wording.order(view), caption)
        board.turn_to([view.seat])
        board.light(focus)


def _pages(board: Board, row: Row) -> Pages | None:
    return {Row.ACTIONS: board.layout.keys, Row.TEAMS: board.layout.teams}.get(row)
