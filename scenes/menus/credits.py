"""Whose games these are."""

from scenes.menus.message import Message
from scenes.scene import Cabinet
from sprites.i18n import _


def credits(app: Cabinet) -> Message:
    lines = (
        _(
            "Seasons of Rice is a game by Corry Damey. This is an unofficial adaptation,"
            " with our own cards and art."
        ),
        _(
            "One Night World Cup is a free game by the author of 一夜世足 v1.6."
            " Chips are points, and no money is involved."
        ),
        _("The fonts are Lilita One, Nunito and Noto Sans CJK, under the SIL Open Font License."),
    )
    return Message(app, _("Credits"), "\n\n".join(lines))
