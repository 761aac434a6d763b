"""Generated text. prose.txt holds every entry of the base games and samples, as last read and approved."""

from pathlib import Path

import pytest

from tests.game.tables import rulebook
from tests.rules.modding import load, rule

TABLES = [("rice",), ("rice", "festival.rules"), ("cup",), ("cup", "side_bets.rules")]


def all_prose():
    entries = (entry for table in TABLES for entry in rulebook(*table).entries)
    texts = (f"{e.id}\n{e.generated_text('en')}\n{e.generated_text('zh')}\n" for e in entries)
    return "\n".join(dict.fromkeys(texts))


def test_the_base_games_and_samples():
    assert all_prose() == Path(__file__).with_name("prose.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("body", "english"),
    [
        ("score -2 * rival.open.buffalo", "lose 2 points for each of your rival's buffalo in open paddies"),
        ("score -me.score / 4", "lose points equal to your score divided by 4, rounded up"),
        ("for n in [5, 6] { score me.houses }", "2 times over, score 1 point for each of your houses"),
        ("score min(5, 2 * me.houses)", "score 2 points for each of your houses, up to 5 in all"),
        (
            "score 2 * (me.houses - me.buffalo)",
            "score 2 points for each of your houses, and lose 2 points for each of your buffalo",
        ),
        (
            "score 3 * me.houses / 2",
            "score points equal to 3 times the number of your houses divided by 2, rounded down",
        ),
        (
            "score max(p.size for p in me.paddies)",
            "score points equal to the highest size among your closed paddies",
        ),
        (
            "if all(p.size >= 2 for p in me.paddies) { score 5 }",
            "if you have no closed paddies whose size is less than 2, score 5 points",
        ),
        (
            "if not (me.houses > 1 or 3 < me.farmers) { score 1 }",
            "if you have at most 1 house and at most 3 farmers, score 1 point",
        ),
        (
            "if me.score < 0 or me.houses == 0 and me.buffalo > 2 { score 3 }",
            "if your score is less than 0 or (you have no houses and more than 2 buffalo), score 3 points",
        ),
        (
            "if me.score > 0 { if me.score > 9 { score 1 } } else { score 2 }",
            "if your score is more than 0, (if your score is more than 9, score 1 point); "
            "otherwise, score 2 points",
        ),
        (
            "for p in me.paddies { for q in rival.paddies { score q.size / p.size } }",
            "for each of your closed paddies, for each of your rival's closed paddies (Q), "
            "score points equal to paddy Q's size divided by that paddy's size, rounded down",
        ),
    ],
)
def test_a_sentence_says_what_the_rule_does(body, english):
    assert load(rule(body)).entry("rule", "trial").text("en") == f"At the end of the game, {english}."


def test_a_let_in_an_action_is_worked_out_where_it_stands():
    book = load("game cup\naction a {\nlet before = me.hand\ndraw\nscore before\n}")
    assert [(step.kind, step.words["zh"]) for step in book.steps("a")] == [
        ("let", "把你的手牌數記為「before」。"),
        ("draw", "從牌堆頂抽一張牌加入手牌。"),
        ("score", "得分等於「before」。"),
    ]


def test_text_falls_back_to_the_generated_one_in_each_language():
    entry = load('game rice\nrule gift {\ntext "Have 3."\nat game_end { score 3 }\n}').entry("rule", "gift")
    assert (entry.text("en"), entry.text("zh")) == ("Have 3.", "遊戲結束時，得 3 分。")
