"""What one person may see of another's cards."""

import pygame

from scenes.input.intents import Intent
from scenes.table.consent import Consent
from tests.driver import Driver
from tests.scenes.cup.playing import backing, open_table, play_until


def asked_to_undo(seed):
    with Driver(proofread=True, speed=3, reduced_motion=True) as game:
        table = open_table(game, ("human", "human"), seed)
        play_until(game, table, lambda: bool(table.view.bets), choose=backing("bet_2000", "spain"))
        game.settle()
        assert "Player 2: Choose an action" in game.texts()
        game.press(Intent.UNDO)
        game.settle()
        assert isinstance(game.scene, Consent) and "I agree" in game.texts()
        return table.view.hand, pygame.image.tobytes(game.app.canvas.surface, "RGB")


def test_whoever_is_asked_about_an_undo_sees_nothing_of_the_other_s_hand():
    (hand, screen), (other_hand, other_screen) = asked_to_undo(3), asked_to_undo(4)
    assert hand != other_hand and len({screen, other_screen}) == 1
