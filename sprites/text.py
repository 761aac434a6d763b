"""Setting text: breaking lines in English and Chinese, fitting a box, and drawing it. All in pixels."""

import functools
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from typing import Literal, NamedTuple

import pygame

from sprites import bidi, fonts
from sprites.theme import Style

Align = Literal["left", "center", "right"]

_LEADING = 1.22
_BASELINE = 0.96
_WIDER_SPACE = 0.1
_FEWEST_PIXELS = 9
_FEWEST_CHINESE_PIXELS = 12
_INDENT = re.compile(" *(?:• )?")
_WORD = re.compile("[^ ]+ *| +")
# Chinese, and the scripts and marks that are set like it, start at U+2E80.
_LETTER = "\0-\x1f!-\u2e7f"
_OPENERS = "（「『《〈【“‘"
_CLOSERS = "，。、；：！？）」』》〉】…％”’·"
# What a line may not be broken inside: a word or one ideograph, with the marks that cling to it.
_PIECE = re.compile(rf"[{_OPENERS}]*(?:[{_LETTER}]+|[^ ])(?:[{_CLOSERS}]|[,.;:!?)](?!\w))* *| +")


class Block(NamedTuple):
    """Text broken into lines at one size."""

    lines: tuple[str, ...]
    pixels: int
    width: int
    clipped: bool = False
    indents: tuple[int, ...] = ()  # Of each line, if the text has an indented list.

    @property
    def rows(self) -> list[tuple[int, str]]:
        return list(zip(self.indents or [0] * len(self.lines), self.lines, strict=True))

    @property
    def height(self) -> int:
        return round(len(self.lines) * self.pixels * _LEADING)

    def fits(self, box: tuple[int, int]) -> bool:
        # The space above and below the letters may hang out of the box.
        return self.width <= box[0] and self.height <= box[1] + self.pixels * 0.25


@functools.lru_cache(maxsize=1024)
def floor(text: str) -> int:
    """The smallest size at which this text is still easy to read."""
    return 14 if max(text, default="") >= "\u2e80" else 12


def smallest(text: str, scale: float) -> int:
    """The same in pixels. On a tiny screen the floor gives way, but only so far."""
    fewest = _FEWEST_CHINESE_PIXELS if floor(text) > floor("") else _FEWEST_PIXELS
    return max(fewest, round(floor(text) * scale))


class Run(NamedTuple):
    """A stretch of a line that takes one font and one direction."""

    path: str
    script: str
    text: str
    width: int


def runs(line: str, pixels: int, display: bool) -> Iterator[Run]:
    """From left to right."""
    for stretch, script in bidi.stretches(line):
        for path, run in fonts.runs(stretch, display)[:: -1 if script else 1]:
            font = fonts.font(path, pixels, 0, script)
            if fonts.is_display(path) and not script:
                # Its own space is so narrow that small or outlined words run together.
                for word in _WORD.findall(run):
                    wider = word.endswith(" ") * round(pixels * _WIDER_SPACE)
                    yield Run(path, script, word, font.size(word)[0] + wider)
            else:
                yield Run(path, script, run, font.size(run)[0])


@functools.lru_cache(maxsize=4096)
def line_width(line: str, pixels: int, display: bool) -> int:
    return sum(run.width for run in runs(line, pixels, display))


def _printable(text: str) -> str:
    if text.isprintable():
        return text
    text = text.replace("\t", "  ").replace("\u00a0", " ")
    return "".join(c for c in text if c == "\n" or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))


def _wrap(paragraph: str, pixels: int, display: bool, width: int) -> list[str]:
    def fits(pieces: list[str]) -> bool:
        return line_width("".join(pieces).rstrip(), pixels, display) <= width

    rest = [part for piece in _PIECE.findall(paragraph) for part in (piece if len(piece) > 400 else (piece,))]
    # Measuring is the cost, so the search for each line's end starts from a good guess.
    guess = len(paragraph) * pixels // (2 if paragraph.isascii() else 1)
    lines, count = [], len(rest) * width // max(1, guess)
    while rest:
        count = max(1, min(count, len(rest)))
        while count and not fits(rest[:count]):
            count -= 1
        while count < len(rest) and fits(rest[: count + 1]):
            count += 1
        if count < len(rest) and len(rest[count]) > 1 and not fits([rest[count]]):
            # A word wider than the box, such as a path, is the one thing that breaks anywhere.
            rest[count : count + 1] = rest[count]
        else:
            lines.append("".join(rest[: count or 1]).rstrip())
            del rest[: count or 1]
    return lines or [""]


