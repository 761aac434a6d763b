"""Sets up the situation of a rice `example`, and runs the real scoring on it."""

from collections.abc import Sequence
from functools import partial

from game.outcome import total
from game.rice.rulebook import RiceRulebook
from game.rice.scoring import Scorer
from game.rice.sketches import Sketch
from game.rice.things import BUILT_IN
from rules import plain
from rules.examples import ExampleKit, Impossible, Situation
from rules.prose.words import NOTHING
from rules.vocabulary import NUMBER, TRUTH, Builtin, Property, Value

_MOST = 100
_THINGS = [kind.id for kind in BUILT_IN.values()]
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

    players, sketches = (part("me"), part("rival")), (Sketch(0), Sketch(1))
    season = given.get("season", "wet" if event == "paddy_closed" and "pick" not in given else "dry")
    if season == "wet" and (event != "paddy_closed" or "pick" in given):
        raise Impossible("picks, and the end of the game, come in the dry season")
    cards: Sequence[list[str]] = [[""] * player.get("scoring_cards", 1) for player in players]
    cards[0][0] = entry.id if entry.kind == "card" else ""
    scores = [player.get("score", 0) for player in players]
    witness = _Witness(rulebook.handlers, sketches, list(map(tuple, cards)), scores, season)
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
