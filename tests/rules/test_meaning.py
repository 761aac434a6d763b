"""What the language means, which must never change."""

import pytest

from game.cup.pieces import Emblem, Flag, Stripe
from game.protocols import RulesFile
from game.summaries import describe
from tests.rules.modding import load, points, rule


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("1 + 2 * 3 - 4", 3),
        ("10 - 3 - 2", 5),
        ("-7 / 2", -4),
        ("-(7 / 2)", -3),
        ("7 / 2 * 2", 6),
        ("5 / 0", 0),
        ("- -3", 3),
        ("if not 1 > 2 and 2 in [1, 2] or false then 1 else 2", 1),
        ("if true or false and false then 1 else 2", 1),
        ("if false then 1 else if false then 2 else 3 + 4", 7),
        ("1 + (if [1, 2] == [1, 2] and wet != dry then 1 else 0)", 2),
        ("count([]) + sum([]) + min([]) + max([]) + tier(1, [])", 0),
        ("if all([]) and not any([]) then 1 else 0", 1),
        ("min(3, 1, 2) + 10 * max([4, 6])", 61),
        ("sum(tier(n, [10, 200]) for n in [-1, 0, 1, 2, 3])", 410),
        ("tier(2, distinct([5, 5, 7, 5]))", 7),
        ("sum(n * sum(n for n in [1, 2]) + n for n in [10, 100] where n > 10)", 400),
        ("count(distinct([me, rival, me]))", 2),
        ("(1 +\n 2) * sum([3,\n 4,\n ])", 21),
    ],
)
def test_a_value(value, expected):
    assert points(f"score {value}") == expected


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("let n = 1\nif true { let n = n + 1\n score n }\nscore 10 * n", 12),
        ("let n = 1\nlet n = n * 5\nscore n", 5),
        ("let n = 7\nfor n in [1, 2, 3] where n != 2 { score n }\nscore 10 * n", 74),
        ("if false { score 1 } else if true { score 2 } else { score 4 }", 2),
        ("let me = 3\nlet count = [me]\nscore count(count) + me", 4),
        ("let 分數_2 = 3\nlet कीमत = 4\nscore 分數_2 * कीमत", 12),
    ],
)
def test_statements(body, expected):
    assert points(body) == expected


UNRESERVED = "game set card rule team action change remove name text face flag of score cards rank ignore"


@pytest.mark.parametrize(
    "word", [*UNRESERVED.split(), "example", "given", "when", "expect", "title", "points"]
)
def test_only_the_reserved_words_are_reserved(word):
    assert (
        points(f"let {word} = 2\nif 1 < {word} {{ score {word} }}\nfor {word} in [{word}] {{ score {word} }}")
        == 4
    )
    team = f"team {word} {{\ncards 1\nrank 9\npays 1\n}}\nrule {word} {{ at showdown {{ win {word} }} }}"
    assert load(f"game cup\n{team}\nchange team {word} {{ pays 2 }}").teams[-1][:4] == (word, 1, 9, 2)
    assert word in load(f"game rice\ncard {word} {{ face of host }}\ncard b {{ face of {word} }}").deck


def test_a_change_replaces_what_it_gives_and_keeps_its_place():
    base, book = load("game rice"), load('game rice\nchange card herder { name "Cowherd" }')
    card = book.entry("card", "herder")
    assert (card.name("en"), card.name("zh"), card.files) == (
        "Cowherd",
        "Cowherd",
        ("base/rice.rules", "a.rules"),
    )
    assert card.text("zh") == base.entry("card", "herder").text("zh")
    assert (book.deck, card.ignores) == (base.deck, {"loose_buffalo"})


def test_new_behaviour_drops_the_old_behaviour_and_text():
    card = load("game rice\nchange card herder { at game_end { score 9 } }").entry("card", "herder")
    assert (card.text("en"), card.ignores) == ("At the end of the game, score 9 points.", set())
    assert load("game rice\nchange card host { ignore harvest }").entry("card", "host").handlers == {}


def test_a_face_is_copied_as_it_is_at_that_point():
    book = load(
        "game rice\ncard pond { face of host }\nchange card host { face of herder }\nremove card herder"
    )
    base = load("game rice").faces
    assert (book.faces["pond"], book.faces["host"]) == (base["host"], base["herder"])
    assert book.entry("card", "pond").name("zh") == "pond"


def test_names_are_checked_once_all_files_are_read():
    first = "game cup\nrule home { at showdown { win japan } }\nremove team italy"
    second = "game cup\nremove rule upset\nteam japan {\ncards 4\nrank 8\npays 900\n}"
    assert list(load(first, second).order)[-2:] == ["netherlands", "japan"]


def test_a_mod_for_the_other_game_has_no_effect_even_if_broken():
    assert load("game rice", "game cup\nset players = = 9").hand_size == 7


def test_a_team_has_colours_a_flag_and_a_picture():
    flag = 'flag {\n column white weight 2 # hoist\n Column "#00FF00"\n disc red size 60 left 25\n}'
    book = load(f'game cup\nchange team spain {{\ncolors ["#102030"]\n{flag}\npicture "art\\es.PNG"\n}}')
    stripes = Stripe((250, 250, 250), 2), Stripe((0, 255, 0), 1)
    assert book.teams[1][4:] == (
        ((16, 32, 48),),
        Flag(True, stripes, (Emblem("disc", (214, 32, 44), 0.6, 0.25),)),
    )
    assert book.entry("team", "spain").picture == ("a.rules", "art/es.PNG")


def test_a_summary_reads_what_it_can_of_a_broken_file():
    text = 'game cup\ntitle "Odds"\ntitle zh "賠率"\nset rounds = 2\noops!\nremove rule upset'
    summary = describe(RulesFile("odds.rules", text))
    assert (summary.game, summary.heading("title", "zh"), summary.heading("author", "en")) == (
        "cup",
        "賠率",
        "",
    )
    assert summary.edits == (("set", "setting", "rounds", "2", 4), ("remove", "rule", "upset", "", 6))


def test_a_later_file_can_mend_a_setting_or_complete_a_thing():
    first, second = (
        "game rice\nset hand_size = 1\ncard z { }",
        "game rice\nset hand_size = 3\nchange card z { face of host }",
    )
    book = load(first, second)
    assert (book.hand_size, book.faces["z"]) == (3, book.faces["host"])


@pytest.mark.parametrize(
    "use",
    ["score x", "if x { score 1 }", "for y in x { score y }", "score count(x) + min(x)", "score distinct(x)"],
)
def test_an_item_of_the_empty_list_suits_any_use_but_a_field(use):
    body = f"for x in [] {{ {use} }}"
    assert points(body) == 0 and load(rule(body)).entry("rule", "trial").text("zh")
