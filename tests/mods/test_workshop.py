"""The face designer, and the sandbox's choices."""

import codecs
import re

import pytest

from game.errors import BadRules
from game.games import GAMES
from game.mods.library import find
from game.mods.loading import for_command, on_base
from game.mods.rewriting import redraw
from game.mods.sandbox import prepared, slots_of
from game.protocols import RulesFile
from game.rice.designing import drawing
from scenes.input.intents import Intent
from scenes.modding.mods import ModsScene
from scenes.modding.workshop import Workshop
from tests.driver import Driver
from tests.mods.making import card, put, zipped

DRAWN = """game rice  # 雙池
thing ducks { letter D }
counter streak { name "Streak" }
define paddy.rim = sum(s.paths for s in paddy.land)
twist long_banks { at paddy_closed { score paddy.rim / 4 } }
twist drought { at game_end { score -1 } }
card twin {
\tname "Twin Ponds"
\tface {  # my face
\t\t+ f +   # the top
\t\t \\ .
\t\t- + B
\t\t . \\
\t\t+ - +
\t\t \\ /
\t\t- + -
\t}
\tat game_end { score me.ducks + me.streak }
}"""
ROWS = ["+ F +", " \\ /", "D + -", " . \\", "+ - +", " \\ /", "- + -"]
REDRAWN = DRAWN.replace(" \\ .", " \\ /").replace("- + B", "D + -")


def face_of(id, *mods):
    return drawing(for_command("rice", mods).faces[id])


def workshop(game, name):
    return game.open(Workshop(game.app, find(name), []))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_BE, "utf-16-be"), (b"", "utf-16-le")],
)
def test_only_the_signs_that_changed_are_written(mods, line_end, mark, encoding):
    def saved(text):
        return mark + text.replace("\n", line_end).encode(encoding)

    path = put(mods / "ponds/more/a.rules", saved(DRAWN))
    redraw(find("ponds"), "rice", "card", "twin", "face", ROWS)
    assert path.read_bytes() == saved(REDRAWN)


@pytest.mark.parametrize(
    ("id", "line"),
    [
        ("twin", "card twin {\r\n  face of seedbed # as before\n  at game_end { score 1 }\r\n}"),
        ("host", "change card host { face of seedbed }"),
        ("host", "change card host { face { +-+ .. -+- .. +-+ .. -+- } }"),
        ("host", "# The end, with no new line"),
    ],
)
def test_a_face_that_was_copied_or_not_given_is_written_out(mods, id, line):
    path = put(mods / "ponds.rules", f"game rice\r\nthing ducks {{ letter D }}\r\n{line}")
    redraw(find("ponds"), "rice", "card", id, "face", ROWS)
    assert face_of(id, "ponds") == ROWS
    text = path.read_bytes().decode()
    assert re.findall("#[^\r\n]*", text) == re.findall("#[^\r\n]*", line)
    assert len(re.findall("[^\r]\n", text)) == len(re.findall("[^\r]\n", line))


def test_a_file_that_has_broken_meanwhile_is_left_alone(mods):
    path = put(mods / "ponds.rules", broken := DRAWN.replace("- + B", "- +"))
    with pytest.raises(BadRules, match="has a fault now"):
        redraw(find("ponds"), "rice", "card", "twin", "face", ROWS)
    assert path.read_text(encoding="utf-8") == broken


def test_a_face_is_drawn_and_saved_by_keys(mods):
    path = put(mods / "ponds.rules", DRAWN)
    with Driver(proofread=True) as game:
        workshop(game, "ponds")
        game.press(Intent.RIGHT, Intent.RIGHT, Intent.CONFIRM)
        before = game.texts()
        game.press(Intent.DOWN, Intent.RIGHT, Intent.CONFIRM)
        assert game.texts() != before and "Fits beside 18 of 18 cards" in game.texts()
        game.press(Intent.DOWN, Intent.ROTATE, Intent.ROTATE, Intent.CONFIRM)
        game.press(
            Intent.LEFT, Intent.ROTATE, Intent.CONFIRM, Intent.UP, Intent.CONFIRM, Intent.UNDO, Intent.BACK
        )
        assert path.read_text(encoding="utf-8") == DRAWN
        game.choose("Save")
        game.wait(0.6)
        assert drawing(game.scene.live.good.rulebooks["rice"].faces["twin"]) == ROWS
    assert path.read_text(encoding="utf-8") == REDRAWN


