"""People who play rice through real SDL events. They read the screen's state, and change it only by input."""

import pygame

from game.match import Match
from game.mods.loading import on_base
from game.protocols import RulesFile
from scenes.input.intents import Intent
from scenes.rice.cursor import centre
from scenes.rice.table import RiceTable
from scenes.table.role import Role
from tests.scenes import turns
from tests.scenes.turns import tap

ADOPTING = "rule open_door {\n at dry_pick { if pick < 3 { allow adopt } }\n}"
NEW_WORDS = """
thing ducks { letter D }
thing kites { letter K }
counter streak { name "Streak" }
counter secret { }
change card blessing { face {\n+ D +\n \\ /\n- + K\n / .\n+ D +\n \\ /\n- + -\n} }
twist fence {
  name "Fence"
  at laying { if any(s.column < -1 for s in card.land) { forbid } }
}
rule tithe {
  name "Tithe"
  at card_laid {
    set me.streak = me.streak + 1
    set me.secret = me.secret + 1
  }
  at card_given { score 1 + card.farmers to rival }
  at wet_end { score max(p.length for p in me.paths) }
}
"""
_BARE = "face {\n+ - +\n . .\n- + -\n . .\n+ - +\n . .\n- + -\n}"
_RIDGED = "face {\n+ - +\n \\ /\n- + -\n / \\\n+ - +\n \\ /\n- + -\n}"
# A card with no paths fits nowhere beside one with a path at every post, nor the other way round.
NOTHING_FITS = "".join(
    f"change card {card} {{\n{_RIDGED if number % 4 == 0 else _BARE}\n}}\n"
    for number, card in enumerate(on_base("rice", ()).deck)
)


def open_table(game, seats=("human", "easy"), seed=3, mod="", role=Role.PRACTICE, files=()):
    rulebook = on_base("rice", (*files, RulesFile("test.rules", f"game rice\n{mod}\n")))
    return game.open(RiceTable(game.app, Match.new(rulebook, seats, seed), role))


def best_move(table):
    """The move with the most points at once, and an adoption whenever one is allowed."""
    view = table.view
    return max(view.legal, key=lambda move: (move.verb == "adopt", view.preview(move).total))


def by_presses(press, table, move):
    """`press` takes an Intent, and may be a keyboard's or a pad's. Only a pad's buttons are used."""
    for _ in range(len(table.view.available) + 1):
        if table.top.piles.selected != move.subject:
            press(Intent.RIGHT)
    if move.verb == "adopt":
        press(Intent.ROTATE)
    if move.position:
        if not table.top.placing:
            press(Intent.CONFIRM)
        placing = table.top.placing
        for _ in range(3):
            if placing.position.turn != move.position.turn:
                press(Intent.ROTATE)
        for _ in placing.legal:
            if placing.position != move.position:
                press(Intent.NEXT)
    press(Intent.CONFIRM)


def by_keyboard(game, table, move):
    by_presses(game.press, table, move)


def place_of_card(table, card):
    return next(each.goal[:2] for each in table.top.piles.choice if each.card == card)


def place_of_position(table, position):
    return table.top.camera.to_screen(centre(position))


def by_mouse(game, table, move):
    game.settle()
    game.hover(place_of_card(table, move.subject))
    if move.verb == "adopt":
        game.click_bar(Intent.ROTATE)
        game.click_bar(Intent.CONFIRM)
        return
    game.click(place_of_card(table, move.subject))
    if move.position:
        game.settle()
        placing, middle = table.top.placing, place_of_position(table, move.position)
        for _ in range((move.position.turn - placing.position.turn) % 4):
            game.click(middle, button=3)
        # A star of another turn may lie at the very middle.
        for at in (middle + way for way in ((0, 0), (16, 0), (-16, 0), (0, 16), (0, -16))):
            game.hover(at)
            if placing.position == move.position and not placing.eyed:
                break
        game.click(at)


def drag(game, start, end):
    game.hover(start)
    game.post(pygame.MOUSEBUTTONDOWN, pos=game.app.canvas.pixels(start), button=pygame.BUTTON_LEFT)
    game.hover(end)
    game.post(pygame.MOUSEBUTTONUP, pos=game.app.canvas.pixels(end), button=pygame.BUTTON_LEFT)


def by_touch(game, table, move):
    def tap_bar(intent):
        tap(game, game.app.bar.place_of(intent, game.app.canvas, table).center)

    game.settle()
    tap(game, place_of_card(table, move.subject))
    if not move.position:
        tap(game, place_of_card(table, move.subject))
        return
    for _ in table.top.placing.legal:
        if table.top.placing.position != move.position:
            tap_bar(Intent.NEXT)
    game.settle()
    tap_bar(Intent.CONFIRM)


def play_until(game, table, done, make=by_keyboard, choose=best_move, lift=None):
    turns.play_until(game, table, done, make, choose, lift)


def play_to_the_end(game, table, make=by_keyboard, choose=best_move, lift=None):
    play_until(game, table, lambda: False, make, choose, lift)
