"""Every fault can be said in Chinese."""

import ast
import re
import string
from pathlib import Path

import pytest

from game.errors import BadRules
from rules.phrases import catalogue, translated
from sprites import fonts
from tests.rules.modding import load

ROOT = Path(__file__).parents[2]
_, *MISTAKES = Path(__file__).with_name("mistakes.txt").read_text(encoding="utf-8").split("\n== ")


def templates():
    files = [path for layer in ("rules", "game", "scenes", "tools") for path in (ROOT / layer).rglob("*.py")]
    calls = [n for f in files for n in ast.walk(ast.parse(f.read_text("utf-8"))) if isinstance(n, ast.Call)]
    texts = [call.args[0] for call in calls if getattr(call.func, "id", "") == "say" and call.args]
    return {each.value for each in texts if isinstance(each, ast.Constant)} - {"{}{}"}


def blanks(template):
    """A template with no values is never formatted, so its braces are plain."""
    if re.search(r"\{ |`\{`|`\}`", template.replace("{{", "").replace("}}", "")):
        return set()
    numbers = iter(range(99))
    parts = string.Formatter().parse(template)
    return {(field or str(next(numbers)), form) for _, field, form, _ in parts if field is not None}


def test_the_catalogues_hold_just_what_the_code_says():
    assert templates() == set(catalogue())


def test_a_translation_keeps_its_blanks():
    assert [en for en, zh in catalogue().items() if blanks(en) != blanks(zh)] == []


def test_the_bundled_fonts_have_every_character():
    used = set("".join(catalogue().values()))
    assert {each for each in used if not each.isspace() and not fonts.bundled_font(each)} == set()


def test_no_mistake_leaves_a_sentence_in_english():
    english = []
    for mistake in MISTAKES:
        with pytest.raises(BadRules) as refusal:
            load(mistake.partition("\n")[2].split("!! ")[0])
        for fault in refusal.value.faults:
            for text in (fault.message, fault.help, fault.note.message if fault.note else ""):
                words = re.sub(r"`[^`]*`|\([^)]*\)", "`", translated(text, "zh"))
                english += re.findall(r".*[a-z]+ [a-z]+ [a-z]+.*", words)
    assert english == []
