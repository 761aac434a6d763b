import json
import re
import subprocess
import sys
from random import Random
from xml.etree import ElementTree

import pygame
import pytest

from game.match import Match
from game.storage.records import Record, read_record, record_text
from tests.game.tables import rulebook
from tools.balance.estimates import Ratio
from tools.cli import main
from tools.streams import guarded_streams
from tools.terminal import with_progress


@pytest.fixture
def run(capsys):
    def run(*words):
        try:
            code = main([str(word) for word in words])
        except SystemExit as leaving:
            code = leaving.code
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def simulate(run):
    def simulate(*words):
        code, out, err = run("simulate", "--json", "--jobs", 1, *words)
        assert (code, err) == (0, "")
        return json.loads(out) | {"seconds": None}

    return simulate


@pytest.fixture
def mod(tmp_path):
    def mod(game, text):
        (tmp_path / "mod.rules").write_text(f"game {game}\n{text}\n", encoding="utf-8")
        return tmp_path / "mod.rules"

    return mod


@pytest.fixture
def deal(tmp_path):
    deck = rulebook("rice").deck
    path = tmp_path / "deal.toml"
    path.write_text(
        record_text(Record("rice", (deck,))).replace("moves = []", f'moves = ["1 keep {deck[0]}"]')
    )
    return path


def test_a_hint_is_a_legal_move_and_repeats(run, deal):
    code, out, _ = run("hint", deal, "--seat", 2, "--bot", "normal", "--seed", 4, "--json")
    move = json.loads(out)["move"]
    assert code == 0
    assert move in map(str, Match.from_record(read_record(deal)).state.legal_moves(1))
    assert run("hint", deal, "--seat", 2, "--bot", "normal", "--seed", 4)[1] == f"{move}\n"


@pytest.mark.parametrize(
    ("seat", "cause"), [(1, "not the turn of seat 1"), (3, "no seat 3"), (0, "no seat 0")]
)
def test_a_hint_needs_a_seat_that_is_to_act(run, deal, seat, cause):
    code, out, err = run("hint", deal, "--seat", seat)
    assert (code, out) == (1, "")
    assert cause in err and "deal.toml" in err


@pytest.mark.parametrize("start_method", ["spawn", None])
def test_the_result_is_the_same_on_any_number_of_cores(simulate, start_method):
    words = ["cup", "--bots", "normal,easy,random", "--games", "5", "--seed", "7", "--mod", "side_bets"]
    script = (
        f"import multiprocessing, sys; multiprocessing.set_start_method({start_method!r}, force=True)\n"
        "from tools.cli import main; main(sys.argv[1:]); assert 'pygame' not in sys.modules"
    )
    command = [sys.executable, "-c", script, "simulate", *words, "--jobs", "3", "--json"]
    shared = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert shared | {"seconds": None} == simulate(*words) != simulate(*words, "--seed", 8)


def test_the_report_agrees_with_the_records(simulate, run, tmp_path):
    report = simulate("rice", "--bots", "easy,random", "--games", 10, "--records", tmp_path / "games")
    paths = sorted((tmp_path / "games").iterdir())
    matches = [Match.from_record(read_record(path)) for path in paths]
    assert [match.seats.index("easy") for match in matches] == [0, 1] * 5
    assert (report["games"], report["moves"]) == (10, sum(len(match.steps) for match in matches))
    for bot in report["bots"]:
        ends = [(match.state, match.seats.index(bot["name"])) for match in matches]
        assert bot["mean_score"] == pytest.approx(sum(state.scores[seat] for state, seat in ends) / 10)
        assert bot["wins"] == sum((seat in state.winners) / len(state.winners) for state, seat in ends)
    held = [card for match in matches for cards in match.state.scoring_cards for card in cards]
    assert all(card["uses"] == held.count(card["id"]) for card in report["cards"])
    assert "the game is over" in run("hint", paths[0], "--seat", 1)[2]


def test_every_point_of_cup_is_put_down_to_an_action(simulate):
    report = simulate("cup", "--bots", "random", "--games", 6, "--mod", "side_bets")
    by_action = {each["id"]: each["uses"] * each["points"]["mean"] for each in report["actions"]}
    by_team = sum(each["uses"] * each["points"]["mean"] for each in report["teams"])
    assert sum(by_action.values()) == pytest.approx(6 * sum(bot["mean_score"] for bot in report["bots"]))
    assert by_team == pytest.approx(sum(by_action.values()) - by_action["scout"])
    assert sum(team["win_rate"]["mean"] for team in report["teams"]) == pytest.approx(1, abs=1e-4)


