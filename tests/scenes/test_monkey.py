"""Whatever is pressed, in whatever order, the game stands and what it saves can be read again."""

import random

import pygame
import pytest

from game.match import Match
from game.mods.loading import for_play
from game.storage.home import Home
from scenes import destinations as to
from scenes.input.intents import Intent
from tests.driver import Driver

SIZES = [(480, 320), (640, 480), (720, 720), (1000, 520)]
TABLES = [
    ("rice", ["human", "easy"]),
    ("rice", ["human", "human"]),
    ("cup", ["easy", "human", "random"]),
    ("cup", ["human", "human", "easy", "human", "easy", "easy"]),
]


def mash(game, chance):
    canvas, roll = game.app.canvas, chance.random()
    at = chance.uniform(0, canvas.width), chance.uniform(0, canvas.height)
    if roll < 0.35:
        game.press(Intent.CONFIRM)
    elif roll < 0.7:
        game.press(chance.choice(list(Intent)))
    elif roll < 0.88:
        game.click(at, chance.choice([pygame.BUTTON_LEFT] * 5 + [pygame.BUTTON_RIGHT]))
    elif roll < 0.91:
        game.wheel(chance.choice([-2, 1]))
    elif roll < 0.915:
        game.app.window.resize(chance.choice(SIZES))
    else:
        game.wait(chance.uniform(0.1, 1.5), dt=0.1)
    if game.app.running:
        game.step(draw=roll * 100 % 1 < 0.2)


def rampage(seed, presses):
    chance, moves = random.Random(seed), 0
    mods = ["festival", "side_bets"][: seed // len(TABLES) % 3]
    with Driver(mods=mods, effort=5) as game:
        for press in range(presses):
            if not game.app.running:
                break
            if press % 250 == 0:
                name, seats = TABLES[seed % len(TABLES)]
                match = Match.new(for_play(game.app.home, name, (), len(seats)), seats, seed + press)
                game.app.stack.restart(to.Table(match))
            mash(game, chance)
            moves = max(moves, len(match.steps))
    return moves


@pytest.mark.parametrize("seed", range(len(TABLES)))
def test_random_input_never_breaks_the_game(monkeypatch, seed):
    monkeypatch.setattr("scenes.modding.mods.show_folder", lambda app, folder: None)
    assert rampage(seed, 300) > 2
    home = Home()
    assert home.saves.load(TABLES[seed][0]) or home.saves.open(home.saves.replays()[0])
    assert list(home.notices) == []
