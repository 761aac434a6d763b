"""A person's choice of action, team, card or option: where the cursor is, and what the table says of it."""

from collections.abc import Iterator
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.cup.pieces import Bet
from game.cup.view import CupView, Forecast
from game.moves import Move
from scenes.cup import facts, forecasts, previews
from scenes.cup.board import Board, Focus
from scenes.cup.hands import MOST_LOOSE
from scenes.cup.layout import Pages
from sprites.cup.cards import HEIGHT, WIDTH
from sprites.cup.signs import Caption

_MOST_ANSWERS = 12  # To a later choice, that a preview tries.


class Row(Enum):
    ACTIONS = auto()
    TEAMS = auto()
    CARDS = auto()
    OPTIONS = auto()  # Players, bets or numbers, on the keys.


class Cursor(NamedTuple):
    row: Row
    place: int


def row_of(view: CupView) -> Row:
    """Where the move that is due is chosen."""
    if view.choice:
        return Row.TEAMS if view.choice.kind == "team" else Row.OPTIONS
    return {"do": Row.ACTIONS, "on": Row.TEAMS}.get(str(view.due), Row.CARDS)


def _subjects(view: CupView, row: Row) -> list[str]:
    if row is Row.CARDS:
        return list(view.hand if len(view.hand) <= MOST_LOOSE else dict.fromkeys(view.hand))
    if row is Row.OPTIONS:
        return list(view.choice.subjects if view.choice else ())
    return list(view.rulebook.actions if row is Row.ACTIONS else view.rulebook.order)


def _pages(board: Board, row: Row) -> Pages | None:
    return None if row is Row.CARDS else board.layout.teams if row is Row.TEAMS else board.layout.keys


def _rect(board: Board, cursor: Cursor, seat: int) -> FRect:
    if cursor.row is Row.TEAMS:
        return board.stalls[cursor.place].tile.whole
    if cursor.row is not Row.CARDS:
        return board.layout.key(cursor.place)
    card, *after = (pile[-1] for pile in board.hands.piles(seat)[cursor.place :])
    if card.folded:
        return card.goal.rect(card.folded / card.goal.width)
    rect = card.goal.rect(HEIGHT / WIDTH)
    # Only the left of a card shows when the next one overlaps it.
    rect.width = min([rect.width, *(each.goal.x - card.goal.x for each in after[:1])])
    return rect


def place_of(board: Board, view: CupView, move: Move) -> FRect | None:
    """Where any seat's move is on the table, if it is due and in sight."""
    if move.verb != view.due:
        return None
    row = row_of(view)
    subjects: list[str | None] = [*_subjects(view, row)]
    if row is Row.CARDS:
        known = (board.hands.known.get(pile[-1]) for pile in board.hands.piles(move.seat))
        subjects = [each.team if each else None for each in known]
    if move.subject not in subjects:
        return None
    place, pages = subjects.index(move.subject), _pages(board, row)
    return None if pages and place not in pages.showing else _rect(board, Cursor(row, place), move.seat)


