"""Paints into the cache, in small steps, what would otherwise stall an animation."""

from collections.abc import Iterator, Sequence
from itertools import product

from game.cup import events as cup
from game.cup.view import CupView
from game.events import Event
from scenes.cup.board import Board
from scenes.cup.choosing import Choice
from scenes.cup.previews import leader, offers
from sprites.canvas import Canvas
from sprites.cup import cards, keys, signs
from sprites.cup.plaque import Count
from sprites.cup.stall import MOST_LAYERS, stack_picture
from sprites.portraits import Mood

_MOST = 10  # However many cards or actions a mod makes, only so many are painted ahead.
_MOST_EVENTS = 60
# The usual events that make a headline.
_USUAL = cup.ActionChosen, cup.ChipStaked, cup.CardShown, cup.CardFlipped, cup.CardDrawn


def steps(board: Board, canvas: Canvas) -> Iterator[object]:
    unseen = canvas.unseen()
    for card in board.hands.cards[:_MOST]:
        card.bob(unseen, 0)
        yield None
    yield from _pieces(board, unseen)


def for_events(board: Board, canvas: Canvas, events: Sequence[Event]) -> Iterator[object]:
    """Some of it was painted as the game began, but the cache may have lost it since."""
    layout, wording, unseen = board.layout, board.wording, canvas.unseen()
    for event in events[:_MOST_EVENTS]:
        if isinstance(event, _USUAL) and (headline := wording.headline(event)):
            signs.screen(unseen, layout.window, headline)
        match event:
            case cup.CardShown(team=team) | cup.CardFlipped(team=team):
                cards.side(unseen, board.stall(team).kit, layout.card)
            case cup.RoundStarted():
                yield from _banner(board, canvas, wording.kick_off(event.round))
                yield cards.side(unseen, None, layout.card)
                for team in {team for hand in event.hands for team in hand if team}:
                    yield cards.side(unseen, board.stall(team).kit, layout.card)
            case cup.BettingClosed():
                yield from _banner(board, canvas, wording.showdown())
            case cup.HandsShown(hands=hands):
                for team in {team for hand in hands for team in hand}:
                    yield cards.side(unseen, board.stall(team).kit, layout.card)
            case cup.TeamWins(team=team, kind=kind, rule=rule):
                banner = wording.win(board.stall(team).kit, wording.named(kind, rule), bool(event.overrides))
                yield from _ending(board, unseen, team)
                yield from _banner(board, canvas, banner)
            case cup.RoundEnded():
                return
            case _ if not isinstance(event, _USUAL):
                continue
        yield None


def for_payout(board: Board, canvas: Canvas, events: Sequence[Event]) -> Iterator[object]:
    layout, wording, unseen = board.layout, board.wording, canvas.unseen()
    for event in [event for event in events if isinstance(event, cup.ChipScored)][:_MOST_EVENTS]:
        bet = event.bet
        yield signs.points(unseen, event.points, wording.source(event))
        signs.screen(unseen, layout.window, wording.said_of(bet.seat, wording.wager(bet)))
        stack_picture(unseen, bet.seat, board.chip(bet).layers, board.stall(bet.team).chip_width)
        if layout.caption.height:
            signs.caption(unseen, layout.caption, wording.settling(event))


def for_view(board: Board, canvas: Canvas, view: CupView) -> Iterator[object]:
    """The view keeps the answers of the rules, too."""
    layout, wording, unseen = board.layout, board.wording, canvas.unseen()
    yield leader(view)
    yield offers(view)
    for stall, team in zip(board.stalls, view.teams, strict=True):
        known = (card.holder for card in view.remembered if card.team == team.id and card.where != "out")
        count = Count(team.shown, team.held, team.unseen, tuple(sorted(known, key=str)))
        if stall in board.showing and not layout.wants.gauges:
            chips = [board.chip(bet) for bet in view.bets if bet.team == team.id]
            stall.foresee(unseen, wording.terms(team, view.twists), count, chips)
            yield None
    signs.screen(unseen, layout.window, wording.order(view) if view.legal else wording.waiting(view))
    yield None
    if layout.caption.height:
        signs.caption(unseen, layout.caption, wording.tip(view))
        yield None


def for_turn(board: Board, canvas: Canvas, view: CupView) -> Iterator[object]:
    """A person's previews, so that the cursor finds them ready."""
    layout, unseen = board.layout, canvas.unseen()
    for focus, caption in Choice(view).browse(board, _MOST):
        yield None
        if canvas.roomy:
            signs.caption(unseen, layout.caption, caption)
        if focus.key is not None and focus.key in layout.keys.showing:
            key = board.keys[focus.key]
            keys.face(unseen, key, layout.key(focus.key), key.able, True)
        for place, tag in focus.tags.items():
            board.stalls[place].draw_offer(unseen, 0, None, tag, False)
        yield None


def _banner(board: Board, canvas: Canvas, banner: signs.Banner) -> Iterator[object]:
    return canvas.rehearse(lambda unseen: signs.banner(unseen, banner, board.layout.banner))


def _ending(board: Board, unseen: Canvas, winner: str) -> Iterator[object]:
    found = board.stall(winner)
    yield board.effects.beam(unseen, found)
    for stall in board.showing:
        yield from stall.prepare_ending(unseen, stall is found)
    for seat, mood in product(board.seats, (Mood.GLAD, Mood.SAD)):
        yield seat.portrait(unseen, mood)


def _keys(board: Board, unseen: Canvas, *looks: tuple[bool, bool]) -> Iterator[object]:
    showing = [(board.keys[place], board.layout.key(place)) for place in board.layout.keys.showing]
    for (key, rect), (able, raised) in product(showing, looks):
        yield keys.face(unseen, key._replace(able=able), rect, raised, False)


def _pieces(board: Board, unseen: Canvas) -> Iterator[object]:
    for kit in (None, *(stall.kit for stall in board.showing)):
        yield cards.side(unseen, kit, board.layout.card)
    for stall in board.showing:
        yield from stall.prepare(unseen)
    for seat in board.seats:
        yield from seat.prepare(unseen)
    for number, layers in product(range(len(board.seats)), range(1, MOST_LAYERS + 1)):
        yield stack_picture(unseen, number, layers, board.stalls[0].chip_width)
    yield from _keys(board, unseen, (True, False), (False, False), (True, True))
