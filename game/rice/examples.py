"""Sets up the situation of a rice `example`, and runs the real scoring on it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NoReturn

from game.rice.events import RuleScored
from game.rice.givens import givens
from game.rice.landscape import Landscape
from game.rice.rulebook import RiceRulebook
from game.rice.scoring import Reaction, Scorer
from game.rice.sketches import Sketch, drawn, laid_out
from game.rice.vocabulary import EARNING
from rules.evidence import blocks_at
from rules.examples import ExampleKit, Impossible, Situation
from rules.interpreter import Frame
from rules.meaning.resolved import Set, walk
from rules.phrases import say
from rules.program import Entry
from rules.prose.words import NOTHING
from rules.vocabulary import NUMBER, TRUTH, Builtin, Value

_Given = Mapping[str, Value]

_SCORING = (*EARNING, "tie")
_LAYING = ("laying", "paddy_closed", "card_laid")
_WET = ("card_given", "wet_end")

_RESULTS = (
    Builtin(
        "points", NUMBER, lambda f: f.own(0), NOTHING, "What this card, rule or twist gives `me`.", _SCORING
    ),
    Builtin("rival_points", NUMBER, lambda f: f.own(1), NOTHING, "What it gives the rival.", EARNING),
    Builtin(
        "total", NUMBER, lambda f: f.total(), NOTHING, "What the rules and this card give together.", _SCORING
    ),
    Builtin("may_adopt", TRUTH, lambda f: f.allowed, NOTHING, "Whether adopting is allowed.", ["dry_pick"]),
    Builtin("forbidden", TRUTH, lambda f: not f.allowed, NOTHING, "Whether the position is.", ["laying"]),
    Builtin("stars", TRUTH.list, lambda f: f.stars, NOTHING, "Whether each is earned.", ["challenge"]),
)


class _Trial:
    """The rules of one example. Another rule that reads what the example does not give is passed over."""

    def __init__(self, rulebook: RiceRulebook, entry: Entry) -> None:
        self.faces, self.counters, self.entry = rulebook.faces, rulebook.counters, entry
        self.passed_over: Impossible | None = None
        self._reactions = rulebook.reactions

    def reactions(self, event: str, cards: tuple[str, ...], twists: tuple[str, ...]) -> Sequence[Reaction]:
        found = self._reactions(event, cards, twists)
        return [Reaction(partial(self._run, each, event), each.entry, False) for each in found]

    def _run(self, reaction: Reaction, event: str, frame: Frame) -> int:
        entry = reaction.entry
        if self.passed_over and entry is self.entry and "scored" in entry.mentions:
            raise self.passed_over
        try:
            return reaction.run(frame)
        except Impossible as reason:
            sets = any(isinstance(node, Set) for node in walk(*blocks_at(entry, event)))
            if sets or entry is self.entry or event not in _SCORING:
                raise
            self.passed_over = reason
            return 0


class _Witness(Scorer):
    rules: _Trial
    stars: list[bool]

    def own(self, seat: int) -> int:
        key = seat, self.rules.entry.kind, self.rules.entry.id
        return sum(
            e.points for e in self.events if isinstance(e, RuleScored) and (e.seat, e.kind, e.source) == key
        )

    def total(self) -> int:
        if self.rules.passed_over:
            raise self.rules.passed_over
        return self.gains[0]

    def __getattr__(self, name: str) -> NoReturn:
        if name == "card":
            raise Impossible(say("a rule reads `card`: lay `me.cards`, or give `card`"))
        raise AttributeError(name)


def example_kit(rulebook: RiceRulebook) -> ExampleKit:
    return ExampleKit(list(givens(rulebook)), _RESULTS, partial(_run, rulebook))


def _part(given: _Given, name: str) -> dict[str, Value]:
    return {
        path.removeprefix(f"{name}."): value for path, value in given.items() if path.startswith(f"{name}.")
    }


def _run(rulebook: RiceRulebook, situation: Situation) -> Scorer:
    entry, event, given = situation
    players, paddy = (_part(given, "me"), _part(given, "rival")), _part(given, "paddy")
    if paddy and event != "paddy_closed":
        raise Impossible(
            say("no paddy closes at `{event}`; give `me.paddies` instead", event=event or "game_end")
        )
    if "card" in given and event in _LAYING:
        laid = players[0].setdefault("cards", [{"card": given["card"]}])
        if not laid or laid[-1].get("card") != given["card"]:
            raise Impossible(say("`card` is the last of `me.cards`"))
    real = any(name in players[0] for name in ("cards", "land"))
    closing = paddy if paddy or (event == "paddy_closed" and not real) else None
    landscapes = [_landscape(rulebook, 0, players[0], closing), _landscape(rulebook, 1, players[1], None)]
    cards = [("",) * player.get("scoring_cards", 1) for player in players]
    cards[0] = (entry.id if entry.kind == "card" else "", *cards[0][1:])
    first = list(zip(rulebook.counters, rulebook.first_counters[0], strict=True))
    witness = _Witness(
        _Trial(rulebook, entry),
        landscapes,
        cards,
        [player.get("score", 0) for player in players],
        _season(event, given),
        rulebook.in_force([*given.get("twists", ()), *[entry.id] * (entry.kind == "twist")]),
        tuple(tuple(player.get(id, starts) for id, starts in first) for player in players),
        given.get("dry_row", ()),
    )
    _check_cards(witness, given.get("card") if event == "card_given" else None)
    _try(witness, event, given)
    return witness


def _season(event: str | None, given: _Given) -> str:
    season: str = given.get("season", "wet" if event in (*_LAYING, *_WET) and "pick" not in given else "dry")
    if season == "wet" and (event not in (*_LAYING, *_WET) or "pick" in given):
        raise Impossible(say("picks, and the end of the game, come in the dry season"))
    if season == "dry" and event in _WET:
        raise Impossible(say("`{event}` comes in the wet season", event=event))
    return season


def _landscape(rulebook: RiceRulebook, seat: int, given: _Given, closing: _Given | None) -> Landscape:
    numbers = closing is not None or given.keys() - {
        "cards",
        "land",
        "score",
        "scoring_cards",
        *rulebook.counters,
    }
    if bool(numbers) + ("cards" in given) + ("land" in given) > 1:
        raise Impossible(say("give a landscape in one way: by its `cards`, by its `land` or by numbers"))
    if not numbers:
        return (
            drawn(rulebook, seat, given["land"])
            if "land" in given
            else laid_out(rulebook, seat, given.get("cards", ()))
        )
    sketch = Sketch(seat, kinds=rulebook.things)
    if closing is not None:
        sketch.add(closing)
    sketch.fill(given)
    return sketch


def _check_cards(witness: _Witness, gift: str | None) -> None:
    if gift and gift not in witness.row:
        witness.row = (*witness.row, gift)
    laid = [laid.card for landscape in witness.landscapes for laid in landscape.cards if laid.card]
    for cards in (laid, witness.row, [*laid, gift] if gift else []):
        if len(set(cards)) < len(cards):
            raise Impossible(say("the deck has each card only once"))


def _try(witness: _Witness, event: str | None, given: _Given) -> None:
    mine = witness.landscapes[0]
    pick = given.get("pick", 1) if witness.season == "dry" and event in (*_LAYING, "dry_pick") else 0
    last = mine.cards[-1].card if mine.cards else ""
    if card := given.get("card") if event == "card_given" else last:
        witness.card = card
    if event is None:
        witness.won = given.get("won", witness.scores[0] >= witness.scores[1])
        witness.stars = [star(witness) for star in witness.rules.entry.stars]
    elif event == "paddy_closed":
        closed = (
            mine.paddies[:1] if isinstance(mine, Sketch) else [p for p in mine.paddies if p.closed_by == last]
        )
        if not closed:
            raise Impossible(say("no paddy closes in this landscape, or with its last card"))
        for paddy in closed:
            witness.paddy_closed(0, paddy, pick)
    else:
        witness.allowed = event == "laying"
        witness.run(event, 0, pick)
