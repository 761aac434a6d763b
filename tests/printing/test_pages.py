"""`twofields print`, judged by the PDF that it writes."""

import errno
import re
from collections import Counter
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path

import pytest
from pygame import FRect

from game.mods.loading import for_command
from tests.mods.making import put
from tests.printing.reading import read, sheets, squeezed
from tools.cli import main

STORY = " ".join(f"Line {number} of a story that goes on and on." for number in range(80))
WORDY = f"""game rice
title "Wordy"
author "Ann"
version "1.2"
card saga {{
  name "Saga"
  text "{STORY}"
  face of seedbed
  at game_end {{ score 1 }}
}}
card tale {{
  name "Tale \U0010fffd"
  text "{STORY[:700]}"
  picture "lost.png"
  face of host
  at game_end {{ score 1 }}
}}
set hand_size = 2
"""
TALLY = "counter tally { of player }\nrule count_up { at bet_settled { set me.tally = 1 } }\n"


def printed(out, *words):
    errors = StringIO()
    with redirect_stdout(StringIO()), redirect_stderr(errors):
        code = main(["print", *map(str, words), "--out", str(out)])
    return code, errors.getvalue()


def made(folders, *words):
    out = folders.mktemp("print") / "game.pdf"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TWOFIELDS_HOME", str(out.parent))
        assert printed(out, *words) == (0, "")
    return out


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return {
        "rice": made(tmp_path_factory, "rice", "--mod", "monsoon", "--paper", "letter", "--language", "zh"),
        "cup": made(tmp_path_factory, "cup", "--mod", "knockout", "--mod", "side_bets"),
    }


@pytest.fixture(scope="module")
def rice(files):
    return read(files["rice"])


@pytest.fixture(scope="module")
def cup(files):
    return read(files["cup"])


def test_the_paper_is_the_one_asked_for(rice, cup):
    assert all(page.size == pytest.approx((215.9, 279.4), abs=0.01) for page in rice)
    assert all(page.size == pytest.approx((210, 297), abs=0.01) for page in cup)


def test_cards_fit_their_sleeves_and_a_landscape_has_square_cells(rice, cup):
    def sizes(pages):
        return {(round(it.w, 1), round(it.h, 1)) for front, _ in sheets(pages) for it in front.pieces()}

    assert sizes(rice) == {(round(88 * 2 / 3, 1), 88)}
    assert sizes(cup) == {(63, 88), (26, 26)}


def test_the_marks_on_a_back_are_behind_those_on_its_front(rice, cup):
    for front, back in sheets(rice) + sheets(cup):
        turned = sorted(map(front.behind, front.pieces()), key=lambda it: (it.y, it.x))
        assert list(map(tuple, back.pieces())) == [pytest.approx(tuple(each), abs=0.03) for each in turned]


def test_each_scoring_side_is_behind_its_own_landscape(rice):
    rulebook = for_command("rice", ["monsoon"])
    words = {
        squeezed(entry.name("zh") + entry.text("zh")): entry
        for entry in rulebook.entries
        if entry.kind == "card"
    }
    found = []
    for front, back in sheets(rice):
        colour_at, pictures = front.photograph(), front.pictures()
        for place in front.pieces():
            text = back.text_in(front.behind(place))
            for entry in (entry for said, entry in words.items() if text.startswith(said)):
                found.append(entry.id)
                face, cell = rulebook.faces[entry.id], place.width / 2
                figures = [it for it, _ in pictures if abs(it.w - it.h) < 0.1 and place.contains(it)]
                corners = [((it.centerx - place.x) / cell, (it.centery - place.y) / cell) for it in figures]
                assert sorted((round(x), round(y)) for x, y in corners) == sorted(at for at, _ in face.things)
                for (x, y), _, _, path in face.diagonals:
                    middle = place.x + (x + 0.5) * cell, place.y + (y + 0.5) * cell
                    if not any(figure.collidepoint(middle) for figure in figures):
                        red, green, _ = colour_at(*middle)
                        assert (red > green) == path, (entry.id, x, y)
    assert found == list(rulebook.deck)


def test_every_square_has_one_shade_so_that_turned_cards_match(rice):
    front = sheets(rice)[0][0]
    colour_at, place = front.photograph(), front.pieces()[0]
    cell = place.width / 2
    squares = [(0.15, 1.02), (1.85, 1.02), (1.15, 2.02), (0.15, 2.97), (1.85, 2.97)]
    figures = [it for it, _ in front.pictures() if abs(it.w - it.h) < 0.1]
    places = [(place.x + x * cell, place.y + y * cell) for x, y in squares]
    shades = [colour_at(*at)[0] for at in places if not any(it.collidepoint(at) for it in figures)]
    assert len(shades) >= 3 and max(shades) - min(shades) < 15


def test_cup_has_every_card_chip_and_marker(cup):
    rulebook = for_command("cup", ["knockout", "side_bets"])
    sides = [
        (front.text_in(place), back.text_in(front.behind(place)))
        for front, back in sheets(cup)
        for place in front.pieces()
    ]
    fronts = Counter(front for front, _ in sides)
    for team in rulebook.teams:
        name = rulebook.entry("team", team.id).name("en")
        assert (
            sum(n for text, n in fronts.items() if name in text and f"Rank{team.rank}" in text) == team.cards
        )
    for value, count in Counter(rulebook.chips).items():
        assert fronts[str(value)] == count * rulebook.players
    assert fronts["Nobetting"] == fronts["Startstheround"] == 1
    twists = [rulebook.entry("twist", id) for id in rulebook.twists]
    assert [front for front, back in sides if back == "Twist"] == [
        squeezed(f"{twist.name('en')}{twist.text('en')}Twist·knockout") for twist in twists
    ]


