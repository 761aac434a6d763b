"""The reference page, from the same tables that the checker reads."""

from collections.abc import Iterable, Iterator, Sequence

from game import rules_files
from game.games import GAMES, game_called
from rules import limits
from rules.faults import listed
from rules.functions import FUNCTIONS
from rules.vocabulary import Builtin, Type, Verb, Vocabulary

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
    ("Nesting", f"{limits.NESTING} blocks, {limits.NESTING} brackets, and {limits.OPERATOR_DEPTH} operators"),
    ("A number, a result or a score", f"±{limits.NUMBER:,}"),
    ("Work", f"{limits.WORK:,} steps for an event, and for all the events of one move together"),
    ("Work of examples", f"{limits.EXAMPLES_WORK:,} steps for all of a mod's"),
    ("A text", f"The first {limits.TEXT_SHOWN:,} characters are shown"),
)


def reference() -> str:
    parts = [
        _OPENING,
        "## Functions",
        _table(("Function", "Result"), ((f"`{f.usage}`", f.doc) for f in FUNCTIONS.values())),
    ]
    for game in GAMES:
        parts += [f"## {game.title()}", *_words(game_called(game).vocabulary), *_examples(game)]
    parts += [
        "## Limits",
        "A file past a limit is refused. A rule that passes one in play stops the game before that move,"
        " and is named.\nA step is one name, number or operator worked out. [Files](../files.md) has the"
        " limits on zips and pictures.\nSizes, decks, tables, brackets, blocks and numbers are refused before"
        " a long file is parsed whole, which takes about 5 s for 1 MB. The other limits wait for that.",
        _table(("What", "Limit"), _LIMITS),
    ]
    return "\n\n".join(parts) + "\n"


def _words(game: Vocabulary) -> Iterator[str]:
    yield "### Settings"
    yield _table(("Setting", "Meaning"), ((f"`{setting.sample}`", setting.doc) for setting in game.settings))
    yield "### What a mod can add"
    rows = []
    for kind in game.kinds:
        rows.append((f"`{kind.name}`", "", f"{kind.doc} At most {kind.limit:,}."))
        rows += [("", f"`{p.sample}`", p.doc + " Required." * p.required) for p in kind.properties]
        rows += [("", '`picture "FILE.png"`', "A PNG in the mod's own folder.")] * kind.pictured
        rows += [("", "`ignore RULE`", f"Turns a {kind.ignores} off for its holder.")] * bool(kind.ignores)
        rows += [("", "`needs TEST`", "It is offered only when the test holds.")] * bool(kind.steps)
        rows += [("", _usage(verb), verb.doc) for verb in kind.steps]
    yield _table(("Kind", "Line, beside `name` and `text`", "Meaning"), rows)
    yield "### Events"
    events = ((f"`{e.name}`", e.doc, " ".join(f"{_usage(v)}: {v.doc}" for v in e.verbs)) for e in game.events)
    yield _table(("Event", "When", "Verb"), events)
    yield "### Names"
    yield _builtins("Name", game.names)
    yield "### Fields"
    fields = (
        (thing.name, f"`{f.name}`", _type(f.type), f.doc) for thing in game.things for f in thing.fields
    )
    yield _table(("Of a", "Field", "Type", "Meaning"), fields)


def _examples(game: str) -> Iterator[str]:
    givens, results, _ = game_called(game).example_kit(rules_files.load(game, [rules_files.base_file(game)]))
    yield "### In examples"
    rows = [(f"`given {g.name} = {g.sample}`", g.doc) for g in givens if not g.name.startswith("rival.")]
    rows += [("`given rival.… = …`", "As for `me`.")] * (len(rows) < len(givens))
    yield _table(("Situation", "Meaning"), rows)
    yield "`expect` can read the names above, as they stand afterwards, and these:"
    yield _builtins("Result", results)


def _builtins(heading: str, builtins: Sequence[Builtin]) -> str:
    def where(name: Builtin) -> str:
        return (listed(name.places) or "Everywhere") + "".join(f", in a {kind}" for kind in name.kinds)

    rows = ((f"`{name.name}`", _type(name.type), where(name), name.doc) for name in builtins)
    return _table((heading, "Type", "Where", "Meaning"), rows)


def _usage(verb: Verb) -> str:
    return f"`{verb.usage}`"


def _type(type: Type) -> str:
    name = "true or false" if type.name == "truth" else type.name
    return f"list of {name}" if type.many else name


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (headings, *rows)]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]])
