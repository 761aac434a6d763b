import json
import re
import signal
import subprocess
import sys
import time
from collections import Counter
from itertools import permutations
from random import Random
from xml.etree import ElementTree

import pygame
import pytest

from game.match import Match
from game.storage.records import Record, read_record, record_text
from tests.game.tables import rulebook
from tools.balance.dealing import fitted
from tools.balance.estimates import Difference, Ratio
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


def records_in(folder):
    return [Match.from_record(read_record(path)) for path in sorted(folder.glob("*.toml"))]


def test_a_held_card_is_kept_by_the_first_opponent_in_every_seat(simulate, tmp_path):
    report = simulate(
        "rice", "--bots", "easy,random", "--games", 6, "--hold", "Herder", "--records", tmp_path
    )
    matches = records_in(tmp_path)
    assert [match.state.scoring_cards[match.seats.index("easy")][0] for match in matches] == ["herder"] * 6
    (herder,) = (card for card in report["cards"] if card["id"] == report["hold"])
    assert (herder["uses"], herder["win_rate"]) == (6, report["bots"][0]["win_rate"])


def test_a_comparison_finds_just_what_the_mod_changes(simulate, mod):
    gift = mod(
        "rice", "change card herder { at game_end { score 7 } }\nrule gift { at game_end { score 2 } }"
    )
    words = ("rice", "--bots", "random", "--games", 8, "--hold", "herder")
    report, plain = simulate(*words, "--mod", gift, "--compare"), simulate(*words)
    compared = report.pop("compare")
    assert report == simulate(*words, "--mod", gift)
    assert [bot["score"]["without"] for bot in compared["bots"]] == [
        bot["mean_score"] for bot in plain["bots"]
    ]
    # The luck of the deal cancels out, to the last point.
    assert compared["bots"][1]["score"]["difference"] == pytest.approx(
        {"mean": 2, "low": 2, "high": 2}, abs=1e-4
    )
    assert next(card for card in compared["cards"] if card["id"] == "herder")["points"]["with"] == 7


def test_a_mods_own_card_is_compared_on_the_same_deals_without_it(run, tmp_path):
    card = next(card for card in rulebook("rice", "festival.rules").deck if card not in rulebook("rice").deck)
    words = ("--bots", "random", "--games", 4, "--jobs", 1, "--hold", card, "--records", tmp_path)
    code, out, _ = run("simulate", "rice", "--mod", "festival", "--compare", *words)
    assert code == 0 and re.search(r"Opponent 1 \(random\): score .* \(.* to .*\)", out)
    pairs = list(zip(records_in(tmp_path), records_in(tmp_path / "without"), strict=True))
    assert len(pairs) == 4
    for modded, plain in pairs:
        moved = sum(one != other for one, other in zip(modded.deals[0], plain.deals[0], strict=False))
        assert moved <= len(modded.deals[0]) - len(plain.deals[0])


def test_a_deal_fitted_to_another_deck_is_a_fair_shuffle():
    chance = Random(0)
    orders = Counter(fitted(chance.sample("aabxy", 5), "abc", chance) for _ in range(6000))
    assert set(orders) == set(permutations("abc"))
    assert all(900 < count < 1100 for count in orders.values())


def test_the_interval_of_a_difference_holds_the_truth_19_times_in_20():
    chance, held = Random(0), 0
    for _ in range(600):
        difference = Difference()
        for _ in range(40):
            luck, uses, other_uses = chance.gauss(0, 5), chance.randint(1, 3), chance.randint(1, 3)
            difference.add_pair(uses * (luck + chance.gauss(2, 1)), uses, other_uses * luck, other_uses)
        held += difference.as_change().difference.low <= 2 <= difference.as_change().difference.high
    assert 555 <= held <= 585


@pytest.mark.parametrize(("game", "draws"), [("rice", 1), ("cup", 2)])
def test_rules_and_twists_have_rows(simulate, mod, game, draws):
    event = {"rice": "game_end", "cup": "bet_settled"}[game]
    twists = "".join(f"twist {name} {{ at {event} {{ score 3 }} }}\n" for name in ("wet", "dry"))
    gift = {"rice": "score 2", "cup": "for one in players { score 2 to one }"}[game]
    rules = f"{twists}rule gift {{ at game_end {{ {gift} }} }}\n" + "set rounds = 2" * (game == "cup")
    report = simulate(game, "--bots", "random,random", "--games", 10, "--mod", mod(game, rules))
    gift = report["rules"][-1]
    assert (gift["id"], gift["uses"], gift["points"]["mean"], gift["win_rate"]) == ("gift", 20, 2, None)
    assert sum(twist["uses"] for twist in report["twists"]) == 10 * draws
    assert all(twist["points"]["mean"] > 0 and twist["outlier"] is None for twist in report["twists"])


@pytest.mark.skipif(sys.platform != "linux", reason="it needs signals")
@pytest.mark.parametrize("ending", ["SIGKILL", "SIGTERM"])
def test_a_killed_simulation_leaves_no_workers(tmp_path, ending):
    words = ["rice", "--bots", "random", "--games", "20000", "--jobs", "2", "--records", tmp_path]
    with subprocess.Popen(
        [sys.executable, "-m", "tools", "simulate", *words], stdout=subprocess.PIPE
    ) as process:
        while not any(tmp_path.glob("*.toml")) and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(getattr(signal, ending))
        # Each worker holds this pipe open for as long as it lives.
        assert process.communicate(timeout=60)[0] == b""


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
        ("simulate rice --hold herdr", 1, "did you mean `herder`"),
        ("simulate cup --hold spain", 2, "cup has none"),
        ("simulate rice --compare", 2, "needs a --mod"),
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
