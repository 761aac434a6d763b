import io

import pygame
import pytest

from game.match import Match
from game.mods.library import read_all
from game.mods.loading import for_play, on_base
from scenes.games import table_for
from scenes.input.intents import Intent
from sprites.rice.cards import ASPECT
from tests.driver import Driver
from tests.scenes.rice.playing import ADOPTING, best_move, open_table, play_to_the_end, play_until

LARGE_DECK = "set hand_size = 12\n" + "".join(
    f'card extra_{n} {{\nname "Keeper of the Lotus Pond"\nface of host\nat game_end {{ score {n + 1} }}\n}}\n'
    for n in range(10)
)


def proofread_a_game(game, table, turns=None):
    """Look at each turn at rest: choosing, reading a card, and about to score."""

    def look():
        game.settle()
        assert game.faults() == []
        piles = table.top.piles
        assert all(table.area.contains((each.pose[:2], (1, 1))) for each in piles.choice)

    def choose(_):
        move = best_move(table)
        if turns is None or len(table.match.steps) in turns:
            look()
            game.press(Intent.ROTATE if move.verb != "keep" else Intent.RIGHT)
            look()
            table.suggest(move)
            game.settle()
            assert game.faults() == []
            if move.verb != "keep" and move.verb != "give":
                game.press(Intent.BACK)
        return move

    play_to_the_end(game, table, choose=choose)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("size", [(480, 320), (640, 480), (720, 720), (854, 480), (1280, 800)], ids=str)
def test_all_text_fits_at_its_larger_size_with_the_sample_mods(size, language):
    with Driver(size, proofread=True, language=language, large_text=True, reduced_motion=True) as game:
        proofread_a_game(game, open_table(game, mod=ADOPTING, files=read_all(["festival", "free_paths"])))


def test_the_expansion_fits_the_smallest_screen_in_chinese():
    with Driver((480, 320), proofread=True, language="zh", reduced_motion=True) as game:
        proofread_a_game(game, open_table(game, mod="set twists = 2", files=read_all(["monsoon"])))


def test_hands_of_twelve_and_long_names_fit():
    with Driver(proofread=True, high_contrast=True, reduced_motion=True) as game:
        table = open_table(game, mod=LARGE_DECK)
        proofread_a_game(game, table, turns=(0, 2, 3, 26, 27))
        assert sum(table.match.state.picks) == 12


def test_nothing_moves_at_rest_with_reduced_motion():
    with Driver(reduced_motion=True) as game:
        table = open_table(game)
        play_until(game, table, lambda: table.view.scores[0])
        game.settle()
        game.app.draw()
        assert not any(game.step(draw=True) for _ in range(5))


@pytest.mark.parametrize("broken", [False, True])
def test_a_card_shows_the_picture_in_its_mods_folder_or_else_a_generated_one(broken):
    image, png = pygame.Surface((7, 30)), io.BytesIO()
    image.fill("#ff00ff")
    pygame.image.save(image, png, "picture.png")
    with Driver() as game:
        folder = game.app.home.folder / "mods" / "pink"
        (folder / "art").mkdir(parents=True)
        (folder / "art" / "pink.png").write_bytes(png.getvalue()[: 40 if broken else None])
        changes = (f'change card {card} {{ picture "art/pink.png" }}' for card in on_base("rice", ()).deck)
        (folder / "pink.rules").write_text("\n".join(("game rice", *changes)))
        game.app.settings.mods = ["pink"]
        match = Match.new(for_play(game.app.home, "rice"), ("human", "easy"), 3)
        table = game.open(table_for(game.app, match))

        def pink_in(rect):
            game.settle()
            game.app.draw()
            part = game.app.canvas.surface.subsurface(rect)
            return pygame.mask.from_threshold(part, "#ff00ff", (12, 12, 12)).count() > 200

        assert pink_in(table.top.layout.large(-1).rect(ASPECT)) != broken
        play_until(game, table, lambda: table.view.phase == "wet")
        assert [pink_in(rect) for _card, rect in table.top.kept_cards] == [not broken] * 2
