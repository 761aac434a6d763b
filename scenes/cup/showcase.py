"""A team, an action or a twist, for the Workshop."""

from pygame import FRect

from game.cup.rulebook import CupRulebook
from game.mods.pictures import picture_of
from game.protocols import Entry, Rulebook
from scenes.cup.kits import kit_of
from scenes.cup.words import key_of
from scenes.modding.showcase import Showcase
from scenes.scene import Cabinet
from sprites.canvas import Canvas
from sprites.cup import cards, flags, keys, signs
from sprites.widgets import Widget


def showcase(app: Cabinet, rulebook: Rulebook, entry: Entry) -> list[Widget]:
    assert isinstance(rulebook, CupRulebook)

    def paint_action(canvas: Canvas, rect: FRect) -> None:
        canvas.paste(keys.face(canvas, key, FRect(rect.topleft, (104, 96)), True, False), rect.topleft)

    def paint_twist(canvas: Canvas, rect: FRect) -> None:
        signs.emblem(
            canvas, signs.Banner("", picture=png), (rect.x + rect.height / 2, rect.centery), rect.height
        )

    def paint_team(canvas: Canvas, rect: FRect) -> None:
        width = rect.height * cards.WIDTH / cards.HEIGHT
        canvas.paste(cards.side(canvas, kit, width), rect.topleft)
        flag = flags.lying(canvas, kit, rect.height)
        canvas.blit(flag, (rect.x + width + 14 + rect.height / 2, rect.centery))

    if entry.kind == "action":
        key = key_of(rulebook, entry.id, app.extra_mods)
        return [Showcase(paint_action, 104)]
    if entry.kind == "team":
        kit = kit_of(rulebook, rulebook.teams[rulebook.order[entry.id]], app.extra_mods)
        return [Showcase(paint_team)]
    png = (
        picture_of(rulebook.entry(entry.kind, entry.id).picture, app.extra_mods)
        if entry.kind == "twist"
        else None
    )
    return [Showcase(paint_twist, 104)] if png else []
