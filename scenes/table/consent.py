"""Asking one person at the table before something is done to the game."""

from collections.abc import Callable

from scenes.input.intents import Intent, Press
from scenes.menus.message import Choice, Message
from scenes.scene import Cabinet
from sprites.canvas import Canvas
from sprites.i18n import _
from sprites.sound.effects import Effect


class Consent(Message):
    """The focus starts on No, so that a second press by whoever asked does not answer."""

    def __init__(
        self, app: Cabinet, title: str, words: str, yes: Choice, may_answer: Callable[[int | None], bool]
    ) -> None:
        super().__init__(app, title, words, [(_("No"), lambda: None), yes])
        self._may_answer = may_answer  # From the pad that was pressed.

    def press(self, press: Press) -> None:
        if press.intent is Intent.CONFIRM and self.focus.index and not self._may_answer(press.pad):
            self.app.sound(Effect.REFUSE)
            self.app.toasts.tell(_("They must answer with their own pad."))
        else:
            super().press(press)


class ConsentOfAnother(Consent):
    """They have to look at the screen, and a blurred hand can still be told by its colours."""

    def draw(self, canvas: Canvas) -> None:
        self.draw_backdrop(canvas)
        super().draw(canvas)
