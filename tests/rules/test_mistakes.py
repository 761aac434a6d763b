from pathlib import Path

import pytest

from tests.rules.modding import faults, headlines, load, rule

_, *MISTAKES = Path(__file__).with_name("mistakes.txt").read_text(encoding="utf-8").split("\n== ")


@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda mistake: mistake.split()[0])
def test_a_mistake_gets_its_message_at_its_place(mistake):
    text, *expected = mistake.partition("\n")[2].split("!! ")
    found = [line.removeprefix("a.rules:").replace("error: ", "") for line in headlines(faults(text))]
    assert found == [line.strip() for line in expected]


def test_a_report_has_the_line_a_caret_and_the_fix():
    assert faults(rule("\tlet 田 = paddy\n\tscore 田.farmer", "paddy_closed")) == [
        "a.rules:5:10: error: a paddy has no `farmer`; did you mean `farmers`?\n"
        "    5 |     score 田.farmer\n"
        "      |              ^^^^^^\n"
        "      = help: it has `squares`, `size`, `houses`, `farmers`, `buffalo`, `neighbours`, `borders`,"
        " `land` and `closed`"
    ]


def test_one_run_reports_faults_of_every_stage_in_order():
    text = "game rice\nset hand_size 5\nrule a {\n at tie {\n  if 1 = 1 {\n   score rivl.score\n"
    text += "  } else { score 1; }\n }\n}\ncard host { face of herder }\n"
    found = faults(text, "game rice\nremove card hots\n")
    assert [line.partition(": ")[0] for line in headlines(found)] == [
        "a.rules:2:15",
        "a.rules:5:8",
        "a.rules:6:10",
        "a.rules:7:19",
        "a.rules:10:6",
        "b.rules:2:13",
    ]


def test_a_broken_line_does_not_make_its_names_look_missing():
    assert len(faults(rule("let bonus = 2 +* 3\nscore bonus"))) == 1


def test_two_mods_that_add_one_id_are_both_named():
    mod = "game rice\ncard pond { face of host }\n"
    (fault,) = faults(mod, mod)
    assert fault.startswith("b.rules:2:6: error:")
    assert "a.rules:2:6: note: it was added here" in fault


def test_a_removal_is_blamed_on_the_later_file_and_shows_both_places():
    naming, removing = "game cup\naction cheer { needs spain.shown > 0 }", "game cup\nremove team spain"
    (fault,) = faults(naming, removing)
    assert fault.startswith("b.rules:2:13: error:") and "a.rules:2:22: note:" in fault
    (fault,) = faults(removing, naming)
    assert fault.startswith("b.rules:2:22: error:") and "a.rules:2:13: note:" in fault


def test_too_small_a_deck_is_not_blamed_on_a_mod_that_adds_cards():
    (fault,) = faults("game rice\nset hand_size = 50", "game rice\ncard pond { face of host }")
    assert fault.startswith("a.rules:2:17: error: hands of 50 need a deck of 104 cards")


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (rule("let bonus = 2\nscore 1"), "4:5: warning: `bonus` is never used"),
        (rule("score count(p.size > 2 for p in me.paddies)"), "`count` counts every item"),
        (rule("score me.farmers / 0"), "dividing by 0 always gives 0"),
        (rule("score 1 / 2 * me.farmers"), "this is 0, because `/` rounds down"),
        (rule("if me.score > me.score { score 1 }"), "this compares `me.score` with itself"),
        (rule("if 2 > 1 { score 1 }"), "its answer never changes"),
        (rule("if season == wet { score 1 }"), "`season` is always `dry` at `game_end`"),
        (rule(""), "nothing is done at `game_end`"),
        ("game rice\ncard pond { face of host }", "this card does nothing"),
        ("game rice\nchange card host { }", "this changes nothing"),
        ("game rice\nset hand_size = 4\nset hand_size = 5", "`hand_size` is set twice"),
        ('game rice\nchange card host { name tw "東" }', "the game has no language `tw`"),
        ("game cup\nchange team italy { rank 1 }", "has the same rank as"),
        ("game cup\naction big { stake 9000 }", "a.rules:2:20: warning: `big` is never offered"),
        ("game cup\nset chips = [1000, 2000, 3000]", "a.rules:2:13: warning: `bet_4000` is never offered"),
        ("game cup\naction a { score tier(round, [1,000]) }", "`1,000` is read as several numbers"),
    ],
)
def test_a_slip_loads_with_a_warning(text, warning):
    (found,) = headlines(load(text).warnings)
    assert warning in found


@pytest.mark.parametrize(
    ("text", "value", "warning"),
    [
        ('"3 points for each house."', "4 * me.houses", "the text says 3 where the rules use 4"),
        ('"Three points for each house."', "4 * me.houses", "the rules use 4, which the text never says"),
        ('"2 points for each house."', "me.houses", "the text says 2, which the rules never use"),
        (
            '"2 points, and 2 for each house."',
            "2 + 3 * me.houses",
            "the rules use 3, which the text never says",
        ),
        ('zh "每座農舍得３分。"', "4 * me.houses", "the text says 3 where the rules use 4"),
        ('"Four points for each house."', "4 * me.houses", None),
        ('zh "每座農舍得十二分。"', "12 * me.houses", None),
        ('"1,000 points with 3 or more houses."', "if me.houses > 2 then 1000 else 0", None),
        ('"Houses are good."', "4 * me.houses", None),
    ],
)
def test_a_text_is_held_to_the_numbers_of_its_rules(text, value, warning):
    found = headlines(
        load(f"game rice\nrule homes {{\ntext {text}\nat game_end {{ score {value} }}\n}}").warnings
    )
    assert [line.partition("warning: ")[2] for line in found] == [warning] * bool(warning)