def test_the_board_and_the_score_sheet_follow_the_mods(cup):
    board, sheet = (next(page.text for page in cup if page.text.startswith(it)) for it in ("Board", "Score"))
    assert "Brazil" in board and "×8" in board and "×1.5" in board
    assert "1234Total" in sheet and "Jackpot" in sheet and "reviewed" not in sheet


@pytest.mark.parametrize(
    ("game", "language", "mods", "credit"),
    [("rice", "zh", ["monsoon"], "CorryDamey"), ("cup", "en", ["knockout", "side_bets"], "一夜世足v1.6")],
)
def test_the_first_page_has_every_rule_and_the_credit(request, game, language, mods, credit):
    text = request.getfixturevalue(game)[0].text
    wanted = [it.text(language) for it in for_command(game, mods).entries if it.kind in ("rule", "action")]
    assert [words for words in (*wanted, credit, "TwoFields") if squeezed(words) not in text] == []


def test_art_is_sharp_and_words_are_within_a_printers_reach(rice, cup):
    for page in rice + cup:
        assert all(dpi >= 300 for _, dpi in page.pictures())
        reach = FRect((0, 0), page.size).inflate(-10, -10)
        assert all(map(reach.contains, page.letters()))
    assert sum(len(page.pictures()) for page in rice) > 200


def test_fonts_are_embedded_as_subsets(files):
    data = files["rice"].read_bytes()
    names = set(re.findall(rb"/FontName /(\S+)", data))
    assert len(names) == len(re.findall(rb"/FontFile\d", data)) == 3
    assert all(re.match(rb"[A-Z]{6}\+", name) for name in names)


def test_nothing_of_a_wordy_mod_is_lost_and_each_shortfall_is_told(tmp_path):
    gone = "".join(f"remove card {id}\n" for id in for_command("rice").deck[:6] if id != "seedbed")
    rules = "".join(
        f'rule r{n} {{\n text "Rule {n}. {STORY}"\n at game_end {{ score 1 }}\n}}\n' for n in range(5)
    )
    mod = put(tmp_path / "wordy.rules", WORDY + gone + rules)
    code, errors = printed(tmp_path / "new/wordy.pdf", "rice", "--mod", mod, "--mod", "side_bets")
    pages = read(tmp_path / "new/wordy.pdf")
    told = [
        "side_bets is not for this game",
        "lost.png",
        "U+10FFFD",
        "last pages: saga\n",
        "do not fit on one",
    ]
    assert code == 0 and [words for words in told if words not in errors] == []
    assert squeezed(STORY) in pages[-1].text
    cards = [back.text_in(place) for _, back in sheets(pages) for place in back.pieces()]
    assert any(squeezed(STORY[:700]) in card for card in cards)
    assert any(card.startswith("Saga") and "Longtexts" in card for card in cards)
    rules_pages = "".join(page.text for page in pages[:-1] if not page.pieces())
    assert rules_pages.count("Line79of") == 5 and "Wordy1.2,byAnn" in rules_pages


def test_a_rule_of_several_moments_and_a_nameless_counter_are_not_missed(tmp_path, monkeypatch):
    rule = 'rule ante {\n name "Ante"\n text "Flip, and bets cost 1."\n at round_start { flip }\n'
    mod = put(tmp_path / "ante.rules", f"game cup\n{rule} at bet_settled {{ score -1 }}\n}}\n{TALLY}")
    monkeypatch.setattr("scenes.printing.booklet.Booklet._pieces", lambda *_: None)
    assert printed(tmp_path / "ante.pdf", "cup", "--mod", mod) == (0, "")
    text, *_, sheet = (page.text for page in read(tmp_path / "ante.pdf"))
    assert "tallyStartsat0" in sheet
    assert "RulesAnteFlip," in text and text.count("Flip,") == 1


def test_a_broken_mod_leaves_the_old_file(tmp_path):
    out, mod = put(tmp_path / "out/game.pdf", "old"), put(tmp_path / "bad.rules", "game rice\ncard {")
    code, errors = printed(out, "rice", "--mod", mod)
    assert code == 1 and "bad.rules:2:" in errors and out.read_text() == "old"


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    def half(path, data):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    out = put(tmp_path / "out/game.pdf", "old")
    monkeypatch.setattr("scenes.printing.booklet.Booklet._pieces", lambda *_: None)
    monkeypatch.setattr(Path, "write_bytes", half)
    code, errors = printed(out, "cup")
    assert code == 1 and "game.pdf" in errors and "cannot write" in errors
    assert list(out.parent.iterdir()) == [out] and out.read_text() == "old"


@pytest.mark.parametrize(
    ("words", "said"),
    [(["chess"], "chess"), (["rice", "--paper", "a3"], "a3"), (["rice", "--out", "ponds.rules"], "must end")],
)
def test_bad_usage_is_named(capsys, words, said):
    with pytest.raises(SystemExit) as stop:
        main(["print", "--out", "game.pdf", *words])
    assert stop.value.code == 2 and said in capsys.readouterr().err
