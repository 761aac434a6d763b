"""Which font draws each character: the bundled ones first, then the system's."""

import functools
import itertools
import re
from collections.abc import Iterator
from contextlib import suppress

import pygame

from sprites.theme import ASSETS


def _file(name: str) -> str:
    return str(ASSETS / "fonts" / name)


_DISPLAY, _BODY, _CHINESE = map(_file, ("LilitaOne.ttf", "Nunito-Bold.ttf", "NotoSansTC-Common.otf"))
# Each size of a font takes memory for every glyph in it, so the large ones have cuts with the usual few.
CUTS = {_BODY: _file("Nunito-Cut.ttf"), _CHINESE: _file("NotoSansTC-Cut.otf")}
IN_CUTS = re.compile("[ -\xff\u2000-\u2043\u2045-\u20ff\u2190-\u22ff\ufb01\ufb02]*")
_BROAD_SYSTEM_FONTS = (
    "notosanscjktc",
    "microsoftjhenghei",
    "pingfangtc",
    "heititc",
    "wenquanyizenhei",
    "arialunicodems",
    "segoeui",
    "dejavusans",
    "notosans",
)
_UNASSIGNED = "\u0378"
_PROBE_SIZE = 24


@functools.lru_cache(maxsize=32)
def font(path: str, pixels: int, outline: int = 0, script: str = "") -> pygame.Font:
    """With a `script`, it writes from right to left."""
    pygame.font.init()
    opened = pygame.Font(path, pixels)
    if outline:
        opened.outline = outline
    if script:
        with suppress(pygame.error):  # An SDL_ttf that was built without HarfBuzz.
            opened.set_script(script)
            opened.set_direction(pygame.DIRECTION_RTL)
    return opened


def _smallest(path: str, text: str) -> str:
    return CUTS[path] if path in CUTS and IN_CUTS.fullmatch(text) else path


def _picture(path: str, character: str) -> bytes:
    return pygame.image.tobytes(font(path, _PROBE_SIZE).render(character, True, "white"), "RGBA")


@functools.cache
def _placeholder(path: str) -> bytes:
    return _picture(path, _UNASSIGNED)


def _has(path: str, character: str) -> bool:
    # SDL_ttf answers for a missing glyph with the font's placeholder, so compare with that.
    path = _smallest(path, character)
    try:
        return _picture(path, character) != _placeholder(path)
    except (pygame.error, OSError, ValueError):
        return False


def _system_fonts() -> Iterator[str]:
    others = sorted(pygame.font.get_fonts(), key=lambda name: "sans" not in name)
    yield from filter(None, map(pygame.font.match_font, (*_BROAD_SYSTEM_FONTS, *others[:200])))


@functools.cache
def bundled_font(character: str, display: bool = False) -> str | None:
    paths = (_DISPLAY, _BODY, _CHINESE) if display else (_BODY, _CHINESE)
    if " " <= character <= "~":
        return paths[0]
    return next((path for path in paths if _has(path, character)), None)


@functools.cache
def _font_for(character: str, display: bool) -> str:
    return bundled_font(character, display) or next(
        (path for path in _system_fonts() if _has(path, character)), _BODY
    )


def is_display(path: str) -> bool:
    return path == _DISPLAY


def runs(text: str, display: bool) -> list[tuple[str, str]]:
    """The text in stretches that each take one font, as (font path, stretch)."""
    if text.isascii():
        return [(_DISPLAY if display else CUTS[_BODY], text)]
    grouped = itertools.groupby(text, lambda character: _font_for(character, display))
    stretches = ((path, "".join(characters)) for path, characters in grouped)
    return [(_smallest(path, stretch), stretch) for path, stretch in stretches]
