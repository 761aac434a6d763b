"""The modding pages say only what is so."""

import json
import re
import shlex

import pytest

from game.cup.flags import COLOURS
from game.cup.pieces import SHAPES
from game.examples import run_examples
from tests.rules.modding import load
from tools.cli import main
from tools.editor.__main__ import GENERATED, ROOT
from tools.editor.textmate import textmate

PAGES = sorted((ROOT / "docs" / "modding").glob("*.md"))


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```$", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def snippets():
    """All but those that the page goes on to show being refused."""
    for page in PAGES:
        found = blocks(page)
        for number, ((kind, text), (_, following)) in enumerate(
            zip(found, [*found[1:], ("", "")], strict=False)
        ):
            if kind == "rules" and ": error: " not in following:
                yield pytest.param(text, id=f"{page.stem}-{number}")


@pytest.mark.parametrize("text", list(snippets()))
def test_a_snippet_loads_with_no_warning_and_passes_its_examples(text):
    book = load(text)
    assert book.warnings == []
    assert [outcome.faults for outcome in run_examples(book) if not outcome.passed] == []


def test_the_tutorial_shows_what_its_commands_print(home_folder, capsys):
    assert main(["new", "ponds", "--game", "rice"]) == 0
    mod, commands = home_folder / "mods" / "ponds.rules", 0
    for kind, text in blocks(ROOT / "docs" / "modding" / "tutorial.md"):
        if kind == "rules":
            mod.write_text(text, encoding="utf-8")
        for session in text.split("$ twofields ")[1:]:
            command, _, shown = session.partition("\n")
            capsys.readouterr()
            main(shlex.split(command))
            assert "".join(capsys.readouterr()).replace(str(mod), "…/ponds.rules") == shown
            commands += 1
    assert commands == 4


@pytest.mark.parametrize("path", GENERATED, ids=lambda path: path.name)
def test_a_generated_file_is_current(path):
    assert path.read_text(encoding="utf-8") == GENERATED[path](), "run `python -m tools.editor`"


def test_the_language_page_has_every_part_and_colour_of_a_flag():
    page = (ROOT / "docs/modding/language.md").read_text(encoding="utf-8")
    assert [word for word in (*COLOURS, *SHAPES) if f"`{word}`" not in page] == []


def test_every_given_in_the_reference_can_be_written_as_shown():
    _, rice, cup = re.split(
        "## (?:Rice|Cup)\n", (ROOT / "docs/modding/reference.md").read_text(encoding="utf-8")
    )
    for game, event, page in (("rice", "paddy_closed", rice), ("cup", "bet_settled", cup)):
        lines = [line.replace("TEAM", "spain") for line in re.findall(r"`(given [^`…]*)`", page)]
        # A starting card closes no paddy, so it is tried at its own event.
        lines = [
            f"{line}\nwhen {'card_laid' if line.startswith('given card =') else event}" for line in lines
        ]
        examples = "".join(f"example {{\n{line}\nexpect points == 1\n}}\n" for line in lines)
        examples += "at card_laid { score 1 }\n" * (game == "rice")
        outcomes = run_examples(
            load(f"game {game}\nrule a {{\nat {event} {{ score 1 }}\n{examples}}}\ntwist rain {{ }}")
        )
        assert [outcome.faults for outcome in outcomes] == [[]] * len(lines) and len(lines) > 10


@pytest.mark.parametrize(
    ("line", "word", "scope"),
    [
        ("change card host {", "host", "entity.name.type"),
        ("  at game_end { score 2 }", "game_end", "entity.name.function"),
        ("  at game_end { score 2 }", "score", "keyword.other.verb"),
        ("  if me.score > 1 {", "score", "variable.other.property"),
        ("  Cards 5 # count", "Cards", "support.type.property-name"),
        ("  let n = count(teams)", "count", "support.function"),
    ],
)
def test_the_editors_grammar_colours_a_word_by_its_place(line, word, scope):
    scopes = [
        rule["captures"][str(group)]["name"]
        for rule in json.loads(textmate())["patterns"]
        for found in (re.finditer(rule["match"], line) if "match" in rule else ())
        for group, text in enumerate(found.groups(), 1)
        if text == word
    ]
    assert scopes[0] == f"{scope}.twofields"