def test_a_face_is_drawn_by_pointer_in_a_copy_of_a_zip(mods):
    zipped(mods / "ponds.zip", {"a.rules": card("twin")})
    with Driver() as game:
        game.open(ModsScene(game.app))
        for label in ("Workshop", "Edit a copy", "Draw its face", "Clear"):
            game.click_on(label)
        for spot in game.scene.focus.widgets[:3]:
            game.click((spot.rect.centerx + 5, spot.rect.centery - 5))
        game.click_on("Save")
    assert face_of("twin", "ponds")[:4] == ["+ H +", " \\ /", "- + -", " . ."]
    assert (mods.parent / "set-aside/ponds.zip").is_file()


def test_the_sandbox_lays_the_card_and_takes_a_twist_and_a_hand(mods):
    put(mods / "ponds.rules", DRAWN)
    with Driver() as game:
        workshop(game, "ponds")
        game.press(Intent.DOWN, Intent.DOWN, Intent.CONFIRM)
        assert game.scene.table.view.twists == ("drought",)
        game.press(Intent.MENU)
        game.choose("Choose the deal")
        game.press(Intent.LEFT, Intent.DOWN, Intent.DOWN, Intent.DOWN, Intent.LEFT, Intent.MENU)
        view = game.scene.table.view
        assert view.twists == ("long_banks",) and "twin" in view.hands[0]
        game.press(Intent.MENU)
        game.choose("Leave")
        game.press(Intent.UP, Intent.UP, Intent.CONFIRM)
        assert game.scene.table.view.scoring_cards[0] == ("twin",)
        game.press(Intent.MENU)
        game.choose("Lay my card")
        assert "twin" in {move.subject for move in game.scene.table.view.legal if move.verb == "plant"}


@pytest.mark.parametrize("game", GAMES)
def test_each_hand_holds_what_was_wished_for(game):
    rulebook = on_base(game, [RulesFile("a.rules", f"game {game}\nset hand_size = 3")])
    wishes = dict(zip(slots_of(rulebook), rulebook.deck, strict=False))
    state = prepared(rulebook, wishes, 5).state
    for seat in range(rulebook.players):
        wished = [id for slot, id in wishes.items() if (slot.what, slot.seat) == ("hand", seat)]
        assert sorted(state.view(seat).hands[seat]) == sorted(wished)


def test_the_screens_and_explain_know_the_new_kinds(mods, run):
    put(mods / "ponds.rules", DRAWN + "\nchallenge dare {\nseats [human, hard]\nstar won\n}")
    headings = [line.partition(":")[0] for line in run("explain", "ponds")[1].splitlines() if line[0] != " "]
    kinds = ["counter streak", "thing ducks", "twist drought", "challenge dare", "define paddy.rim"]
    assert {f"rice {each}" for each in kinds} < set(headings)
    assert run("explain", "paddy.rim", "--mod", "ponds")[1].startswith("rice define paddy.rim: sum(")
    with Driver() as game:
        tiles = [getattr(row, "words", "") for row in game.open(ModsScene(game.app)).details.rows]
        assert {"New counter: Streak", "New challenge: dare", "New definition: paddy.rim"} < set(tiles)
        scene = workshop(game, "ponds")
        for _ in range(7):
            game.press(Intent.CONFIRM)
            game.app.draw()
            if game.scene is not scene:
                assert game.scene.table.match.seats == ("human", "hard")
                game.app.stack.pop()
            game.press(Intent.DOWN)


@pytest.mark.parametrize(("size", "language", "large"), [((480, 320), "zh", True), ((640, 480), "en", True)])
def test_no_text_is_clipped_or_hidden(mods, size, language, large):
    story = "A long story. " * 250 + "The end."
    put(
        mods / "ponds.rules",
        DRAWN.replace('name "Twin Ponds"', f'name "{"Twin Ponds " * 12}"\ntext "{story}"\ntext zh "{story}"'),
    )
    with Driver(size, proofread=True, language=language, large_text=large) as game:
        scene = game.open(ModsScene(game.app))
        assert story in [getattr(row, "more", "") for row in scene.details.rows]
        for presses in (
            "RIGHT CONFIRM",
            "RIGHT RIGHT CONFIRM",
            "PEEK",
            "BACK LEFT CONFIRM MENU",
            "DOWN DOWN CONFIRM DOWN",
        ):
            game.press(*(Intent[name] for name in presses.split()))
            assert game.faults() == []
