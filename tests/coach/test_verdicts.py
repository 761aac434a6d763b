"""`twofields review`, and what its verdicts promise."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from game import bots
from game.games import GAMES
from game.match import Match
from game.moves import Move, parse_move
from game.review import Review, leads
from game.storage.records import read_record, record_text
from tests.game.tables import rulebook
from tests.storage.playing import new_match, play_on
from tests.third import tiny
from tools.bench.endgame import solved
from tools.cli import main

OLD = Path(__file__).parents[1] / "storage/format-1"


@pytest.fixture(autouse=True)
def less_work(monkeypatch):
    """No promise here hangs on how long it thinks."""
    monkeypatch.setattr("game.bots.rice.judging._WORK_A_GAME", 140_000)
    monkeypatch.setattr("game.bots.rice.judging._YARDSTICK_DEALS", 2)
    monkeypatch.setattr("game.bots.cup.judging._WORK_A_GAME", 400_000)


def verdicts(match, seat, seed=0):
    return list(Review(match, seat, seed).judged())


def cut(match, moves, **changes):
    record = match.record()
    return Match.from_record(replace(record, moves=record.moves[:moves], **changes), match.rulebook)


@pytest.fixture
def run(capsys):
    def run(*words):
        return main(["review", *map(str, words)]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("path", sorted(OLD.glob("*/*.toml")), ids=lambda path: path.stem)
def test_every_move_of_an_old_record_gets_a_row(run, path):
    code, out, err = run(path, "--seat", 1, "--json")
    rows, moves = json.loads(out)["moves"], read_record(path).moves
    assert (code, err) == (0, "")
    assert [(row["number"], row["move"]) for row in rows] == [
        (number, str(move)) for number, move in enumerate(moves, 1) if move.seat == 0
    ]
    match = Match.from_record(read_record(path))
    for row in rows:
        legal = match.state_at(row["number"] - 1).legal_moves(0)
        assert set(row) == {"number", "move", "best", "loss", "grade"} and parse_move(row["best"]) in legal
        assert row["loss"] >= 0 and (row["loss"] == 0) == (row["best"] == row["move"])
        assert (row["grade"] == "forced") == (len(legal) == 1)


@pytest.mark.parametrize(
    ("game", "mods", "moves"),
    [("rice", ("festival", "monsoon"), 22), ("cup", ("bookmaker", "knockout"), 28)],
)
def test_a_cut_record_gives_the_very_same_verdicts(game, mods, moves):
    match = play_on(new_match(game, 2, mods), moves)
    whole = verdicts(match, 1)
    assert any(each.loss for each in whole)
    assert verdicts(cut(match, whole[3].number), 1) == whole[:4]


@pytest.mark.parametrize(("game", "own", "moves"), [("rice", 11, 4), ("cup", 8, 6)])
def test_what_the_seat_cannot_see_changes_nothing(game, own, moves):
    """The first cards of the deal stay, and in rice the rival's hand is among the rest."""
    match = new_match(game, 4)
    for _ in range(moves):
        match.play(match.state.legal_moves(match.state.to_act[0])[-1])
    first = match.deals[0]
    other = cut(match, moves, deals=((*first[:own], *reversed(first[own:])), *match.deals[1:]), seed=99)
    assert other.deals != match.deals and any(each.loss for each in verdicts(match, 0))
    assert verdicts(other, 0) == verdicts(match, 0)


@pytest.mark.parametrize(("game", "moves"), [("rice", 17), ("cup", 16)])
def test_the_best_move_loses_nothing_when_it_is_made(game, moves):
    match = play_on(new_match(game, 3), moves)
    worst = max(verdicts(match, 0), key=lambda each: each.loss)
    again = cut(match, worst.number - 1)
    again.play(worst.best)
    assert worst.loss > 0 and verdicts(again, 0)[-1] == (worst.number, worst.best, worst.best, 0, "best")


def test_the_last_two_picks_of_rice_are_exact():
    match = play_on(new_match("rice"))
    for number in len(match.steps) - 1, len(match.steps):
        before, (move, _events, after) = match.state_at(number - 1), match.steps[number - 1]
        verdict = verdicts(match, move.seat)[-1]
        assert verdict.loss == solved(before, move.seat) - solved(after, move.seat)
        assert solved(before.play(verdict.best)[0], move.seat) == solved(before, move.seat)


def test_the_last_move_is_exact_under_a_rule_that_no_opponent_hopes_for():
    book = rulebook("rice", "rule odd { at game_end { score 1000 * (count(me.paddies) % 2) } }")
    match = play_on(Match.new(book, ["human"] * 2, 5), seed=5)
    before, seat = match.state_at(len(match.steps) - 1), match.steps[-1].move.seat
    ends = [before.play(move)[0].scores for move in before.legal_moves(seat)]
    most = max(scores[seat] - scores[1 - seat] for scores in ends)
    assert verdicts(match, seat)[-1].loss == most - leads(match, seat)[-1]


