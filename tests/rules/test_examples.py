import pytest

from game.examples import run_examples
from tests.game.tables import rulebook
from tests.rules.modding import load

RICE = "game rice\ncard pond {{\nface of host\nat paddy_closed {{ score paddy.size + pick }}\n"
RICE += "example {{\n{}\n}}\n}}"
CUP = "game cup\naction swap {{\nstake 1000\nreveal\nexample {{\n{}\n}}\n}}"


@pytest.mark.parametrize(
    "table", [("rice",), ("cup",), ("rice", "festival.rules"), ("cup", "side_bets.rules")], ids=str
)
def test_all_that_ships_has_a_passing_example_and_no_warning(table):
    book = rulebook(*table)
    file = book.files[-1].name
    outcomes = run_examples(book, {file})
    assert [outcome.faults for outcome in outcomes if not outcome.passed] == []
    assert {o.id for o in outcomes} == {e.id for e in book.entries if e.behaviour and file in e.files}
    assert book.warnings == []


@pytest.mark.parametrize(
    ("mod", "lines", "report"),
    [
        (RICE, "given paddy.size = 3\ngiven pick = 2\nexpect points == 5 and total == 9", ""),
        (
            RICE,
            "given paddy.houses = 1\nexpect points == 1",
            "7:8: error: an example of card `pond` fails: `points` is 2",
        ),
        (RICE, "given paddy.farmer = 1\nexpect true", "did you mean `paddy.farmers`?"),
        (RICE, "given me.paddies = [paddy(sqares = 2)]\nexpect true", "did you mean `squares`?"),
        (RICE, "given paddy.size = 1\ngiven paddy.houses = 1\nexpect true", "plus its houses"),
        (RICE, "given paddy.farmers = 2\ngiven me.farmers = 1\nexpect true", "do not add up to 1"),
        (RICE, "given me.closed.farmers = 2\nexpect me.farmers == 2 and count(me.paddies) == 2", ""),
        (CUP, "given me.hand = 1\ngiven me.staked = 5000\nexpect me.hand == 0 and me.staked == 6000", ""),
        (CUP, "given me.chips = 3\nexpect not offered", ""),
        (CUP, "given me.staked = 5\nexpect true", "your chips do not fit"),
        (RICE, "given paddy.size = 2", "this example expects nothing"),
        (RICE, "expect 3", "`expect` needs a true-or-false test"),
        (RICE, "when game_ned\nexpect true", "did you mean `game_end`?"),
        (RICE, "expcet true", "did you mean `expect`?"),
        (
            CUP,
            "given hand = [italy]\ngiven choices = [spain]\nexpect italy.shown == 1 and me.staked == 1000",
            "",
        ),
        (CUP, "given banned = [spain]\ngiven choices = [spain]\nexpect true", "it has the marker"),
        (CUP, "given banned = [spain]\nexpect banned == []", "`banned` is [`spain`]"),
        (CUP, "given spain.shwon = 1\nexpect true", "did you mean `spain.shown`?"),
        (CUP, "given bets = [bet(amount = 5)]\nexpect true", "a chip that you do not have"),
    ],
)
def test_an_example_passes_or_says_why_not(mod, lines, report):
    (outcome,) = run_examples(load(mod.format(lines)))
    assert outcome.passed == (not report)
    assert report in "".join(map(str, outcome.faults)).partition("\n")[0]


def test_an_example_is_not_behaviour_and_goes_with_the_behaviour_that_it_tests():
    book = load("game rice\nchange card blessing { example { expect points == 5 } }")
    assert book.entry("card", "blessing").text("en") == "5 points at the end."
    assert [outcome.passed for outcome in run_examples(book, {"a.rules", "base/rice.rules"})] == [True] * 31
    book = load("game rice\nchange card blessing { at game_end { score 6 } }")
    assert "blessing" not in {outcome.id for outcome in run_examples(book, {"base/rice.rules"})}


def test_another_files_examples_never_stop_a_mod_from_loading():
    assert "spain" not in load("game cup\nremove team spain").order
