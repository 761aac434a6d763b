"""The board stays readable, and looks finished, whatever the screen and the mods."""

from itertools import combinations, cycle

import pygame
import pytest

from game.mods.library import find
from scenes.input.intents import Intent
from sprites.cup import cards
from tests.driver import Driver
from tests.scenes.cup import playing
from tests.scenes.cup.playing import open_table, play_to_the_end, reach

SIZES = [(480, 320), (640, 480), (720, 720), (854, 480), (1280, 800)]


def team(id, name, chinese, cards, rank, pays):
    names = f'name "{name}"\n name zh "{chinese}"'
    return f"team {id} {{\n {names}\n cards {cards}\n rank {rank}\n pays {pays}\n}}\n"


def action(id, name, chinese, *steps):
    return "\n".join([f'action {id} {{\n name "{name}"\n name zh "{chinese}"', *steps, "}\n"])


# Ten teams, ten actions and hands of twelve.
CROWDED = "".join(
    [
        "set hand_size = 12\nset rounds = 1\n",
        team("bosnia", "Bosnia and Herzegovina", "波士尼亞與赫塞哥維納", 14, 7, 1250),
        team("japan", "Japan", "日本", 12, 8, 900),
        team("korea", "South Korea", "南韓", 12, 9, 25000),
        team("morocco", "Morocco", "摩洛哥", 14, 10, 75),
        action("scout", "Scout", "球探", "score -300", "draw", "reveal"),
        action(
            "double", "Double or nothing", "孤注一擲", "stake 1000", "stake 1000", "flip", *["reveal"] * 3
        ),
        action("lift", "Lift", "解除", "unban", *["reveal"] * 4),
        action("jackpot", "Jackpot", "頭獎", "score 123456789", "if me.hand > 1 { reveal }"),
        action("late", "Late", "晚到", "needs round > 2", "reveal"),
    ]
)
OVERFLOWING = "set rounds = 1\n" + "".join(
    team(f"t{n}", f"Team {n}", f"第{n}隊", 2, n + 7, 100)
    + action(f"a{n}", f"Act {n}", f"行動{n}", "stake 1000", "reveal")
    for n in range(20)
)


def faults_of_every_choice(game, table):
    faults = []
    for due, turns in (("hand_on", 0), ("do", table.match.rulebook.players), ("on", 0)):
        playing.play_until(
            game, table, lambda due=due, turns=turns: table.view.due == due and table.view.turns >= turns
        )
        for _ in table.choice.subjects(table.choice.row):
            game.press(Intent.RIGHT)
            game.settle()
            faults += game.faults()
        if due == "do":
            game.press(Intent.UP, Intent.UP)
            for _ in table.view.teams:
                game.press(Intent.RIGHT)
                faults += game.faults()
            game.press(Intent.CONFIRM)
            bet = next(move for move in table.view.legal if move.subject.startswith("bet"))
            playing.by_keyboard(game, table, bet)
    return sorted(set(faults))


@pytest.mark.parametrize(
    ("size", "language"), [*zip(SIZES, cycle(["en", "zh"])), ((640, 480), "en")], ids=str
)
def test_the_sample_mod_and_a_crowded_table_read_cleanly(size, language):
    with Driver(size, proofread=True, language=language, large_text=True, speed=3) as game:
        sample = open_table(game, files=find("side_bets").read(), mod="set hand_size = 3")
        assert faults_of_every_choice(game, sample) == []
        crowded = open_table(game, ["human", *["normal"] * 5], mod=CROWDED)
        game.app.settings.effort = 1
        assert not (crowded.board.layout.teams.turners or crowded.board.layout.keys.turners)
        assert faults_of_every_choice(game, crowded) == []


@pytest.mark.parametrize("make", [playing.by_keyboard, playing.by_mouse])
@pytest.mark.parametrize(("mod", "players"), [(CROWDED, 6), (OVERFLOWING, 2)], ids=["crowded", "paged"])
def test_a_full_table_can_be_played_to_the_end(mod, players, make):
    with Driver(speed=3) as game:
        table = open_table(game, ["human", *["random"] * (players - 1)], mod=mod)

        def draw_and_make(game, table, move):
            game.app.draw()
            make(game, table, move)

        play_to_the_end(game, table, draw_and_make)
        assert table.match.state.over


def test_paging_follows_the_cursor():
    with Driver(proofread=True, speed=3) as game:
        table = open_table(game, ("human", "easy"), mod=OVERFLOWING)
        reach(game, table, "do")
        assert "Act 19" not in game.texts()
        game.press(Intent.CONFIRM, Intent.LEFT)
        assert "Act 19" in game.texts()
        game.press(Intent.CONFIRM)
        playing.select_by_presses(game.press, table, "t19")
        assert "Team 19" in game.texts()
        assert game.faults() == []


def colours_on(surface):
    return {tuple(surface.get_at((x, y)))[:3] for x in range(surface.width) for y in range(surface.height)}


def test_a_teams_colours_and_flag_come_from_its_rules():
    mod = 'change team spain {\n colours ["#123456"]\n flag { row "#fe01dc" }\n}'
    with Driver() as game:
        kit = open_table(game, mod=mod).board.stall("spain").kit
        assert {(0x12, 0x34, 0x56), (0xFE, 0x01, 0xDC)} <= colours_on(cards.side(game.app.canvas, kit, 84))


def test_teams_with_no_art_get_flags_of_their_own():
    with Driver() as game:
        board = open_table(game, ["easy"] * 6, mod=CROWDED).board
        assert (
            len({board.stall(id).kit.cloth for id in ("bosnia", "japan", "korea", "morocco")} - {None}) == 4
        )


@pytest.mark.parametrize("whole", [True, False])
def test_a_mods_picture_is_on_its_card_and_a_damaged_one_does_no_harm(tmp_path, whole):
    folder = tmp_path / "mod"
    folder.mkdir()
    picture = pygame.Surface((40, 30))
    picture.fill((1, 254, 99))
    pygame.image.save(picture, folder / "owl.png")
    if not whole:
        (folder / "owl.png").write_bytes((folder / "owl.png").read_bytes()[:40])
    owls = 'game cup\nteam owls {\n name "Owls"\n cards 4\n rank 7\n pays 100\n picture "owl.png"\n}\n'
    (folder / "owls.rules").write_text(owls, encoding="utf-8")
    with Driver() as game:
        game.app.extra_mods = [str(folder)]
        kit = open_table(game, files=find(str(folder)).read()).board.stall("owls").kit
        game.app.draw()
        assert ((1, 254, 99) in colours_on(cards.side(game.app.canvas, kit, 84))) == whole


@pytest.mark.parametrize("cards", [2, 4, 12])
def test_every_team_in_a_hand_can_be_read_whether_or_not_it_is_being_chosen(cards):
    with Driver(proofread=True, speed=3) as game:
        table = open_table(game, ("human", "easy"), mod=f"set hand_size = {cards}")
        for due in ("hand_on", "do"):
            reach(game, table, due)
            game.settle()
            tops = [pile[-1] for pile in table.board.hands.piles(0)]
            assert {card.side.name for card in tops} == {
                table.named("team", team) for team in table.view.hand
            }
            names = [card.goal.rect(0.2).inflate(-card.goal.width * 0.12, 0) for card in tops]
            assert not any(one.colliderect(other) for one, other in combinations(names, 2))
            assert all(table.board.layout.spread.inflate(8, 0).contains(name) for name in names)
