"""A Still replays what it drew before, so a state that it is not told of would stay on the screen."""

import pygame
import pytest

from game.match import Match
from game.mods.loading import for_command
from scenes.games import table_for
from scenes.input.intents import Intent
from scenes.table.role import Role
from sprites.proof import Proof
from tests.driver import Driver


def frame(game, afresh):
    canvas = game.app.canvas
    canvas.proof = Proof() if afresh else None  # Under a proofreader, every piece is drawn anew.
    game.app.draw()
    return pygame.image.tobytes(canvas.surface, "RGB")


@pytest.mark.parametrize("name", ["rice", "cup"])
@pytest.mark.parametrize("ahead", [False, True])
def test_every_frame_is_the_same_as_one_drawn_afresh(name, ahead, tmp_path):
    (tmp_path / "short.rules").write_text("game cup\nset rounds = 1")
    rulebook = for_command(name, [str(tmp_path / "short.rules")])
    match = Match.new(rulebook, ["human", *["easy"] * (rulebook.players - 1)], 3)
    with Driver((854, 480), effort=5) as game:
        table, turns = game.open(table_for(game.app, match, Role.PRACTICE)), 0
        while game.scene is table:
            if table.my_turn:
                game.press((Intent.RIGHT, Intent.HINT, Intent.CONFIRM)[turns % 3])
                turns += 1
            elif table.animator.held:
                game.wait(0.5, dt=0.1)
                game.press(Intent.CONFIRM)
            game.step(0.2)
            if ahead:
                game.app.pace.work_ahead(60)
            same = frame(game, afresh=False) == frame(game, afresh=True)
            assert same, f"after {len(match.steps)} moves"
        assert match.state.over
