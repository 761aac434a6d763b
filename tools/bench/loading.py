"""Loading a rules file of the largest size, against the least that Lark could do with it."""

import re
from collections.abc import Iterator
from importlib import resources
from itertools import count

import lark

from game import rules_files
from game.protocols import RulesFile
from rules import limits
from rules.syntax.parser import no_collections
from tools.bench.measure import Row, costs

# What our own scanner does, in so far as the file below needs it.
_TERMINALS = r"""
NAME: /[a-z_][a-z0-9_]*/
NUMBER: /[0-9]+/
STRING: /"[^"\n]*"/
DRAWING.2: /(?<=face )\{[^}]*\}/
_NEWLINE: /\n+/
%declare DECIMAL BROKEN
%ignore / +|#[^\n]*/
"""


def _largest() -> str:
    """The base game's cards without their examples, over and over, under new IDs."""
    base = re.sub(r"(?ms)^  example\b.*?^  }\n", "", rules_files.base_file("rice").text)
    cards = "".join(re.findall(r"(?ms)^card .*?^}\n", base))
    copies = limits.FILE_BYTES // (len(cards.encode()) + len("_999") * cards.count("\ncard ") + 10)
    return "game rice\n" + "".join(re.sub(r"(?m)^card (\w+)", rf"card \1_{n}", cards) for n in range(copies))


def loading() -> Iterator[Row]:
    grammar = (resources.files("rules") / "syntax" / "grammar.lark").read_text(encoding="utf-8")
    bare = lark.Lark(re.sub("(?m)^%declare.*", lambda _: _TERMINALS, grammar), parser="lalr", start="file")
    text, names = _largest(), count()

    def ours() -> int:
        rules_files.load("rice", [rules_files.base_file("rice"), RulesFile(f"{next(names)}.rules", text)])
        return 1

    def larks() -> int:
        with no_collections():
            bare.parse(text)
        return 1

    value, baseline = costs(ours, larks)
    yield Row("loading 1 MB of rules", "s", value, baseline, "Lark's bare parse", at_most=2)