def _hung(paragraph: str, pixels: int, display: bool, width: int) -> list[tuple[int, str]]:
    """Its lines, as (indent, line). Those of a list's item start under its first word."""
    words = _INDENT.sub("", paragraph, 1)
    lead = paragraph.removesuffix(words)
    bullet = lead.lstrip()
    # A level is two spaces, drawn as wide as a bullet, so that a list starts under the words above it.
    step = line_width("• ", pixels, display)
    indent = min((len(lead) - len(bullet)) * step // 2, width // 3)
    hang = indent + step * bool(bullet)
    first, *rest = _wrap(words, pixels, display, width - hang)
    return [(indent, (bullet + first).rstrip()), *((hang, line) for line in rest)]


def _block(rows: list[tuple[int, str]], style: Style, pixels: int, clipped: bool = False) -> Block:
    indents, lines = zip(*rows, strict=True)
    width = max(indent + line_width(line, pixels, style.display) for indent, line in rows)
    return Block(lines, pixels, width, clipped, indents if any(indents) else ())


@functools.lru_cache(maxsize=1024)
def set_block(text: str, style: Style, pixels: int, width: int) -> Block:
    # No screen holds more, and a mod's text can be a megabyte long.
    lines = _printable(text[:4000]).split("\n")
    if not style.wrap:
        return _block([(0, line) for line in lines], style, pixels)
    return _block([row for line in lines for row in _hung(line, pixels, style.display, width)], style, pixels)


@functools.lru_cache(maxsize=1024)
def fit(text: str, style: Style, pixels: int, smallest: int, box: tuple[int, int]) -> Block:
    """The largest setting that fits the box with its words whole, or else the smallest, cut short."""
    width = box[0]
    broken = None  # A long word may take a line more when it is smaller, and so whole.
    while True:
        block = set_block(text, style, pixels, width)
        fits = block.fits(box)
        if fits and (pixels <= smallest or len(block.lines) == 1 or _is_whole(text, style, pixels, width)):
            return block
        broken = block if fits else broken
        if pixels <= smallest:
            return broken or _cut(block, style, box)
        pixels = max(smallest, min(pixels - 1, round(pixels * 0.94)))


def _is_whole(text: str, style: Style, pixels: int, width: int) -> bool:
    words = [piece.rstrip() for piece in _PIECE.findall(_printable(text[:400]).replace("\n", " "))]
    return line_width(max(words, key=len, default=""), pixels, style.display) <= width


def _cut(block: Block, style: Style, box: tuple[int, int]) -> Block:
    def shorten(line: str, width: int, always: bool) -> str:
        if not always and line_width(line, block.pixels, style.display) <= width:
            return line

        def is_too_long(end: int) -> bool:
            return line_width(line[:end].rstrip() + "…", block.pixels, style.display) > width

        return line[: bisect_left(range(1, min(300, len(line)) + 1), True, key=is_too_long)].rstrip() + "…"

    room = max(1, int((box[1] / block.pixels + 0.25) / _LEADING))
    cut_at = room - 1 if room < len(block.lines) else None
    kept = enumerate(block.rows[:room])
    rows = [(indent, shorten(line, box[0] - indent, row == cut_at)) for row, (indent, line) in kept]
    return _block(rows, style, block.pixels, clipped=True)


def render(block: Block, style: Style, align: Align) -> pygame.Surface:
    """The block, centred on a surface with room all round for its outline. A list is set left."""
    stroke = max(1, round(block.pixels / 11)) if style.outline else 0
    margin = 2 * stroke + block.pixels // 6
    surface = pygame.Surface((block.width + 2 * margin, block.height + 2 * margin), pygame.SRCALPHA)
    # An outline is drawn twice, the first time lower, which gives lettering its arcade weight.
    passes = [(style.outline, stroke, (stroke, 0))] if style.outline else []
    for colour, outline, drops in (*passes, (style.colour, 0, (0,))):
        for row, (indent, line) in enumerate(block.rows):
            spare = block.width - line_width(line, block.pixels, style.display)
            x = margin + (
                indent if block.indents else {"left": 0, "center": spare // 2, "right": spare}[align]
            )
            baseline = margin + round((row * _LEADING + _BASELINE) * block.pixels)
            for path, script, run, advance in runs(line, block.pixels, style.display):
                if advance:
                    letters = fonts.font(path, block.pixels, outline, script).render(run, True, colour)
                    top = baseline - fonts.font(path, block.pixels, 0, script).get_ascent() - outline
                    # Struck more than once, the lighter fallback font matches the display face.
                    extra = block.pixels // 22 if style.display and not fonts.is_display(path) else 0
                    shifts = range(-(extra // 2), extra - extra // 2 + 1)
                    surface.fblits([(letters, (x - outline + dx, top + dy)) for dy in drops for dx in shifts])
                    x += advance
    return surface
