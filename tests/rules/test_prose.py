"""Generated text. prose.txt holds every entry of the games in TABLES, as last read and approved.

`python -m tests.rules.test_prose` writes it again. Read what changed before you commit it.
"""

from pathlib import Path

import pytest

from tests.game.tables import rulebook
from tests.rules.modding import load, rule

TABLES = [("rice",), ("rice", "festival.rules"), ("cup",), ("cup", "side_bets.rules")]
TABLES += [("rice", "words_land.rules"), ("rice", "words_seasons.rules")]
TABLES += [("cup", "words_bets.rules"), ("cup", "words_rounds.rules")]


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
        ("for n in [5, 6] { score me.houses }", "score 1 point for each of your houses (twice)"),
        ("score min(5, 2 * me.houses)", "score 2 points for each of your houses, up to 5 in all"),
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
            "if the size of each of your closed paddies, if any, is at least 2, score 5 points",
        ),
        (
            "if not (me.houses > 1 or 3 < me.farmers) { score 1 }",
            "if you have at most 1 house and at most 3 farmers, score 1 point",
        ),
        (
            "if not any(p.houses == 0 for p in me.paddies) { score 5 }",
            "if each of your closed paddies, if any, has at least 1 house, score 5 points",
        ),
        ("if not (not (me.score != 3) == false) { score 1 }", "if your score is 3, score 1 point"),
        ("score -(-me.houses)", "score 1 point for each of your houses"),
        (
            "for p in me.paddies { for q in rival.paddies { score q.size / p.size } }",
            "for each of your closed paddies (A), for each of your rival's closed paddies (B), "
            "score points equal to paddy B's size divided by paddy A's size, rounded down",
        ),
        (
            "score sum(n.houses for p in me.paddies where p.farmers > 0 for n in p.neighbours)",
            "for each of your closed paddies (A) with at least 1 farmer, "
            "score points equal to the total number of houses across paddy A's closed neighbours",
        ),
        (
            "score sum(last(2, sorted(p.size for p in me.paddies)))",
            "score points equal to the total of the 2 highest sizes among your closed paddies",
        ),
        ("if me.farmers % 2 == 1 { score 2 }", "if the number of your farmers is odd, score 2 points"),
        (
            "score abs(me.score - rival.score)",
            "score points equal to the gap between your score and your rival's score",
        ),
    ],
)
def test_a_sentence_says_what_the_rule_does(body, english):
    assert load(rule(body)).entry("rule", "trial").text("en") == f"At the end of the game, {english}."


def cup(body, head="rule trial"):
    return load(f"game cup\n{head} {{\n{body}\n}}").entry(*head.split())


def test_a_test_after_an_inner_list_does_not_seem_to_narrow_it():
    entry = cup("""at showdown {
        let backed = [t for t in teams where t.staked > 0]
        for t in backed where t.shown == max(u.shown for u in backed) and t.rank > 2 { win t }
    }""")
    head, *tests = entry.text("en").split("\n")
    assert "that meets every condition below" in head
    assert tests[1].startswith("  • It has the most cards on the table among the teams whose")
    assert tests[2:] == ["  • Its rank number is more than 2."]
    assert len(entry.text("zh").split("\n")) == 4


@pytest.mark.parametrize(
    ("body", "english"),
    [
        (
            "score 2 * (me.houses - me.buffalo)",
            """At the end of the game:
  • Score 2 points for each of your houses.
  • Lose 2 points for each of your buffalo.""",
        ),
        (
            "if me.score < 0 or me.houses == 0 and me.buffalo > 2 { score 3 }",
            """At the end of the game, if at least one condition below is met, score 3 points:
  • Your score is less than 0.
  • You have no houses and more than 2 buffalo.""",
        ),
        (
            "if me.score > 0 { if me.score > 9 { score 1 } } else { score 2 }",
            """At the end of the game:
  • If your score is more than 0:
    • If your score is more than 9, score 1 point.
  • Otherwise, score 2 points.""",
        ),
        (
            "score 2 * (if me.score > 0 then me.houses else 3)",
            """At the end of the game, score points equal to 2 times X.
  • Here, X is the number of your houses if your score is more than 0; otherwise 3.""",
        ),
    ],
)
def test_what_a_sentence_would_blur_is_a_list(body, english):
    assert load(rule(body)).entry("rule", "trial").text("en") == english


def test_a_step_is_said_once_however_often_it_comes():
    entry = cup("flip\nflip\nflip", "action a")
    assert entry.text("en") == "Turn up the top card of the pile (3 times)."
    assert entry.text("zh") == "翻開牌堆頂的一張牌（共 3 次）。"


def test_a_let_is_worked_out_where_it_stands_if_a_step_could_change_it():
    entry = cup("let before = me.hand\ndraw\nscore before", "action a")
    assert [words.zh for _, words in entry.steps] == [
        "把你的手牌數記為 X。",
        "從牌堆頂抽一張牌加入手牌。",
        "得分等於 X。",
    ]


def test_each_star_has_a_sentence_of_its_own():
    entry = rulebook("rice", "words_seasons.rules").entry("challenge", "long_year")
    assert entry.goals("en")[:2] == ["You win.", "You have at least 5 closed paddies."]
    assert entry.goals("zh")[:2] == ["你獲勝。", "你至少有 5 片封閉稻田。"]


def test_a_define_is_spelt_out():
    book = load(
        "game rice\ndefine paddy.busy = paddy.houses > 1\n"
        "rule trial { at game_end { score count(p for p in me.paddies where p.busy) } }"
    )
    assert book.entry("rule", "trial").text("en") == (
        "At the end of the game, score 1 point for each of your closed paddies with more than 1 house."
    )


@pytest.mark.parametrize(
    ("text", "points", "warning"),
    [
        ("1 point for each 3 of your score.", "me.score / 3", None),
        ("2 points for an odd score.", "if me.score % 2 == 1 then 2 else 0", None),
        ("1 point for each of your score.", "2 * me.score", "the rules use 2, which the text never says"),
        ("1 point.", "4", "the text says 1 where the rules use 4"),
    ],
)
def test_the_numbers_of_a_written_text_are_held_against_the_rules(text, points, warning):
    book = load(f'game rice\nrule a {{\ntext "{text}"\nat game_end {{ score {points} }}\n}}')
    assert [fault.message for fault in book.warnings] == [warning] * bool(warning)


def test_text_falls_back_to_the_generated_one_in_each_language():
    entry = load('game rice\nrule gift {\ntext "Have 3."\nat game_end { score 3 }\n}').entry("rule", "gift")
    assert (entry.text("en"), entry.text("zh")) == ("Have 3.", "遊戲結束時，得 3 分。")


if __name__ == "__main__":
    Path(__file__).with_name("prose.txt").write_text(all_prose(), encoding="utf-8")
