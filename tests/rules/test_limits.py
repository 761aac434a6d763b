"""Past a limit there is a clear refusal; short of one, however near, a mod works."""

import pytest

from game.errors import RuleStopped
from rules import limits
from rules.syntax.outline import outline
from tests.game.tables import random_game
from tests.rules.modding import faults, load, points, rule

DEEP = limits.NESTING
BIG = f"[{', '.join(['1'] * 2000)}]"


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("game rice\n#" + "x" * limits.FILE_BYTES, "the limit is 1 MB"),
        ("game rice\n#" + "田" * (limits.FILE_BYTES // 3), "the limit is 1 MB"),
        (rule(f"score {'(' * (DEEP + 1)}1{')' * (DEEP + 1)}"), "brackets nest too deeply"),
        (rule("if true {" * DEEP + "}" * DEEP), "blocks nest too deeply"),
        (rule(f"score {'- ' * 5000}me.score"), "operators nest too deeply"),
        (rule(f"if {'not ' * 5000}true {{ score 1 }}"), "operators nest too deeply"),
        (rule(f"score me{'.open' * 5000}"), "operators nest too deeply"),
        (rule(f"score {'if true then ' * 2000}1{' else 1' * 2000}"), "operators nest too deeply"),
        (rule(f"score 1{'+1' * 100_000}"), "this statement is too long"),
        (rule(f"score {limits.NUMBER + 1}"), "this number is too large"),
        (rule(f"score {'9' * 100_000}"), "this number is too large"),
        ("game rice\n" + "rule a {}\n" * 10_001, "adds or changes too many things"),
        ("game rice\nset hand_size = 201", "the limit is 200"),
        ("game cup\nchange team italy { cards 1000000000 }", "the limit is 10,000"),
        ("game cup\nchange team italy { cards 9999 }", "the limit is 10,000"),
        ("game cup\nset rounds = 1001", "the limit is 1,000"),
        ("game cup\nset rounds = 1000\nchange team italy { cards 2000 }", "the limit is 1,000,000"),
        (f"game cup\nset chips = {BIG}", "the limit is 100"),
        ('game rice\nchange card host { name "a\x00b" }', "control character, U+0000"),
    ],
    ids=range(19),
)
def test_past_a_limit(text, refusal):
    first, *_ = faults(text)
    assert refusal in first.partition("\n")[0]
    assert len(first) < 600


def test_a_flood_of_faults_is_cut_short():
    assert len(faults("game rice\n" + "? ?\n" * 5000)) == limits.FAULTS_SHOWN


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (f"score {'(1 + 1 * ' * DEEP}1{')' * DEEP}", DEEP + 1),
        ("if true {" * (DEEP - 2) + f"score {'max(0, 0 + ' * 50}3{')' * 50}" + "}" * (DEEP - 2), 3),
        (
            "for n in [1] {" * (DEEP - 2) + f"score {'sum(n for n in [' * 32}3{'])' * 32}" + "}" * (DEEP - 2),
            3,
        ),
        (f"score 0{' + 1' * 5000}", 5000),
        (f"if true{' and true' * 5000} {{ score 1 }}", 1),
        (f"score {'if false then 0 else ' * 2000}7", 7),
        (f"{'if false { score 1 } else ' * 3000}{{ score 7 }}", 7),
        ("let n = 1\n" + "let n = n + 1\n" * 3000 + "score n", 3001),
        ("let n = 1\n" + "let n = n + n\n" * 30 + "score n", 2**30),
        (f"score {limits.NUMBER}", limits.NUMBER),
    ],
    ids=range(10),
)
def test_short_of_a_limit(body, expected):
    assert points(body) == expected
    book = load(rule(body))
    assert book.entry("rule", "trial").text("zh") and book.warnings is not None


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (f"score {limits.NUMBER} + 1 - 1", "made a number too large"),
        (f"score sum([{limits.NUMBER}, 1]) * 0", "made a number too large"),
        (f"score {limits.NUMBER}\nscore 1", "made a number too large"),
        (f"let big = {BIG}\nfor a in big {{ for b in big {{ }} }}", "took too much work"),
        (f"let big = {BIG}\nscore count(sum(big) for a in big)", "took too much work"),
        (
            f"let big = {BIG}\nscore count(big == (if true then big else []) for a in big)",
            "took too much work",
        ),
        ("for n in [1, 2] {" * 40 + "score 0" + "}" * 40, "took too much work"),
    ],
    ids=range(7),
)
def test_a_limit_passed_in_play_names_the_rule_and_the_place(body, reason):
    with pytest.raises(RuleStopped, match=rf"^a\.rules:\d+:\d+: error: rule `trial` {reason}"):
        points(body)


def test_skipped_turns_share_one_moves_work():
    actions = "".join(f"remove action {id}\n" for id in load("game cup").actions)
    body = f"let big = {BIG}\n" + "let all = sum(big)\n" * 9
    slow = f"change rule closing {{ at action_done {{\n{body}}} }}"
    with pytest.raises(RuleStopped, match="rule `closing` took too much work"):
        list(random_game(load(f"game cup\n{actions}{slow}"), 0))


def test_two_thousand_cards_load_and_play():
    cards = "".join(f"card c{n} {{\nface of host\nat game_end {{ score {n} }}\n}}\n" for n in range(2000))
    *_, (state, _) = random_game(load(f"game rice\n{cards}"), 0)
    assert len(state.rulebook.deck) == 2018 and state.over


# Long enough to be sized up from its outline, and with a fault that only a whole reading finds.
LONG = f"rule long {{\n  at nothing {{ score 1 }}\n{'  # } cards 9999 ' * 7000}\n}}\n"


@pytest.mark.parametrize(
    ("game", "last", "place", "refusal"),
    [
        ("rice", "set hand_size = 201", "6:17", "the limit is 200"),
        ("cup", "set rounds = 1001", "6:14", "the limit is 1,000"),
        ("cup", 'change team italy {\n  name "}"\n  ＣＡＲＤＳ 9999\n}', "6:13", "the deck has 10,025 cards"),
        ("cup", "".join(f"rule r{n} {{}}\n" for n in range(2500)), "2501:6", "one rule too many"),
    ],
    ids=range(4),
)
def test_a_long_file_is_refused_for_its_sizes_before_its_behaviour_is_read(game, last, place, refusal):
    (fault,) = faults(f"game {game}\n{LONG}{last}")
    assert fault.startswith(f"a.rules:{place}: ") and refusal in fault


def test_an_outline_refuses_nothing_that_the_whole_file_allows():
    fewer = "change team italy { cards 2000 }\nset rounds = 1000\nchange team italy {\nCards 4 # Again.\n}"
    book = load(f"game cup\n{LONG.replace('nothing', 'bet_settled')}{fewer}")
    assert (len(book.deck), book.rounds) == (30, 1000)


def test_an_outline_keeps_every_place():
    text = 'team a {\n  text "{"\n  cards 3\n  flag { row red }\n  flag of b\n}\nset rounds = 2'
    assert outline(text, {"cards", "flag"}).split() == [
        "team",
        "a",
        "{",
        "cards",
        "3",
        "}",
        "set",
        "rounds",
        "=",
        "2",
    ]
    assert all(kept in (" ", whole) for kept, whole in zip(outline(text, {"cards"}), text, strict=True))
