"""Draws every scene in both languages at four sizes, and reads what is on it."""

import importlib
import pkgutil
import re
from pathlib import Path

import pytest

import scenes
from game import bots
from game.match import Match
from game.mods.library import find
from game.mods.loading import for_command, on_base
from game.progress import daily
from game.progress.keeping import keep
from game.protocols import RulesFile
from game.storage.notices import Notice, Trouble
from scenes import destinations as to
from scenes.games import table_for
from scenes.input.intents import Device, Intent
from scenes.menus.attract import Attract
from scenes.menus.bindings import Bindings
from scenes.menus.settings import SettingsMenu
from scenes.menus.setup import SetUp
from scenes.modding.faults import ModSetAside
from scenes.modding.mods import ModsScene
from scenes.replays.shelf import ReplaysScene
from scenes.rice.designer import Designer
from scenes.scene import Scene
from scenes.table.results import Results
from scenes.table.role import Role
from sprites import i18n
from sprites.i18n import _
from tests.driver import Driver
from tests.storage.playing import play_on

SIZES = [(640, 480), (1280, 800), (1920, 1080), (3840, 2160)]
# Names, and what is printed on keys, stay as they are in Chinese.
NAMES = re.compile(
    r"\b(TWO|FIELDS|English|Language|Ann|Enter|Esc|Tab|PgUp|PgDn|Corry Damey|Lilita One|Nunito|Noto Sans CJK"
    r"|SIL Open Font License|Two Fields|festival|free_paths|side_bets|zip|PDF|Letter)\b|\.rules|\S*[/\\]\S*"
)


CHALLENGE = """game rice
twist rain {
  name "Rain"
  name zh "下雨"
  at card_laid { score 1 }
}
challenge trial {
  name "The trial"
  name zh "考驗"
  seats [human, easy]
  star won
  star me.score >= 40
  star count(me.paddies) >= 6
}
"""


def untranslated(texts):
    return [f"untranslated: {text!r}" for text in texts if re.search("[A-Za-z]{3}", NAMES.sub("", text))]


def too_small(game):
    """On a screen under 640×480, Latin text may give way. Chinese only goes down to 12 px."""
    drawn = game.app.canvas.proof.on(game.app.canvas.surface)
    chinese, latin = (14, 12) if game.app.canvas.scale >= 1 else (12, 9)
    floors = ((each, chinese if re.search("[一-鿿]", each.text) else latin) for each in drawn)
    return [f"{each.pixels} px: {each.text!r}" for each, floor in floors if each.pixels < floor]


def played(game, seats, moves=None):
    match = Match.new(for_command(game), seats, 5)
    while not match.state.over and len(match.steps) != moves:
        match.play(bots.choose("easy", match.state.view(match.state.to_act[0]), len(match.steps)))
    return match


def menus(game):
    app = game.app
    yield game.scene
    for scene in (SetUp(app, "rice"), SetUp(app, "cup"), SettingsMenu(app), Bindings(app, Device.KEYBOARD)):
        yield game.open(scene)
    yield game.open(to.Page.CREDITS)
    yield game.open(to.Page.LANGUAGE)
    game.open(to.SetUp("rice"))
    game.choose(_("Name"))
    yield game.scene
    yield game.open(Attract(app, "rice"))


def tables(game):
    app = game.app
    for name, seats, moves in (("rice", ["human", "easy"], 10), ("cup", ["human", *["easy"] * 3], 12)):
        table = game.open(table_for(app, played(name, seats, moves), Role.PRACTICE))
        game.until(lambda table=table: table.my_turn)
        yield table
        for intent in (Intent.CONFIRM, Intent.HINT, Intent.MENU):
            game.press(intent)
            yield game.scene
        game.choose(_("Log and rules"))
        for _page in range(3):
            yield game.scene
            for intent in (Intent.ZOOM_IN, Intent.ZOOM_OUT, Intent.ZOOM_OUT):
                game.press(intent)
                yield game.scene
            game.press(Intent.RIGHT)
        tutorial = game.open(to.Tutorial(name))
        game.until(lambda tutorial=tutorial: tutorial.my_turn)
        yield tutorial
        match = played(name, seats)
        app.home.saves.save(match)
        yield game.open(Results(app, match, Role.PLAY))
        game.press(Intent.CONFIRM)
        yield game.scene
        game.press(Intent.CONFIRM)
        app.stack.restart()
    table = game.open(table_for(app, played("rice", ["human", "human"], 0), Role.PRACTICE))
    game.until(lambda: game.scene is not table)
    yield game.scene
    match = played("cup", ["human"] * 4, 4)
    for subject in ("bet_2000", "spain"):
        match.play(next(move for move in match.state.legal_moves(0) if move.subject == subject))
    table = game.open(table_for(app, match, Role.PRACTICE))
    game.until(lambda: game.scene is not table)
    game.press(Intent.UNDO)
    yield game.scene


