"""The bar along the bottom: what each press does now, as glyphs to read and buttons to click."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from string import ascii_letters
from typing import NamedTuple
from weakref import ref

from pygame import FRect

from scenes.input.controls import Controls
from scenes.input.intents import Gesture, Intent, Pointer
from scenes.scene import Prompt, Scene
from sprites import prompts, theme
from sprites.canvas import Canvas
from sprites.prompts import Glyph
from sprites.still import Still

BAR = 30
_STYLE = theme.Style(13, wrap=False)
_GAP = 4
_MOST_KEPT = 24


class _Slot(NamedTuple):
    prompt: Prompt
    glyph: Glyph | None
    worded: bool
    left: float
    width: float


def above_bar(canvas: Canvas) -> FRect:
    return FRect(0, 0, canvas.width, canvas.height - BAR)


def rehearse_bar(canvas: Canvas, controls: Controls) -> Iterator[object]:
    """Paint a key or button at each step, so that a new prompt does not hold up a frame."""
    yield canvas.unshared().lettering(ascii_letters, _STYLE)  # A letter costs most at its first use.
    yield from (prompts.picture(canvas, glyph) for glyph in map(controls.glyph, Intent) if glyph)


class Bar:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._hovered: Intent | None = None
        self._stills = defaultdict[Hashable, Still](Still)  # A table goes back and forth among a few bars.

    def _slots(self, canvas: Canvas, scene: Scene) -> tuple[_Slot, ...]:
        def slot(prompt: Prompt, worded: bool, left: float) -> _Slot:
            glyph = self._controls.glyph(prompt.intent)
            width = 12 + (prompts.picture(canvas, glyph).width / canvas.scale + 4 if glyph else 0)
            width += 22 if prompt.icon and not (glyph and worded) else 0
            width += canvas.measure(prompt.label, _STYLE)[0] + 2 if worded else 0
            return _Slot(prompt, glyph, worded, left, width)

        def arrange(tools: list[Prompt], words_on_tools: bool) -> tuple[list[_Slot], bool]:
            slots, left, right = [], float(_GAP), canvas.width
            for tool in reversed(tools):
                made = slot(tool, words_on_tools, 0)
                right -= made.width + _GAP
                slots.append(made._replace(left=right))
            for prompt in filter(lambda each: self._controls.reaches(each.intent), scene.prompts()):
                made = slot(prompt, True, left)
                left += made.width + _GAP
                if left > right:
                    return slots, False
                slots.append(made)
            return slots, True

        tools = scene.tools()
        if self._controls.pointing_now:
            # What is clicked must not move when the prompts change, so only the screen's width decides.
            return tuple(arrange(tools, canvas.width > 1000 or len(tools) < 3)[0])
        slots, fits = arrange(tools, True)
        while not fits and tools:
            slots, fits = arrange(tools, False)
            tools = tools[1:] if len(tools) > 2 else []
        return tuple(slots)

    def point(self, pointer: Pointer, canvas: Canvas, scene: Scene) -> Intent | None:
        """The intent of the button under the pointer, if there is one."""
        self._hovered = None
        if pointer.at.y < canvas.height - BAR or pointer.gesture not in (Gesture.HOVER, Gesture.CLICK):
            return None
        under = (s for s in self._slots(canvas, scene) if s.left <= pointer.at.x < s.left + s.width + _GAP)
        intent = next((slot.prompt.intent for slot in under), None)
        self._hovered = None if pointer.touch else intent
        return intent

    def place_of(self, intent: Intent, canvas: Canvas, scene: Scene) -> FRect | None:
        slots = (slot for slot in self._slots(canvas, scene) if slot.prompt.intent is intent)
        return next((FRect(slot.left, canvas.height - BAR, slot.width, BAR) for slot in slots), None)

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        shown = (*scene.prompts(), None, *scene.tools())
        if len(shown) == 1:
            return
        glyphs = tuple(self._controls.glyph(prompt.intent) for prompt in shown if prompt)
        key, top = (shown, glyphs, self._controls.device, self._hovered), canvas.height - BAR
        if len(self._stills) > _MOST_KEPT:
            self._stills.clear()
        # One point more than it needs, so that rounding leaves no gap at the edge of the screen.
        canvas.fill(theme.INK, FRect(0, top, canvas.width, BAR + 1))
        canvas.fill(theme.RAISED, FRect(0, top, canvas.width, 1))
        self._stills[key].draw(canvas, lambda canvas, _fit: self._paint(canvas, scene), ref(canvas.cache))

    def _paint(self, canvas: Canvas, scene: Scene) -> None:
        top = canvas.height - BAR
        for prompt, glyph, worded, left, width in self._slots(canvas, scene):
            ink = theme.CREAM if prompt.able else theme.DIMMED
            if not glyph and prompt.able:
                colour = theme.EDGE if prompt.intent is self._hovered else theme.RAISED
                canvas.box(FRect(left, top + 3.5, width, BAR - 6), colour, 7)
            x, middle = left + 6, top + BAR / 2 + 0.5
            if glyph:
                picture = prompts.picture(canvas, glyph)
                canvas.blit(picture, (x + picture.width / canvas.scale / 2, middle))
                x += picture.width / canvas.scale + 4
            if prompt.icon and not (glyph and worded):
                canvas.icon(prompt.icon, (x + (9 if worded else 11), middle), 17, ink)
                x += 22
            if worded:
                canvas.text(prompt.label, FRect(x, top + 1, left + width - x, BAR - 1), _STYLE.coloured(ink))