def test_outliers_are_flagged(simulate, mod):
    cards = "change card host { at game_end { score 60 } }\nchange card herder { at game_end { score -60 } }"
    report = simulate("rice", "--bots", "random", "--games", 120, "--mod", mod("rice", cards))
    flags = {card["id"]: card["outlier"] for card in report["cards"]}
    assert (flags["host"], flags["herder"], flags["storyteller"]) == ("strong", "weak", None)
    never = mod("cup", "set rounds = 1\naction never {\nneeds round > 5\nflip\n}")
    assert (
        simulate("cup", "--bots", "random", "--games", 30, "--mod", never)["actions"][-1]["outlier"]
        == "unused"
    )


@pytest.mark.parametrize("interval", [Ratio.as_mean, Ratio.as_share])
def test_intervals_hold_the_truth_19_times_in_20_though_a_game_ties_its_uses_together(interval):
    chance, held = Random(0), 0
    for _ in range(1000):
        ratio = Ratio()
        for _ in range(60):
            uses = chance.randint(1, 6)
            ratio.add_game(uses * (chance.random() < 0.3), uses)
        held += interval(ratio).low <= 0.3 <= interval(ratio).high
    assert 925 <= held <= 975


@pytest.mark.parametrize("games", [1, 8])
def test_charts(run, mod, tmp_path, games):
    named = mod("cup", 'set rounds = 1\nchange team spain { name "<西班牙> & co" }')
    for name in ("new/chart.svg", "chart.PNG"):
        words = ("--bots", "easy", "--games", games, "--jobs", 1, "--mod", named, "--chart", tmp_path / name)
        code, out, _ = run("simulate", "cup", *words)
        assert code == 0 and re.search(r"^germany +\d+", out, re.MULTILINE)
    drawing = ElementTree.parse(tmp_path / "new/chart.svg").getroot()
    assert {"<西班牙> & co", "Bet 4000", "Rounds won"} <= {part.text for part in drawing}
    assert pygame.image.load(tmp_path / "chart.PNG").width == 1.5 * int(drawing.get("width"))


@pytest.mark.parametrize(
    ("words", "code", "cause"),
    [
        ("simulate rice --bots easy,clever", 2, "no opponent `clever`"),
        ("simulate rice --bots easy,easy,easy", 2, "3 opponents, but these rules are for 2"),
        ("simulate rice --games 0", 2, "from 1"),
        ("simulate rice --chart chart.gif", 2, ".png or .svg"),
        ("simulate rice --mod nowhere", 1, "nowhere"),
        ("simulate rice --bots random --games 1 --records FILE", 1, "cannot write this record"),
        ("simulate rice --bots random --games 1 --chart FILE/chart.svg", 1, "cannot write the chart"),
        ("bench speed", 2, "no measure `speed`"),
    ],
)
def test_bad_requests_are_explained(run, deal, words, code, cause):
    result = run(*(word.replace("FILE", str(deal)) for word in words.split()))
    assert result[0] == code and cause in result[2]


def test_a_rule_that_stops_a_game_is_named_and_the_record_is_kept(run, mod, tmp_path):
    runaway = mod("rice", "rule huge { at game_end { score 1000000000000 + 1000000000000 } }")
    words = ("--bots", "random", "--games", 2, "--jobs", 1, "--mod", runaway, "--records", tmp_path / "games")
    code, _, err = run("simulate", "rice", *words)
    assert code == 1 and "game 1, move 22" in err and "`huge`" in err
    assert len(read_record(tmp_path / "games/rice-1.toml").moves) == 21


def test_a_terminal_gets_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with guarded_streams():
        assert list(with_progress("abc", 3)) == ["a", "b", "c"]
    err = capsys.readouterr().err
    assert "] 0/3" in err and err.endswith(" \r")


def test_bench_gives_each_figure_beside_its_baseline(run, monkeypatch):
    """The plain rules are checked against the interpreter on the way. No time is asserted."""
    monkeypatch.setattr("tools.bench.measure.SECONDS", 0)
    monkeypatch.setitem(sys.modules, "open_spiel.python.games", None)
    code, out, err = run("bench", "scoring", "moves", "--json")
    report = json.loads(out)
    assert code == 0 and "pip install open_spiel" in err and list(report["skipped"]) == ["moves"]
    assert [figure["name"] for figure in report["figures"]] == ["rice, scoring", "cup, scoring"]
    assert all(figure["ratio"] == figure["value"] / figure["baseline"] for figure in report["figures"])
