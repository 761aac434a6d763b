import ast
import re
import string
from collections import defaultdict
from pathlib import Path

import polib
import pytest

from sprites import fonts, i18n

ROOT = Path(__file__).parents[2]


def marked():
    files = [path for layer in ("scenes", "sprites", "tools") for path in (ROOT / layer).rglob("*.py")]
    calls = [n for f in files for n in ast.walk(ast.parse(f.read_text("utf-8"))) if isinstance(n, ast.Call)]
    texts = [call.args[0] for call in calls if getattr(call.func, "id", "") in ("_", "N_")]
    return {each.value for each in texts if isinstance(each, ast.Constant)}


def fields(template):
    return {field for _, field, _, _ in string.Formatter().parse(template) if field is not None}


def test_the_catalogues_hold_just_what_the_code_says():
    assert marked() == set(i18n.chinese())


def test_a_translation_keeps_its_blanks():
    assert [en for en, zh in i18n.chinese().items() if fields(en) != fields(zh)] == []


def test_one_text_has_one_translation():
    found = defaultdict(set)
    for path in i18n.CATALOGUES.glob("*.po"):
        for entry in polib.pofile(str(path)):
            found[entry.msgid].add(entry.msgstr)
    assert {en: zh for en, zh in found.items() if len(zh) > 1} == {}


def test_the_bundled_fonts_have_every_character():
    used = set("".join(en + zh for en, zh in i18n.chinese().items()))
    assert {each for each in used if not each.isspace() and not fonts.bundled_font(each)} == set()


@pytest.mark.parametrize(
    ("name", "expected"), [("zh_TW.UTF-8", "zh"), ("zh_HK", "zh"), ("fr_FR", "en"), ("C", "en")]
)
def test_the_language_follows_the_locale(monkeypatch, name, expected):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setenv("LANG", name)
    i18n.set_language("auto")
    assert i18n.language() == expected


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("攤牌|(?<![翻公掀])開牌", "開盤"),
        ("再來一局", "再玩一場"),
        ("老手", "普通"),
        (r"賠率是 ?\d", "賠率1賠6"),
        ("^好$", "確定"),
    ],
)
def test_the_chinese_keeps_to_the_games_own_terms(wrong, right):
    files = [*(ROOT / "rules").rglob("*.rules"), *(ROOT / "scenes").rglob("*.toml")]
    texts = [*i18n.chinese().values(), *(path.read_text("utf-8") for path in files)]
    assert [found[0] for text in texts if (found := re.search(wrong, text))] == [], f"write {right}"
