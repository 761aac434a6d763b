"""Variants, names, twists and challenges, from the set-up screen to the replay."""

import pytest

from game.games import GAMES
from game.match import Match
from game.mods.loading import on_base
from game.mods.variants import variants
from game.protocols import RulesFile
from game.storage.home import Home
from scenes import destinations as to
from scenes.games import FRONTS
from scenes.input.intents import Intent
from scenes.menus.language import LanguageMenu
from scenes.menus.title import Title
from scenes.names import seated
from scenes.table.journal import Journal
from scenes.table.results import Results
from tests.driver import Driver
from tests.scenes.turns import await_turn
from tests.storage.playing import play_on
from tools.cabinet import run_cabinet

CHALLENGE = """game rice
counter streak { name "Streak" }
counter secret { }
thing ducks { letter D
  name "Ducks" }
twist tailwind {
  name "Tailwind"
  at card_laid {
    set me.streak = me.streak + 1
    set me.secret = 7
    score 1
  }
}
challenge trial {
  name "The trial"
  seats [human, easy]
  seed 7
  star me.score >= 3
  star me.score >= 1000
}
"""


@pytest.fixture
def game():
    with Driver(proofread=True, effort=5, tutorials_offered=list(GAMES)) as game:
        yield game


def whole_page(game):
    texts = set()
    for intent in (Intent.ZOOM_IN, Intent.ZOOM_OUT):
        while True:
            offset = game.scene.column.offset
            texts.update(game.texts())
            game.press(intent)
            if game.scene.column.offset == offset:
                break
    return texts


@pytest.mark.parametrize("name", GAMES)
def test_each_variant_is_offered_played_and_remembered(game, name):
    shipped = variants(game.app.home, name)
    assert len(shipped) == 2
    game.open(to.SetUp(name))
    for place in range(2):
        box = [widget for widget in game.scene.focus.widgets if hasattr(widget, "description")][place]
        game.click(box.rect.center)
        assert box.description in game.texts()
    game.choose("Start")
    rulebook = game.scene.match.rulebook
    assert all(any(mod.owns(file.name) for file in rulebook.files) for mod in shipped)
    await_turn(game, game.scene)
    assert rulebook.entry("twist", game.scene.view.twists[0]).name("en") in game.texts()
    game.app.home.close()
    assert sorted(Home().settings.variants[name]) == sorted(mod.name for mod in shipped)


def test_a_name_is_entered_by_picking_keys_and_stays_with_its_game(game):
    game.open(to.SetUp("rice"))
    game.choose("Name")
    for label in ("A", "N", "N", "OK"):
        game.choose(label) if label == "OK" else game.click_on(label)
    game.choose("Start")
    assert game.scene.name(0) == "Ann"
    game.app.settings.names = ["Bo"]
    assert game.open(to.Table(game.app.home.saves.load("rice"))).name(0) == "Ann"


@pytest.mark.parametrize("name", GAMES)
def test_the_characters_shown_at_set_up_are_those_who_sit(game, name):
    game.open(to.SetUp(name))
    shown = game.texts()
    game.choose("Start")
    assert all(player.character and player.name in shown for player in game.scene.players[1:])


@pytest.mark.parametrize("name", GAMES)
def test_every_character_gets_a_turn_and_no_two_at_a_table_share_a_name(name):
    cast = FRONTS[name].cast
    for level in ("easy", "normal", "hard"):
        assert 3 <= len(cast[level]) <= 6
        assert {seated(cast, [level], seed, ())[0].character for seed in range(6)} == set(cast[level])
        assert len({player.name for player in seated(cast, [level] * 6, 1, ())}) == 6
    assert [player.name for player in seated(cast, ["human"] * 3, 1, ["Bo", "", "Bo"])] == [
        "Bo 1",
        "Player 2",
        "Bo 3",
    ]


def test_a_challenge_fixes_the_table_shows_its_goals_and_gives_its_stars(game, tmp_path):
    (tmp_path / "trial.rules").write_text(CHALLENGE)
    game.app.extra_mods = [str(tmp_path / "trial.rules")]
    game.app.settings.seats["rice"] = ["hard", "human"]
    game.open(to.SetUp("rice"))
    game.tab_to("Seat 2")
    game.press(Intent.CONFIRM)
    assert "challenge fixes" in game.app.toasts.showing
    game.choose("Start")
    table = game.scene
    goals = table.match.rulebook.challenge.goals("en")
    assert (table.match.seats, table.match.seed) == (("human", "easy"), 7)
    while await_turn(game, table):
        if len(table.match.steps) < 6:
            assert {*goals, "Tailwind"} <= set(game.texts())
        table.play(table.view.legal[0])
        table.skip()
    assert isinstance(game.scene, Results)
    game.settle()
    rows = game.scene.focus.columns[0].rows
    assert [(row.words, row.earned) for row in rows if hasattr(row, "earned")] == [
        (goals[0], True),
        (goals[1], False),
    ]
    game.choose("Retry")
    assert game.scene.match.deals == table.match.deals and game.scene.match.aids == {"retry"}


def test_the_journal_tells_of_the_new_words(game):
    match = play_on(Match.begin(on_base("rice", [RulesFile("trial.rules", CHALLENGE)]), ()), 10)
    table = game.open(to.Table(match))
    await_turn(game, table)
    game.click(table.notices.rect.center)
    assert isinstance(game.scene, Journal)
    assert {
        "The trial",
        "Twists in force",
        "Tailwind",
        "Counters",
        "Streak",
        "Things",
        "Ducks",
    } <= whole_page(game)
    game.press(Intent.RIGHT)
    log = " ".join(whole_page(game))
    assert "Twists in force: Tailwind" in log and "Streak goes from 1 to 2" in log and "secret" not in log


def test_the_first_start_asks_for_the_language_and_the_second_does_not(monkeypatch):
    seen = []

    def run(app, until=None):
        game = Driver.__new__(Driver)
        game.app = app
        seen.append(type(game.scene))
        if isinstance(game.scene, LanguageMenu):
            game.press(Intent.RIGHT, Intent.CONFIRM)
        assert isinstance(game.scene, Title) and game.widget("設定")

    monkeypatch.setattr("scenes.app.App.run", run)
    assert [run_cabinet(size=(640, 480)) for _start in range(2)] == [0, 0]
    assert seen == [LanguageMenu, Title]