class Choice:
    """It starts with no cursor, so that a press that was meant to skip an animation only selects."""

    def __init__(self, view: CupView) -> None:
        self.view = view
        self.row = row_of(view)  # Teams can be looked at whatever is to be chosen.
        self.cursor: Cursor | None = None
        self._last: int | None = None  # Where the cursor last was in `row`.
        self._foresee = partial(previews.foresee, view)
        self._gauges = partial(previews.gauges, view)

    def subjects(self, row: Row) -> list[str]:
        return _subjects(self.view, row)

    @property
    def subject(self) -> str | None:
        return self.subjects(self.cursor.row)[self.cursor.place] if self.cursor else None

    @property
    def move(self) -> Move | None:
        """What confirming would ask for, which the rules may refuse."""
        return self._move_at(self.cursor.place) if self.cursor and self.cursor.row is self.row else None

    def _move_at(self, place: int) -> Move:
        return Move(self.view.seat, str(self.view.due), self.subjects(self.row)[place])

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
        return _rect(board, cursor, self.view.seat)

    def under(self, board: Board, at: Vector2) -> Cursor | None:
        for row in dict.fromkeys((self.row, Row.TEAMS)):
            pages = _pages(board, row)
            for place in pages.showing if pages else range(len(self.subjects(row))):
                if self.place_of(board, Cursor(row, place)).collidepoint(at):
                    return Cursor(row, place)
        if self.view.choice and self.view.choice.kind == "player":
            for place, subject in enumerate(self.view.choice.subjects):
                if board.seats[int(subject) - 1].rect.collidepoint(at):
                    return Cursor(Row.OPTIONS, place)
        return None

    def browse(self, board: Board, most: int) -> Iterator[tuple[Focus, Caption]]:
        """Go through the first actions, teams or cards, with what the board would show for each."""
        for place in range(0 if self.row is Row.OPTIONS else min(most, len(self.subjects(self.row)))):
            self.put(Cursor(self.row, place))
            yield self._shown(board)

    def display(self, board: Board) -> None:
        if self.cursor and (pages := _pages(board, self.cursor.row)):
            pages.bring(self.cursor.place)
        board.turn_to([self.view.seat])
        focus, caption = self._shown(board)
        board.tell(board.wording.order(self.view), caption)
        board.light(focus)

    def _shown(self, board: Board) -> tuple[Focus, Caption]:
        view, wording = self.view, board.wording
        # The tags stay while the cursor goes up to look at the teams.
        chosen = self._move_at(self._last) if self._last is not None else None
        before = (
            (chosen,) if chosen in view.legal and chosen and self.row in (Row.ACTIONS, Row.OPTIONS) else ()
        )
        by_team = self._by_team(before, board.layout.teams.showing)
        gauges = board.gauges and (self._gauges(before) if by_team else board.gauges)
        tags = {view.rulebook.order[team]: (team, forecast) for team, forecast in by_team.items()}
        among = view.choice.subjects if view.choice and self.row is Row.TEAMS else view.rulebook.order
        focus = Focus(
            keys=self.row in (Row.ACTIONS, Row.OPTIONS),
            cards=self.row is Row.CARDS,
            tags={
                p: tag
                for p, (team, each) in tags.items()
                if (tag := forecasts.tag(view, each, team, gauges.get(p)))
            },
            closed=frozenset(place for team, place in view.rulebook.order.items() if team not in among),
            gauges=gauges,
        )
        return self._pointed(board, focus, by_team) if self.cursor else (focus, wording.tip(view))

    def _by_team(self, before: tuple[Move, ...], showing: range) -> dict[str, Forecast]:
        """What would come of each team, if those moves lead to a choice of one."""
        first = self._foresee(*before) if before else None
        view, moves = (first.after, first.next) if first else (self.view, self.view.legal)
        if row_of(view) is not Row.TEAMS:
            return {}
        moves = tuple(move for move in moves if view.rulebook.order[move.subject] in showing)
        return {move.subject: each for move in moves if (each := self._foresee(*before, move))}

    def _pointed(self, board: Board, focus: Focus, by_team: dict[str, Forecast]) -> tuple[Focus, Caption]:
        assert self.cursor and self.subject
        view, wording, (row, place), subject = self.view, board.wording, self.cursor, self.subject
        legal = self.move in view.legal
        if row is Row.CARDS:
            return focus._replace(card=place), wording.card(view, subject)
        forecast = self._foresee(self.move) if self.move and legal else None
        if row is Row.ACTIONS:
            offer = previews.offers(view)[place]
            return focus._replace(key=place), forecasts.action(wording, view, offer, forecast, by_team)
        waits = forecast.next if forecast and not forecasts.is_sure(forecast) else ()
        later = [
            self._foresee(self.move, move) for move in waits if self.move and len(waits) <= _MOST_ANSWERS
        ]
        terms = forecasts.terms(wording, view, forecast, [*filter(None, later)])
        if row is Row.OPTIONS:
            bet = wording.chosen_bet(view, subject)
            if view.choice and view.choice.kind == "player":
                board.turn_to([int(subject) - 1])
            focus = focus._replace(key=place, team=bet and view.rulebook.order[bet.team])
            return focus, wording.under_way(view, terms)
        focus, chance = focus._replace(team=place), forecasts.chance(focus.gauges.get(place))
        if row is not self.row:
            return focus, facts.about_team(
                wording, view, view.teams[place], chance, board.stalls[place].leads
            )
        if not legal:
            return focus, forecasts.closed_team(wording, view, subject)
        if view.stake is not None:
            focus = focus._replace(offered=board.chip(Bet(view.seat, subject, view.stake)))
        return focus, Caption(f"{chance}\n{terms}") if chance and terms else wording.under_way(view, terms)
