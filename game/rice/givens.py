"""What a rice `example` can be given."""

from collections.abc import Iterator

from game.rice.faces import read_land
from game.rice.rulebook import RiceRulebook
from rules import plain
from rules.phrases import say
from rules.vocabulary import Property

_MOST = 100
_FARTHEST = 1_000

_count = plain.whole(say("this"), 0, _MOST)
_SIZES = {"squares": plain.whole("`squares`", 1, _MOST), "size": plain.whole("`size`", 1, _MOST)}
_POSITION = {
    "x": plain.whole("`x`", -_FARTHEST, _FARTHEST),
    "y": plain.whole("`y`", -_FARTHEST, _FARTHEST),
    "turn": plain.whole("`turn`", 0, 3),
}


def givens(rulebook: RiceRulebook) -> Iterator[Property]:
    things = [kind.id for kind in rulebook.things.values()]
    fields = _SIZES | dict.fromkeys(things, _count)
    card = plain.one_of(say("a card"), rulebook.faces)
    twist = plain.one_of(say("a twist"), [twist.id for twist in rulebook.program.of_kind("twist")])
    neighbours = plain.several("`neighbours`", plain.made("paddy", fields), _MOST)
    paddies = plain.several("`paddies`", plain.made("paddy", {**fields, "neighbours": neighbours}), _MOST)
    yield Property("paddy.squares", fields["squares"], "2", "Of the paddy that closes. 1 unless given.")
    yield Property("paddy.size", fields["size"], "3", "In place of `squares`.")
    yield from (Property(f"paddy.{thing}", _count, "1", "In the paddy that closes.") for thing in things)
    yield Property(
        "paddy.neighbours", neighbours, "[paddy(houses = 1)]", "They count among `me.paddies` too."
    )
    player = [
        Property(
            "cards",
            plain.several("`cards`", plain.made("laid", {"card": card, **_POSITION}), _MOST),
            "[laid(card = dry_wind), laid(card = terraces, x = -2, y = 0, turn = 0)]",
            "Real cards at legal positions, in place of numbers. The last is `card`, and `paddy_closed`"
            " runs for each paddy that it closes.",
        ),
        Property(
            "land",
            read_land,
            "{ … }",
            "A landscape drawn as a face is, at any size, with `~` for a cell that no card covers. It has no"
            " cards. `paddy_closed` runs for each of its closed paddies.",
        ),
        Property(
            "paddies", paddies, "[paddy(squares = 2, houses = 1)]", "Closed paddies, and their `neighbours`."
        ),
        *(
            Property(t, _count, "2", "Anywhere. Those not in a closed paddy are in open ones.")
            for t in things
        ),
        *(Property(f"open.{t}", _count, "2", "In open paddies.") for t in things),
        *(
            Property(f"closed.{t}", _count, "2", "In closed paddies. One more is made if needed.")
            for t in things
        ),
        Property("score", plain.whole("`score`"), "12", "Before the event."),
        Property("scoring_cards", plain.whole("`scoring_cards`", 1, _MOST), "2", "1 unless given."),
        *(
            Property(id, plain.whole(f"`{id}`"), "2", "What it `starts` at, unless given.")
            for id in rulebook.counters
        ),
    ]
    yield from (given._replace(name=f"{who}.{given.name}") for who in ("me", "rival") for given in player)
    season = plain.one_of(say("a season"), ("wet", "dry"))
    yield Property("season", season, "dry", "For the events of a card that is laid. `wet` unless given.")
    yield Property(
        "pick", plain.whole("`pick`", 1, _MOST), "2", "It makes the season dry, where it is 1 unless given."
    )
    yield Property(
        "card", card, "host", "The card that is given; or the starting card, in place of `me.cards`."
    )
    yield Property(
        "dry_row", plain.several("`dry_row`", card, _MOST), "[host, herder]", "A card that is given joins it."
    )
    yield Property(
        "twists", plain.several("`twists`", twist, _MOST), "[]", "In force. A twist is in its own examples."
    )
    yield Property(
        "won", plain.truth("`won`"), "true", "For a challenge. Unless given, whether `me` is not behind."
    )
