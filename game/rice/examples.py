"""Sets up the situation of a rice `example`, and runs the real scoring on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from game.outcome import total
from game.rice.landscape import Landscape, Tally
from game.rice.pieces import Paddy
from game.rice.rulebook import RiceRulebook
from game.rice.scoring import Scorer
from rules import plain
from rules.examples import ExampleKit, Impossible, Situation
from rules.prose.words import NOTHING
from rules.vocabulary import NUMBER, TRUTH, Builtin, Property, Value

_MOST = 100
_THINGS = Tally._fields
_SCORING = ("paddy_closed", "game_end", "tie")

_count = plain.whole("this", 0, _MOST)
_FIELDS = {
    "squares": plain.whole("`squares`", 1, _MOST),
    "size": plain.whole("`size`", 1, _MOST),
    **dict.fromkeys(_THINGS, _count),
}
_neighbours = plain.several("`neighbours`", plain.made("paddy", _FIELDS), _MOST)
_paddies = plain.several("`paddies`", plain.made("paddy", {**_FIELDS, "neighbours": _neighbours}), _MOST)

_PLAYER = (
    Property(
        "paddies", _paddies, "[paddy(squares = 2, houses = 1)]", "Closed paddies, and their `neighbours`."
    ),
    *(
        Property(thing, _count, "2", "Anywhere. Those not in a closed paddy are in open ones.")
        for thing in _THINGS
    ),
    *(Property(f"open.{thing}", _count, "2", "In open paddies.") for thing in _THINGS),
    *(
        Property(f"closed.{t}", _count, "2", "In closed paddies. One more is made if needed.")
        for t in _THINGS
    ),
    Property("score", plain.whole("`score`"), "12", "Before the event."),
    Property("scoring_cards", plain.whole("`scoring_cards`", 1, _MOST), "2", "1 unless given."),
)
_GIVENS = (
    Property("paddy.squares", _FIELDS["squares"], "2", "Of the paddy that closes. 1 unless given."),
    Property("paddy.size", _FIELDS["size"], "3", "In place of `squares`."),
    *(Property(f"paddy.{thing}", _count, "1", "In the paddy that closes.") for thing in _THINGS),
    Property("paddy.neighbours", _neighbours, "[paddy(houses = 1)]", "They count among `me.paddies` too."),
    *(given._replace(name=f"{player}.{given.name}") for player in ("me", "rival") for given in _PLAYER),
    Property(
        "season", plain.one_of("a season", ("wet", "dry")), "dry", "For `paddy_closed`. `wet` unless given."
    ),
    Property(
        "pick", plain.whole("`pick`", 1, _MOST), "2", "It makes the season dry, where it is 1 unless given."
    ),
)
_RESULTS = (
    Builtin("points", NUMBER, lambda f: f.own, NOTHING, "What this card or rule gives.", _SCORING),
    Builtin(
        "total", NUMBER, lambda f: f.total, NOTHING, "What the rules and this card give together.", _SCORING
    ),
    Builtin("may_adopt", TRUTH, lambda f: f.adopt, NOTHING, "Whether adopting is allowed.", ["dry_pick"]),
)


@dataclass
class _Sketch(Landscape):
    """Paddies with no cards under them."""

    beside: dict[Paddy, list[Paddy]] = field(default_factory=dict)

    def neighbours(self, paddy: Paddy) -> tuple[Paddy, ...]:
        return tuple(self.beside[paddy])

    def add(self, given: Mapping[str, Value]) -> Paddy:
        things = Tally(*(given.get(thing, 0) for thing in _THINGS))
        squares = given.get("squares", given.get("size", 1 + things.houses) - things.houses)
        if squares < 1 or given.get("size", squares + things.houses) != squares + things.houses:
            raise Impossible("a paddy's size is its squares, of which it has at least one, plus its houses")
        row = tuple((x, len(self.paddies)) for x in range(squares))
        paddy = Paddy(self.seat, row, (), squares + things.houses, *things)
        self.paddies += (paddy,)
        self.closed = Tally(*map(sum, zip(self.closed, things, strict=True)))
        self.beside[paddy] = []
        for neighbour in map(self.add, given.get("neighbours", ())):
            self.beside[paddy].append(neighbour)
            self.beside[neighbour].append(paddy)
        return paddy

    def fill(self, given: Mapping[str, Value]) -> None:
        for paddy in given.get("paddies", ()):
            self.add(paddy)
        tally = zip(_THINGS, self.closed, strict=True)
        lacking = {thing: given.get(f"closed.{thing}", closed) - closed for thing, closed in tally}
        if min(lacking.values()) < 0:
            raise Impossible("the paddies given hold more than `closed` says")
        if any(lacking.values()):
            self.add(lacking)
        counts = []
        for thing, closed in zip(_THINGS, self.closed, strict=True):
            anywhere = given.get(thing, closed + given.get(f"open.{thing}", 0))
            if anywhere < closed or given.get(f"open.{thing}", anywhere - closed) != anywhere - closed:
                raise Impossible(f"the {thing} in open and closed paddies do not add up to {anywhere}")
            counts.append(anywhere)
        self.anywhere = Tally(*counts)


class _Witness(Scorer):
    own = total = 0


def example_kit(rulebook: RiceRulebook) -> ExampleKit:
    return ExampleKit(_GIVENS, _RESULTS, partial(_run, rulebook))


def _run(rulebook: RiceRulebook, situation: Situation) -> Scorer:
    entry, event, given = situation

    def part(name: str) -> dict[str, Value]:
        return {
            path.removeprefix(f"{name}."): value
            for path, value in given.items()
            if path.startswith(f"{name}.")
        }

    players, sketches = (part("me"), part("rival")), (_Sketch(0), _Sketch(1))
    season = given.get("season", "wet" if event == "paddy_closed" and "pick" not in given else "dry")
    if season == "wet" and (event != "paddy_closed" or "pick" in given):
        raise Impossible("picks, and the end of the game, come in the dry season")
    cards: Sequence[list[str]] = [[""] * player.get("scoring_cards", 1) for player in players]
    cards[0][0] = entry.id if entry.kind == "card" else ""
    scores = [player.get("score", 0) for player in players]
    witness = _Witness(rulebook, sketches, list(map(tuple, cards)), scores, season)
    if event == "paddy_closed":
        witness.paddy = sketches[0].add(part("paddy"))
    elif part("paddy"):
        raise Impossible(f"no paddy closes at `{event}`; give `me.paddies` instead")
    for sketch, player in zip(sketches, players, strict=True):
        sketch.fill(player)
    picking = season == "dry" and event in ("paddy_closed", "dry_pick")
    awards = witness.run(str(event), 0, given.get("pick", 1) if picking else 0)
    witness.own = total([award for award in awards if (award.kind, award.source) == (entry.kind, entry.id)])
    witness.total = total(awards)
    return witness
