"""A TextMate grammar, which VS Code, Sublime Text and JetBrains editors can read."""

import json
from collections.abc import Iterable

from game.games import GAMES, game_called
from rules.functions import FUNCTIONS
from rules.header import HEADINGS, REQUIRES
from rules.syntax.scanner import DRAWN, RESERVED
from rules.vocabulary import names

# Most words are special only at the start of a statement, so `t.cards` is not coloured as a property.
_START = r"(?:^|(?<=\{))\s*"
_NAME = r"[^\W\d]\w*"


def _either(words: Iterable[str]) -> str:
    return rf"\b(?i:({'|'.join(sorted(set(words)))}))\b"


def _rule(pattern: str, *scopes: str) -> dict[str, object]:
    captures = {str(group): {"name": f"{scope}.twofields"} for group, scope in enumerate(scopes, 1)}
    return {"match": pattern, "captures": captures}


def textmate() -> str:
    games = [game_called(game).vocabulary for game in GAMES]
    kinds = [kind for game in games for kind in game.kinds]
    events = [event for game in games for event in game.events]
    verbs = [verb for verbs in (*(k.steps for k in kinds), *(e.verbs for e in events)) for verb in verbs]
    properties = [
        "name",
        "text",
        "picture",
        *HEADINGS,
        REQUIRES,
        *(p.name for kind in kinds for p in kind.properties),
    ]
    builtins = [name.name for game in games for name in game.names]
    comment = _rule("(#.*)", "comment.line.number-sign")
    number = _rule(r"\b([0-9]+)\b", "constant.numeric")
    string = {
        "name": "string.quoted.double.twofields",
        "begin": '["“]',
        "end": '["”]|$',
        "patterns": [_rule(r'(\\["\\])', "constant.character.escape")],
    }
    drawing = {
        "begin": rf"(?:{_START}{_either(DRAWN)}|(?<==))\s*\{{",
        "beginCaptures": {"1": {"name": "support.type.property-name.twofields"}},
        "end": r"\}",
        "patterns": [
            comment,
            string,
            number,
            _rule(r"([\\/])", "keyword.operator"),
            _rule(r"\b([A-Z])\b", "constant.other"),
        ],
    }
    patterns = [
        comment,
        string,
        drawing,
        _rule(
            rf"^\s*(?:{_either(['change', 'remove'])}\s+)?{_either(names(kinds))}\s+({_NAME})",
            "keyword.other",
            "storage.type",
            "entity.name.type",
        ),
        _rule(rf"{_START}{_either(['at', 'when'])}\s+({_NAME})", "keyword.control", "entity.name.function"),
        _rule(_START + _either(["game", "set", "define", "example", "given", "expect"]), "keyword.other"),
        _rule(_START + _either(properties), "support.type.property-name"),
        _rule(_START + _either(["needs", "ignore", "choose", "star", *names(verbs)]), "keyword.other.verb"),
        _rule(rf"\.\s*({_NAME})", "variable.other.property"),
        _rule(_either(["true", "false"]), "constant.language"),
        _rule(_either(RESERVED - {"true", "false"}), "keyword.control"),
        _rule(
            _either([*FUNCTIONS, *(name for game in games for name in game.functions)]) + r"(?=\s*\()",
            "support.function",
        ),
        _rule(
            r"(?<=[\w)\]] )"
            + _either(["from", *(verb.link for verb in verbs if verb.link)])
            + r"(?= [\w(\[])",
            "keyword.other.verb",
        ),
        _rule(_either(builtins), "variable.language"),
        number,
        _rule("([=!<>]=|[-+*/%<>=])", "keyword.operator"),
    ]
    grammar = {"name": "Two Fields rules", "scopeName": "source.twofields-rules", "fileTypes": ["rules"]}
    return json.dumps({**grammar, "patterns": patterns}, indent=2, ensure_ascii=False) + "\n"
