"""Taking a person's turns at either table."""

import pygame

from scenes.input.intents import Intent
from scenes.table.cover import Cover


def tap(game, at):
    canvas = game.app.canvas
    for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
        game.post(kind, finger_id=1, x=at[0] / canvas.width, y=at[1] / canvas.height)


def await_turn(game, table):
    """Returns whether a person has a move to make. The table may be left instead, or covered."""
    while True:
        game.until(lambda: table.my_turn or table.animator.held or game.scene is not table)
        if game.scene is not table or not table.animator.held:
            break
        game.wait(0.5, dt=0.1)
        game.press(Intent.CONFIRM)
    return game.scene is table


def play_until(game, table, done, make, choose, lift=None):
    """Play until `done()` holds at a person's turn, or the table is left. `lift` takes a cover off."""
    while True:
        if await_turn(game, table):
            if done():
                return
            move, made = choose(table), len(table.match.steps)
            make(game, table, move)
            assert table.match.steps[made].move == move
        elif isinstance(game.scene, Cover):
            (lift or (lambda: game.press(Intent.CONFIRM)))()
        else:
            return
