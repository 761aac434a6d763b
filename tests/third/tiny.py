"""A third game, whole: two players take turns at a row of cards, until one card is left.

`GAME` is its record in `game`, and `TinyFront` its record in `scenes`. No shipped file knows of it.
"""

from dataclasses import dataclass, replace
from pathlib import Path

from pygame import FRect

from game.errors import IllegalMove, RuleStopped
from game.events import Scored
from game.games import Game
from game.moves import Move
from game.outcome import leaders
from game.protocols import Rulebook
from game.turns import check_turn, replaced, without
from game.uses import Uses
from rules import plain
from rules.examples import ExampleKit
from rules.interpreter import Frame
from rules.prose.words import NOTHING, Words
from rules.vocabulary import NUMBER, Builtin, Event, Kind, Property, Verb, Vocabulary
from scenes.front import Front
from scenes.input.intents import Intent
from scenes.table.ceremony import Ceremony
from scenes.table.logbook import Logbook
from scenes.table.table import Table
from sprites import svg, theme
from sprites.posters import Poster

RULES = Path(__file__).with_suffix(".rules")

# The language.


class Turn(Frame):
    def __init__(self, worth):
        super().__init__()
        self.worth = worth


def add(frame, points):
    frame.points += points


WORTH = Property("worth", plain.whole("`worth`", 1, 9), "worth 3", "From 1 to 9.")
SCORE = Verb("score", add, Words("score {}", "得{}"), "Gives points.", takes=NUMBER)
TINY = Vocabulary(
    game="tiny",
    settings=(),
    kinds=(Kind("rule", "For both.", 9, reacts=True), Kind("card", "In the row.", 9, [WORTH])),
    things=(),
    names=(Builtin("worth", NUMBER, lambda f: f.worth, Words("its worth", "牌值"), "Of the card taken."),),
    events=(Event("played", [SCORE], Words("when you take a card", "你拿牌時"), "Once for each card."),),
    validate=lambda catalogue, report: None,
    stopped=RuleStopped,
)


def run_example(situation):
    turn = Turn(situation.given["worth"])
    turn.points = situation.entry.handlers[situation.event](turn)
    return turn


# The engine.


@dataclass(frozen=True)
class Row:
    """Nothing is hidden, so a state is its own view."""

    rulebook: Rulebook
    cards: tuple
    scores: tuple = (0, 0)
    turn: int = 0
    seat: int = 0
    twists = stars = ()

    over = property(lambda self: len(self.cards) < 2)
    to_act = property(lambda self: () if self.over else (self.turn,))
    winners = property(lambda self: leaders(self.scores) if self.over else ())
    legal = property(lambda self: self.legal_moves(self.seat))

    def legal_moves(self, seat):
        return [Move(seat, "take", card) for card in self.cards if seat in self.to_act]

    def play(self, move):
        check_turn(self, move.seat)
        if move not in self.legal_moves(move.seat):
            raise IllegalMove("not_in_row", f"`{move.subject}` is not in the row")
        events = self.rulebook.points(move)
        scores = replaced(self.scores, move.seat, self.scores[move.seat] + sum(e.points for e in events))
        return Row(self.rulebook, without(self.cards, move.subject), scores, 1 - self.turn), events

    def view(self, viewer):
        return replace(self, seat=viewer)

    def sample(self, chance):
        return self


class TinyRulebook(Rulebook):
    players, rounds = 2, 1

    @property
    def deck(self):
        return [card.id for card in self.program.of_kind("card")]

    def start(self, deals):
        return Row(self, tuple(deals[0])), []

    def points(self, move):
        turn = Turn(self.entry("card", move.subject).properties["worth"])
        given = ((rule.handlers["played"](turn), rule.id) for rule in self.program.of_kind("rule"))
        return [Scored(move.seat, points, "rule", rule) for points, rule in given if points]


def greedy(level, view, chance, effort):
    yield
    return max(view.legal, key=lambda move: view.play(move)[0].scores[view.seat])


GAME = Game(
    vocabulary=TINY,
    base=RULES,
    template=RULES,
    players=range(2, 3),
    rulebook=TinyRulebook,
    example_kit=lambda rulebook: ExampleKit(
        [WORTH],
        [Builtin("points", NUMBER, lambda f: f.points, NOTHING, "What it gives.", ["played"])],
        run_example,
    ),
    thought=greedy,
    uses=lambda rulebook, events, wins: {("card", card): Uses(chances=1) for card in rulebook.deck},
    deck_kind="card",
)

# The screens.


class TinyTable(Table):
    """Confirm takes the first card of the row."""

    def arrange(self):
        pass

    def show(self, view):
        self.row = " ".join(view.cards)

    def animate(self, events, after):
        yield 0.2

    def steer(self, intent):
        if self.my_turn and intent is Intent.CONFIRM:
            self.play(self.view.legal[0])
        return intent is Intent.CONFIRM

    def aim(self, pointer):
        pass

    def suggest(self, move):
        pass

    def draw(self, canvas):
        canvas.fill(theme.NIGHT)
        canvas.text(self.row, FRect(self.area.topleft, (self.area.width, 200)), theme.TITLE, "center")


class Bare(Ceremony):
    def place_of(self, seat):
        return self.area.center

    def draw(self, canvas, share):
        canvas.fill(theme.NIGHT)


class TinyFront(Front):
    name, pitch, credit = "Tiny", "Take the best card.", "Tiny is a test."
    poster = Poster(
        lambda: svg.document(600, 640, '<rect width="600" height="640" fill="#357"/>'), lambda *_: None
    )
    table, ceremony, logbook = TinyTable, Bare, Logbook
