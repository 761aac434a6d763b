"""The reference page, from the same tables that the checker reads."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from game import rules_files
from game.games import GAMES, game_called
from rules import limits
from rules.functions import FUNCTIONS
from rules.phrases import listed
from rules.vocabulary import Builtin, Function, Kind, Setter, Type, Vocabulary

_OPENING = """# Reference

Every word that a mod can use. [The language](language.md) says how they go together.

This page is generated from the games' vocabularies by `python -m tools.editor`."""

_LIMITS = (
    (
        "A file",
        f"1 MB, {limits.FILE_WORDS:,} words and signs, and {limits.DECLARATIONS:,} things added or changed",
    ),
    ("A statement", f"{limits.STATEMENT_WORDS:,} words and signs"),
    ("A name", f"{limits.NAME_LETTERS} letters"),
    ("Nesting", f"{limits.NESTING} blocks, {limits.NESTING} brackets, and {limits.NESTING} lists in lists"),
    (
        "Operators inside each other",
        f"{limits.OPERATOR_DEPTH}, with the `define`s that they read. Each `for` of a list is one."
        " A chain such as `a + b + c` is one, however long.",
    ),
    ("A number, a result or a score", f"±{limits.NUMBER:,}"),
    ("Work", f"{limits.WORK:,} steps for an event, and for all the events of one move together"),
    ("Work of examples", f"{limits.EXAMPLES_WORK:,} steps for all of a mod's"),
    ("A text", f"The first {limits.TEXT_SHOWN:,} characters are shown"),
)


def reference() -> str:
    parts = [
        _OPENING,
        "## Functions",
        _functions(FUNCTIONS),
    ]
    for game in GAMES:
        parts += [f"## {game.title()}", *_words(game_called(game).vocabulary), *_examples(game)]
    parts += [
        "## Limits",
        "A file past a limit is refused. A rule that passes one in play stops the game before that move,"
        " and is named.\nA step is one name, number or operator worked out. [Files](../files.md) has the"
        " limits on zips and pictures.\nSizes, decks, tables, brackets, blocks and numbers are refused before"
        " a long file is parsed whole. The other limits wait for that.",
        _table(("What", "Limit"), _LIMITS),
    ]
    return "\n\n".join(parts) + "\n"


def _words(game: Vocabulary) -> Iterator[str]:
    yield "### Settings"
    yield _table(("Setting", "Meaning"), ((f"`{setting.sample}`", setting.doc) for setting in game.settings))
    yield "### What a mod can add"
    yield _table(
        ("Kind", "Line, beside `name` and `text`", "Meaning"),
        (row for kind in game.kinds for row in _lines(kind)),
    )
    yield "### Events"
    yield _table(("Event", "When"), ((f"`{event.name}`", event.doc) for event in game.events))
    yield "### Verbs"
    places: dict[tuple[str, str], list[str]] = {}
    for place, verbs in (*((k.name, k.steps) for k in game.kinds), *((e.name, e.verbs) for e in game.events)):
        for verb in verbs:
            places.setdefault((verb.usage, verb.doc), []).append(place)
    rows = ((f"`{usage}`", listed(where), doc) for (usage, doc), where in sorted(places.items()))
    yield _table(("Verb", "Where", "Meaning"), rows)
    if game.functions:
        yield "### Functions"
        yield _functions(game.functions)
    yield "### Names"
    yield _builtins("Name", game.names)
    yield "### Fields"
    fields = (
        (t.name, f"`{f.name}`", _type(f.type), f.doc + _changed(f.setter))
        for t in game.things
        for f in t.fields
    )
    yield _table(("Of a", "Field", "Type", "Meaning"), fields)


def _lines(kind: Kind) -> Iterator[tuple[str, str, str]]:
    yield f"`{kind.name}`", "", kind.doc + f" At most {kind.limit:,}." * (not kind.single)
    for each in kind.properties:
        yield "", f"`{each.sample}`", each.doc + " Required." * each.required
    if kind.pictured:
        yield "", '`picture "FILE.png"`', "A PNG in the mod's own folder."
    if kind.ignores:
        yield "", "`ignore RULE`", f"Turns a {kind.ignores} off wherever this {kind.name} applies."
    if kind.stars:
        yield "", "`star TEST`", f"From 1 to {kind.stars}, each read when the game is over."
    if kind.steps:
        yield "", "`needs TEST`", "It is offered only when the test holds."
    if kind.choosing:
        types = listed((each.name for each in kind.choosing.types), "or")
        yield (
            "",
            "`choose NAME from LIST`",
            f"The player picks a {types}, for all to see. With none, the {kind.name} ends.",
        )
    if kind.keeping:
        yield (
            "",
            f"`at {kind.keeping.event} {{ }}`",
            f"Runs after the rules, for what this use of the {kind.name} placed.",
        )


def _changed(setter: Setter | None) -> str:
    return f" `set` changes it in {listed(setter.places)}." if setter else ""


def _functions(functions: Mapping[str, Function]) -> str:
    return _table(("Function", "Result"), ((f"`{each.usage}`", each.doc) for each in functions.values()))


def _examples(game: str) -> Iterator[str]:
    givens, results, _ = game_called(game).example_kit(rules_files.load(game, [rules_files.base_file(game)]))
    yield "### In examples"
    rows = [(f"`given {g.name} = {g.sample}`", g.doc) for g in givens if not g.name.startswith("rival.")]
    rows += [("`given rival.… = …`", "As for `me`.")] * (len(rows) < len(givens))
    yield _table(("Situation", "Meaning"), rows)
    yield "`expect` can read the names above, as they stand afterwards, and these:"
    yield _builtins("Result", results)


def _builtins(heading: str, builtins: Sequence[Builtin]) -> str:
    rows = (
        (f"`{name.name}`", _type(name.type), listed(name.places) or "Everywhere", name.doc)
        for name in builtins
    )
    return _table((heading, "Type", "Where", "Meaning"), rows)


def _type(type: Type) -> str:
    name = "true or false" if type.name == "truth" else type.name
    return "list of " * type.many + name


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (headings, *rows)]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]])
