"""What files declare for themselves, and the operators and lists that go with it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import BadRules, RuleStopped
from game.examples import run_examples
from tests.rules.modding import faults, headlines, load, points, rule


def holds(test, declarations=""):
    text = f"game rice\n{declarations}\nrule a {{\nat tie {{ score 1 }}\nexample {{ expect {test} }}\n}}"
    (trial,) = run_examples(load(text))
    return trial.passed


@pytest.mark.parametrize(
    "test",
    [
        "-7 % 2 == 1 and 7 % -2 == -1 and 7 % 0 == 0 and 2 * 7 % 4 == 2 and 1 + 7 % 4 == 4",
        "[1] + [] + [2, 3] == [1, 2, 3]",
        "abs(-3) == 3 and sorted([3, -1, 2]) == [-1, 2, 3]",
        "first(2, [1, 2, 3]) == [1, 2] and last(2, [1, 2, 3]) == [2, 3]",
        "first(9, [1]) == [1] and first(-1, [1]) == [] and last(0, [1]) == []",
        "[10 * a + b for a in [1, 2, 3] where a != 2 for b in [a, 5] where b != 3] == [11, 15, 35]",
        "[x for pair in [[1, 2], [], [3]] for x in pair] == [1, 2, 3]",
        "distinct([[1], [], [1]]) == [[1], []] and [2] in [[1], [2]] and not [] in [[1]]",
        "[[x] for x in [1, 2] for y in [0]] == [[1], [2]]",
    ],
)
def test_a_value(test):
    assert holds(test) and not holds(f"not ({test})")


@given(st.integers(-99, 99), st.integers(-9, 9).filter(bool))
def test_the_remainder_is_what_a_division_leaves(a, b):
    assert points(f"score ({a}) / ({b}) * ({b}) + ({a}) % ({b})") == a


def test_a_define_keeps_its_names_apart_from_its_reader():
    defines = (
        "define ten = sum(x for x in [4, 6])\ndefine player.more = sum(x + ten + player.score for x in [1])"
    )
    assert holds("[x + me.more + x for x in [1, 2]] == [13, 15]", defines)


def test_a_let_hides_a_define_and_nothing_hides_a_function():
    text = "game rice\ndefine ten = 10\nrule a {\nat tie {\nlet ten = 1\nlet first = 2\n"
    text += "score ten + sum(first(first, [5, 5, 5]))\n}\nexample { expect points == 11 }\n}"
    assert [trial.passed for trial in run_examples(load(text))] == [True]


@pytest.mark.parametrize("word", ["to", "on", "from", "by", "set", "define", "choose", "star", "of"])
def test_a_later_keyword_is_still_a_name(word):
    assert (
        points(f"let {word} = 3\nscore {word}\nscore {word} - 1\nscore {word} * {word}\nscore 1 + {word}")
        == 18
    )


def test_a_teams_id_hides_a_later_name_in_every_file():
    team = "game cup\nteam table { cards 1\nrank 9\npays 100 }"
    assert load("game cup\naction a { needs table.shown > 0 }", team).entry("action", "a")


@pytest.mark.parametrize(
    "body",
    [
        "let a = [1]\n" + "let a = a + a\n" * 40 + "score count(a)",
        "let a = [1]\n" + "let a = [a, a]\n" * 40 + "if a == a { score 1 }",
        "let a = [1]\n" + "let a = [a, a]\n" * 40 + "score count(distinct(a))",
        "let a = [1]\n" + "let a = [a, a]\n" * 40 + "if a in [a] { score 1 }",
        "let a = [1, 2, 3, 4, 5, 6, 7, 8]\nscore count(1" + " for x in a" * 12 + ")",
    ],
)
def test_lists_cannot_outgrow_the_limit_on_work(body):
    with pytest.raises(RuleStopped, match="rule `trial` took too much work"):
        points(body)


def test_work_in_defines_is_blamed_on_the_rule_that_reads_them():
    chain = "".join(f"define d{n + 1} = d{n} - d{n}\n" for n in range(40))
    text = (
        f"game rice\ndefine d0 = 1\n{chain}rule a {{\nat tie {{ score d40 }}\nexample {{ expect true }}\n}}"
    )
    (trial,) = run_examples(load(text))
    assert "rule `a` took too much work" in trial.faults[0].message


@pytest.mark.parametrize(
    "text",
    [
        "game rice\ndefine d0 = 1\n" + "".join(f"define d{n + 1} = -d{n}\n" for n in range(2000)),
        rule("let a = [1]\n" + "let a = [a]\n" * 2000 + "score count(a)"),
        rule("score count(1" + " for x in [1]" * 2000 + ")"),
    ],
    ids=["defines", "lists", "loops"],
)
def test_too_deep_a_nest_is_refused(text):
    with pytest.raises(BadRules) as refusal:
        load(text)
    assert refusal.value.faults[0].kind == "limit"


def test_a_chain_of_operators_is_not_a_nest():
    assert points("score " + " + ".join(["1"] * 400)) == 400


def test_two_challenges_are_both_named_unless_one_is_removed():
    first, second = (f"game rice\nchallenge {id} {{ seats [human, easy]\nstar won }}" for id in "ab")
    (fault,) = faults(first, second)
    assert fault.startswith("b.rules:2:11: error:") and "a.rules:2:11: note:" in fault
    assert load(first, second + "\nremove challenge a").entry("challenge", "b").goals("en") == ["You win."]


@pytest.mark.parametrize(
    "text",
    [
        "game cup\nchange team spain { pays 9.5 }",
        "game cup\nchange team spain { pays = 250 }",
        "game cup\naction a { requires me.hand > 0 }",
        "game cup\nhand_size = 1",
        "game rice\nstreak = 1",
        rule("streak = 1\nscore streak"),
        rule("streak = 1") + "counter streak { }",
        rule("me.streak = 1") + "counter streak { }",
        rule("score = 2"),
        rule("score 1.5 * me.houses"),
        rule("score [1, 2, 4][me.houses]"),
        rule("score farmers"),
        rule("sco\u200bre 3"),
        rule("score me.far\u00admers"),
        rule("score\ufe0f 3"),
        rule("sc\u043ere 3"),
        rule("if me.houses = 1 { score 1 }"),
        "game rice\ndefine padd.x = 1",
        "game rice\nchallenge a { seats [easy, easy]\nstar won }",
    ],
)
def test_a_suggested_fix_leaves_no_fault(text):
    with pytest.raises(BadRules) as refusal:
        load(text)
    (fault,) = refusal.value.faults
    start, end = fault.place.span
    assert load(text[:start] + fault.fix + text[end:]).files[-1].text != text


def test_a_fraction_of_pays_is_put_in_hundredths():
    assert "write `950`" in faults("game cup\nchange team spain { pays 9.5 }")[0]


def test_the_advice_on_an_index_can_be_followed():
    (fault,) = faults("game cup\nrule a { at showdown { win teams[1] } }")
    assert "`for x in first(1, teams) { … }`" in fault
    assert load("game cup\nrule a { at showdown { for x in first(1, teams) { win x } } }").warnings == []


@pytest.mark.parametrize(
    ("numbers", "warned"),
    [
        ("1,500, 2,500", True),
        ("1,500,2,500", True),
        ("1,500", True),
        ("500, 12,500", True),
        ("1,050,7", True),
        ("500,1000,2000", False),
        ("100,200,300", False),
        ("1,5,25,100", False),
        ("1, 500", False),
    ],
)
def test_a_thousands_comma_is_warned_of(numbers, warned):
    warnings = headlines(load(rule(f"score tier(me.houses, [{numbers}])")).warnings)
    assert ["thousands" in warning for warning in warnings] == [True] * warned


@pytest.mark.parametrize(("more", "warned"), [("", True), ('text "At the end."\n', False)])
def test_a_change_that_drops_a_handler_is_warned_of_unless_it_starts_afresh(more, warned):
    book = load(f"game rice\nchange card dry_wind {{\n{more}at game_end {{ score me.houses }}\n}}")
    assert ["did at `paddy_closed`" in warning.message for warning in book.warnings] == [True] * warned