def challenge(game):
    rulebook = on_base("rice", [RulesFile("festival", CHALLENGE)])
    table = game.open(to.Table(Match.begin(rulebook, (), people=["Ann"])))
    game.until(lambda: table.my_turn)
    yield table
    for asked in ("Restart", "Resign"):
        game.press(Intent.MENU)
        game.choose(_(asked))
        yield game.scene
        game.press(Intent.BACK)
        game.app.stack.restart(table)
    yield game.open(to.Results(play_on(table.match), Role.PLAY))


def progress(game):
    app = game.app
    for name in ("rice", "cup"):
        journey = game.open(to.Map(name))
        for _stop in journey.stops[:: 1 if app.canvas.scale <= 1 else 6]:
            yield journey
            game.press(Intent.RIGHT)
        for stage in journey.journey.stages[:1]:
            match = play_on(stage.begin(["Ann"]))
            match.aids = {"hint", "undo", "retry"}
            keep(app.home, match)
            yield game.open(to.Results(match, Role.PLAY))
            game.open(to.Map(name, stage.key))
            game.press(Intent.CONFIRM)
            yield game.scene
        keep(app.home, match := play_on(daily.begin(name, daily.today(), 12_345), 3))
        yield game.open(to.Daily(name))
        keep(app.home, play_on(match))
        yield game.open(to.Daily(name))
    game.open(to.Page.SCORES)
    for intent in [Intent.RIGHT] * 3 + [Intent.PEEK] + [Intent.RIGHT] * 4:
        yield game.scene
        game.press(intent)


def replays(game):
    yield game.open(ReplaysScene(game.app))
    game.press(Intent.CONFIRM)
    game.wait(1)
    game.press(Intent.CONFIRM)
    yield game.scene
    yield game.open(to.Review(play_on(Match.new(for_command("cup"), ["human", *["easy"] * 3], 3), 16)))
    game.press(Intent.CONFIRM)
    yield game.scene


def modding(game):
    app = game.app
    yield game.open(ModsScene(app))
    game.choose(_("Workshop"))
    yield game.scene
    for label in (_("Print"), "A4"):
        game.choose(label)
        yield game.scene
    game.press(Intent.BACK)
    game.choose(_("Try it"))
    game.wait(1)
    yield game.scene
    game.press(Intent.MENU)
    yield game.scene
    game.choose(_("Choose the deal"))
    yield game.scene
    rulebook = for_command("rice")
    yield game.open(Designer(app, find("festival"), rulebook, rulebook.entry("card", "host")))
    yield game.open(ModSetAside(app, Notice(Trouble.MOD_SET_ASIDE, Path("festival"), "1 + 2")))


def proofread(size, language, **settings):
    """The faults of every scene, and the kinds of scene that were seen."""
    faults, seen = [], set()
    with Driver(
        size, proofread=True, language=language, tutorials_offered=["rice", "cup"], **settings
    ) as game:
        for tour in (menus, tables, challenge, replays, progress, modding):
            for scene in tour(game):
                assert scene is game.scene
                game.wait(0.1 if scene.overlay else 2.5, dt=0.1)
                game.app.stack.skip()
                found = game.faults() + (untranslated(game.texts()) if language == "zh" else [])
                found += too_small(game)
                faults += [f"{type(scene).__name__}: {fault}" for fault in found]
                seen.update(type(scene).__mro__)
            game.app.stack.restart()
    return faults, seen


def every_kind_of_scene(kind=Scene):
    ours = [each for each in kind.__subclasses__() if each.__module__.startswith("scenes.")]
    return {kind}.union(*map(every_kind_of_scene, ours))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_scene_reads_cleanly(size, language):
    for module in pkgutil.walk_packages(scenes.__path__, "scenes."):
        importlib.import_module(module.name)
    faults, seen = proofread(size, language)
    assert faults == []
    assert every_kind_of_scene() - seen == set()


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("size", [(480, 320), (640, 480), (720, 720), (854, 480)], ids=str)
def test_small_screens_read_cleanly_with_larger_text(size, language):
    assert proofread(size, language, large_text=True, high_contrast=True)[0] == []


@pytest.mark.parametrize(
    ("translation", "fault"),
    [(None, "untranslated"), ("設定" * 20, "clipped"), ("\U00013000", "missing glyph")],
)
def test_a_bad_translation_is_caught(monkeypatch, translation, fault):
    monkeypatch.setitem(i18n.chinese(), "Settings", translation or "Settings")
    with Driver(proofread=True, language="zh") as game:
        assert [found for found in game.faults() + untranslated(game.texts()) if found.startswith(fault)]


def test_a_bad_layout_is_caught():
    with Driver(proofread=True) as game:
        game.widget("Mods").rect = game.widget("Replays").rect
        assert game.faults() == ["overlap: 'Replays' and 'Mods'"]
