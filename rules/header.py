"""What a file says about itself: its game, title, description, author and version, and what it requires."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from rules import limits
from rules.faults import Misread, Place, Report, Source, unknown
from rules.phrases import listed, say
from rules.syntax import tree
from rules.syntax.scanner import fold, shadow

HEADINGS = ("title", "description", "author", "version")
REQUIRES = "requires"
LANGUAGES = ("en", "zh")

Captions = Mapping[str, tree.Caption]  # By language.

_WRITTEN_LINE = re.compile(r"#[^\r\n]*+|(\S[^\r\n]{0,200})[^\r\n]*+")
_GAME = re.compile(r"\s*(\w+)\s+(\w+)")


@lru_cache(maxsize=64)
def game_named(text: str) -> str | None:
    """The game in the first statement, found without parsing the rest."""
    for line in (found[1] for found in _WRITTEN_LINE.finditer(text) if found[1]):
        if statement := shadow(line).partition("#")[0].rstrip():
            found = _GAME.match(statement)
            words = [fold(line[slice(*found.span(group))]) for group in (1, 2)] if found else []
            return words[1] if words[:1] == ["game"] else None
    return None


def declared_game(file: tree.File, games: Sequence[str]) -> str | None:
    """None only for a file whose faults hide it."""
    first = file.declarations[0] if file.declarations else None
    lines = listed((f"game {game}" for game in games), "or")
    if isinstance(first, tree.Broken) or (first is None and file.errors):
        return game_named(file.source.text)
    if first is None:
        raise Misread((0, 0), say("this file is empty"), say("start it with {}", lines))
    if not isinstance(first, tree.Game):
        raise Misread(
            first.span, say("a file starts by naming its game"), say("put {} above this line", lines)
        )
    if first.name.word not in games:
        message = say("there is no game `{}`", first.name.word)
        raise unknown(first.name.span, message, first.name.word, games, say("write {}", lines))
    return first.name.word


def add_caption(captions: dict[str, tree.Caption], new: tree.Caption, source: Source, report: Report) -> None:
    language = new.language.word if new.language else "en"
    if new.language and language not in LANGUAGES:
        message = say("the game has no language `{}`, so this is never shown", language)
        report.warn(
            Place(source, new.language.span), message, say("write `zh` for Chinese, and nothing for English")
        )
    if language in captions:
        report.warn(Place(source, new.span), say("`{}` is given twice; only this one counts", new.name.word))
    if not new.text.value.strip():
        report.warn(Place(source, new.text.span), say("this {} is empty, so it is not used", new.name.word))
    captions[language] = new


def written(captions: Captions, language: str) -> str:
    """Empty when there is none in that language."""
    text = captions[language].text.value if language in captions else ""
    return clipped(text) if text.strip() else ""


def clipped(text: str) -> str:
    return text if len(text) <= limits.TEXT_SHOWN else text[: limits.TEXT_SHOWN] + "…"


def requirements(file: tree.File) -> list[tree.Text]:
    """The names of the mods that must be loaded before it."""
    captions = (line for line in file.declarations if isinstance(line, tree.Caption))
    return [line.text for line in captions if line.name.word == REQUIRES and line.text.value.strip()]


def read_header(file: tree.File, report: Report) -> dict[str, Captions]:
    header: dict[str, dict[str, tree.Caption]] = {heading: {} for heading in HEADINGS}
    for caption in file.declarations:
        if not isinstance(caption, tree.Caption):
            continue
        word, place = caption.name.word, Place(file.source, caption.name.span)
        if word == REQUIRES:
            if caption.language or not caption.text.value.strip():
                help = say('write `requires "NAME"`, with the name of its file, folder or zip')
                report.error(
                    Place(file.source, caption.span), say("`requires` takes the name of one mod"), help
                )
        elif word in header:
            add_caption(header[word], caption, file.source, report)
        elif word in ("name", "text", "picture"):
            help = say("move it between `{{` and `}}`; the mod itself has {}", listed(HEADINGS))
            report.error(place, say("`{}` cannot stand outside a block", word), help)
        else:
            help = say("a mod can state its {}", listed(HEADINGS))
            report.misread(
                file.source,
                unknown(place.span, say("a mod has no `{}`", word), word, (*HEADINGS, REQUIRES), help),
            )
    return dict(header)