def test_a_lucky_bet_is_still_a_bad_one():
    # Seat 1 knows of three cards of Italy, which must then win, and backs Germany.
    book = rulebook("cup", "set rounds = 1\nset hand_size = 3")
    rest = [*book.deck]
    for _ in range(3):
        rest.remove("italy")
    match = Match(book, ["human"] * 4, [["italy"] * 3 + rest])
    for seat in range(4):
        match.play(match.state.legal_moves(seat)[0])
    match.play(Move(0, "do", "bet_2000"))
    match.play(Move(0, "on", "germany"))
    assert verdicts(match, 0)[-1][2:] == (Move(0, "on", "italy"), 2000 * 3 + 2000, "blunder")

    # Here Germany has no card in sight, and wins all the same.
    book = rulebook("cup", "set rounds = 1")
    seen = ["argentina", "argentina", "germany", "germany", "germany", "germany", "argentina", "germany"]
    rest = [*book.deck]
    for card in seen:
        rest.remove(card)
    match = Match(book, ["human"] * 4, [seen + rest])
    for move in "1 hand_on argentina", "2 hand_on germany", "3 hand_on germany", "4 hand_on argentina":
        match.play(parse_move(move))
    match.play(Move(0, "do", "bet_2000"))
    match.play(Move(0, "on", "germany"))
    while not match.over:
        match.play(match.state.legal_moves(match.state.to_act[0])[0])
    verdict = verdicts(match, 0)[2]
    assert match.state.scores[0] > 0 and (verdict.best.subject, verdict.grade) == ("argentina", "blunder")


@pytest.mark.parametrize(("behind", "faulted"), [(0, True), (20_000, False)])
def test_a_long_shot_is_no_fault_when_nothing_else_can_win(behind, faulted):
    gamble = (
        "stake 4000\nignore payout\nat bet_settled { score if winner == netherlands then 30000 else -20000 }"
    )
    handicap = f"at round_start {{ for p in players where p.seat == 1 {{ score -{behind} to p }} }}"
    mod = f"set rounds = 1\naction gamble {{\n{gamble}\n}}\nrule handicap {{ {handicap} }}"
    mod += "".join(f"\nremove action bet_{thousands}000" for thousands in (1, 2, 3, 4))
    book = rulebook("cup", mod)
    match = play_on(Match(book, ["human"] * 4, [book.deck]), 4)
    assert (bots.choose("hard", match.state.view(0), 0).subject == "pass") == faulted
    match.play(Move(0, "do", "gamble"))
    assert (verdicts(match, 0)[-1].loss > 0) == faulted


def test_a_sure_loss_in_cup_is_exact_however_small():
    book = rulebook("cup", "action tip {\nchoose gain from [1, 2, 7]\nscore gain\nreveal\n}")
    match = play_on(Match.new(book, ["human"] * 4, 1), 4)
    match.play(Move(0, "do", "tip"))
    match.play(Move(0, "choose", "2"))
    assert verdicts(match, 0)[-1][2:] == (Move(0, "choose", "7"), 5, "good")


def test_grades_follow_the_size_of_a_mods_points():
    def grades(mod):
        match = Match.new(rulebook("cup", mod), ["human"] * 4, 1)
        chance = Random(1)
        while not match.over:
            match.play(chance.choice(match.state.legal_moves(match.state.to_act[0])))
        return [each.grade for each in verdicts(match, 0)]

    small = "set rounds = 1\nset chips = [{0}]\naction plain {{\nstake {0}\nreveal\n}}"
    small += "".join(f"\nremove action bet_{thousands}000" for thousands in (1, 2, 3, 4))
    assert grades(small.format(200)) == grades(small.format(200_000))


def test_a_game_with_no_judge_is_played_out(monkeypatch):
    monkeypatch.setitem(GAMES, "tiny", tiny.__name__)
    match = new_match("tiny")
    match.play(min(match.state.legal_moves(0), key=lambda move: match.state.play(move)[0].scores[0]))
    (verdict,) = verdicts(match, 0)
    assert verdict.loss > 0 and verdict.best != verdict.move


def test_the_table_and_the_errors(run, tmp_path):
    path = tmp_path / "game.toml"
    path.write_text(record_text(play_on(new_match("cup"), 12).record()))
    code, out, _err = run(path, "--seat", 1)
    assert code == 0 and out.startswith("No.") and "Seat 1 gave away" in out
    assert run(path, "--seat", 5) == (1, "", f"{path}: there is no seat 5; this game has seats 1 to 4\n")
    code, out, err = run(tmp_path / "none.toml", "--seat", 1)
    assert (code, out) == (1, "") and "none.toml" in err
    path.write_text(record_text(new_match("rice").record()))
    assert run(path, "--seat", 2, "--json")[:2] == (0, '{"moves": []}\n')
    assert run(path, "--seat", 2)[:2] == (0, "Seat 2 has made no move.\n")
