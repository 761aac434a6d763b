import pytest

from game import rules_files
from tools.cli import main


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words, **files):
        for name, text in files.items():
            (tmp_path / f"{name}.rules").write_text(text, encoding="utf-8")
        return main(words), *capsys.readouterr()

    return run


def test_check_with_no_argument_checks_the_base_games(run):
    code, out, err = run("check")
    assert (code, err) == (0, "")
    assert [line.partition(": ok")[0] for line in out.splitlines()] == ["base/rice.rules", "base/cup.rules"]


def test_check_takes_names_and_mods_of_both_games(run):
    code, out, err = run("check", "festival", "side_bets", "free_paths")
    assert (code, err, out.count(": ok")) == (0, "", 3)


def test_check_reports_every_files_faults_once(run):
    code, out, err = run(
        "check",
        "a.rules",
        "b.rules",
        "c.rules",
        "gone",
        a="game rice\nset x = 1",
        b="oops",
        c="game cup\nremove rule x",
    )
    places = [line.partition(": error")[0] for line in err.splitlines() if ": error: " in line]
    assert (code, out, places) == (1, "", ["gone", "a.rules:2:5", "b.rules:1:1", "c.rules:2:13"])


def test_check_passes_with_warnings(run):
    code, _, err = run("check", "a.rules", a="game rice\nrule idle { }")
    assert code == 0 and err.startswith("a.rules:2:6: warning: this rule does nothing")


def test_check_takes_an_edited_base_file_and_runs_its_examples(run):
    base = rules_files.base_file("rice").text
    assert run("check", "festival", "mine.rules", mine=base.replace("hand_size = 7", "hand_size = 5"))[0] == 0
    code, _, err = run("check", "mine.rules", mine=base.replace("score 5 }", "score 6 }"))
    assert (
        code == 1
        and "card `blessing` fails: `points` is 6" in err
        and "the text says 5 where the rules use 6" in err
    )


def test_check_runs_a_mods_examples_before_later_mods(run):
    assert run("check", "side_bets", "a.rules", a="game cup\nremove team brazil")[0] == 0


def test_check_points_at_a_missing_picture(run):
    code, _, err = run("check", "a.rules", a='game rice\nchange card host { picture "host.png" }')
    assert code == 1 and err.startswith("a.rules:2:20: error: there is no picture `host.png`")


def test_explain_takes_ids_games_and_mods(run):
    assert (
        run("explain", "Blessing")[1]
        == "rice card blessing: Blessing\n  At the end of the game, score 5 points.\n"
    )
    assert "每有一種規模，得 2 分" in run("explain", "blessing", "--mod", "festival", "--language", "zh")[1]
    assert run("explain", "free_paths")[1] == "rice setting paths_must_meet: false\n"
    assert run("explain", "cup")[1].count("\ncup ") == 14
    assert run("explain", "blesing") == (1, "", "nothing has the ID `blesing`; did you mean `blessing`?\n")
