"""Text as editors and input methods leave it reads as the clean text does."""

import re

import pytest

from game import rules_files
from game.games import GAMES
from game.protocols import RulesFile
from tests.rules.modding import faults, headlines, load, points, rule


def outside_strings(change):
    return lambda text: "".join(
        part if index % 2 else change(part) for index, part in enumerate(re.split(r'("[^"\n]*")', text))
    )


def full_width(text):
    return "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text)


FORMS = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no final newline": str.rstrip,
    "blank lines and trailing spaces": lambda text: "\n \n" + text.replace("\n", " \t\n\n"),
    "no indentation": lambda text: re.sub("(?m)^ +", "", text),
    "tabs": outside_strings(lambda part: part.replace("  ", "\t")),
    "brace on its own line": lambda text: text.replace(" {", "\n{"),
    "trailing commas": lambda text: re.sub(r"(\d)\]", r"\1,]", re.sub(r"(?m)^( +cards \d)$", r"\1,", text)),
    "curly quotes": lambda text: re.sub('"(.*?)"', r"“\1”", text),
    "closing quotes only": lambda text: text.replace('"', "”"),
    "corner quotes": lambda text: re.sub('"(.*?)"', r"「\1」", text),
    "full-width quotes": lambda text: text.replace('"', "＂"),
    "no-break spaces": outside_strings(lambda part: part.replace(" ", "\u00a0")),
    "full-width spaces": outside_strings(lambda part: part.replace(" ", "\u3000")),
    "zero-width spaces": outside_strings(lambda part: part.replace(" ", " \u200b")),
    "full-width everything": outside_strings(full_width),
    "dashes": outside_strings(lambda part: part.replace("-", "–")),
    "Chinese commas and stops": outside_strings(lambda part: part.replace(",", "、").replace(".", "。")),
    "upper case": outside_strings(str.upper),
    "lower case": outside_strings(str.lower),
}


def meaning(game, text):
    book = rules_files.load(game, [RulesFile("base.rules", text)])
    entries = [(e.id, e.name("zh"), e.text("en"), e.behaviour, e.properties) for e in book.entries]
    return entries, book.program.catalogue.settings, book.warnings


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("game", GAMES)
def test_a_form_reads_as_the_clean_file(game, form):
    text = rules_files.base_file(game).text
    assert meaning(game, FORMS[form](text)) == meaning(game, text)


def test_else_can_stand_on_its_own_line():
    assert points("if false\n{\nscore 1\n}\n# or\nelse\nif true\n{\nscore 2\n}\nelse { score 4 }") == 2


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ('"Ａ  b\u00a0“c”，#1 ＂＼"', "Ａ  b\u00a0“c”，#1 ＂＼"),
        (r'"a \"b\" \\ c"', 'a "b" \\ c'),
        ("“say “hi” now”", "say “hi” now"),
        ('“say "hi"”', 'say "hi"'),
        ('"mixed”', "mixed"),
    ],
)
def test_a_string_stays_as_typed(typed, read):
    assert load(f"game rice\nchange card host {{ name {typed} }}").entry("card", "host").name("en") == read


def test_columns_count_the_characters_as_typed():
    text = "\ufeff" + rule("let ﬁß = 1\nscore\u3000ﬁß ＋ nope").replace("\n", "\r\n")
    assert headlines(faults(text))[0].startswith("a.rules:5:12: error: nothing is called `nope`")
