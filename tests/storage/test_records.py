import codecs
import json
import tomllib
from dataclasses import replace

import pytest
import tomli_w
from hypothesis import given, settings
from hypothesis import strategies as st

from game.match import Match
from game.protocols import RulesFile
from game.storage.documents import BadFile, parse_document
from game.storage.records import Record, read_record, record_from, record_text
from tests.storage.playing import new_match, play_on, whole_game
from tools.cli import main


def parsed(data):
    return record_from(parse_document(data, "game.toml"), "game.toml")


def written(tmp_path, record, name="game.toml"):
    (tmp_path / name).write_text(record_text(record), encoding="utf-8")
    return str(tmp_path / name)


def test_a_record_ends_with_its_moves_and_has_no_tables():
    document = tomllib.loads(record_text(whole_game("rice")))
    assert list(document)[-1] == "moves"
    assert not any(isinstance(value, dict) for value in document.values())
    assert [name for name, _ in document["rules"]] == [file.name for file in whole_game("rice").rules]


@pytest.mark.parametrize("count", [0, 1, 22])
def test_a_record_put_together_from_kept_parts_is_what_tomli_w_writes_at_once(count):
    record = whole_game("rice")
    text = record_text(replace(record, moves=record.moves[:count]))
    assert text == tomli_w.dumps(tomllib.loads(text), multiline_strings=True)


def test_a_record_cut_at_any_length_is_refused():
    # The cost grows with the square of the length, so the rules here are short. Reading never runs them.
    rules = (RulesFile("雙池.rules", 'game rice\n# 稻田 """\nmoves = []\n'),)
    data = record_text(replace(whole_game("rice"), rules=rules)).encode().rstrip()
    for length in range(len(data)):
        with pytest.raises(BadFile, match=r"^game\.toml: error: .*(cut short|empty)"):
            parsed(data[:length])
    assert parsed(data).moves == whole_game("rice").moves


@settings(max_examples=20)
@given(st.sampled_from([("rice", ()), ("rice", ("festival",)), ("cup", ("side_bets",))]), st.data())
def test_saving_and_loading_at_any_move_changes_nothing_that_follows(rules, data):
    game, mods = rules
    record = whole_game(game, data.draw(st.integers(0, 3)), mods)
    at = data.draw(st.integers(0, len(record.moves)))
    straight = new_match(game, record.seed, mods)
    for move in record.moves[:at]:
        straight.play(move)
    loaded = Match.from_record(parsed(record_text(straight.record()).encode()))
    for move in record.moves[at:]:
        assert loaded.can_undo == straight.can_undo
        assert list(loaded.state.legal_moves(move.seat)) == list(straight.state.legal_moves(move.seat))
        assert repr(loaded.play(move)) == repr(straight.play(move))
    assert loaded.record() == record


@given(st.text("a \n\t\"'\\#[]\x00\x1a\x7f\x85\u2028\ufeff稻🌾"))
def test_any_rules_text_comes_back_as_it_was(text):
    record = Record("rice", (), rules=(RulesFile("a.rules", text),))
    assert parsed(record_text(record).encode()) == record


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
    ],
)
def test_a_record_saved_by_notepad_reads_as_a_clean_one(mark, encoding, line_end):
    record = whole_game("rice")
    assert parsed(mark + record_text(record).replace("\n", line_end).encode(encoding)) == record


def test_letter_case_and_spacing_in_moves_do_not_matter():
    record = whole_game("rice")
    head, moves = record_text(record).split("\nmoves =")
    assert parsed(f"{head}\nmoves ={moves.upper().replace(' ', '  ')}".encode()) == record


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format = 1", "format = 2", "format 2, from a newer Two Fields"),
        ("format = 1", 'format = "1"', "`format` must be a whole number"),
        ("format = 1", "format = true", "`format` must be a whole number"),
        ("format = 1", "", "`format = 1` is missing"),
        ('game = "rice"', 'game = "chess"', "`game` must be `rice` or `cup`, not `chess`"),
        ('game = "rice"', "game = rice", "not valid TOML.*line 2"),
        ('game = "rice"', "game = “rice”", "line 2.*has a left double quotation mark"),
        ("seed = 1", "seed =\u00a01", "has a no-break space"),
        ("seed = 1", "seed = 1.5", "`seed` must be a whole number"),
        ('"human",', "", "for 2 players, but `seats` has 1"),
        ('"human",', "1,", "`seats` must be a list of names"),
        ('"herder",', "", "deal 1 is not the deck.*lacks `herder`"),
        ('"herder",', '"host",', "lacks `herder`; it has an extra `host`"),
        ("deals = [", "deals = [[],", "`deals` has 2 shuffles, but these rules need 1"),
        ("deals = [", "deals = [3,", "`deals` must be a list of shuffles"),
        ("moves = [", 'moves = ["hello",', "move 1: `hello` is not a move"),
        ("moves = [", 'moves = ["9 keep host",', "move 1 "),
        ("moves = [", "moves = " + "[" * 5000, "nested too deeply"),
        ("rules = [", 'rules = [["a"],', "`rules` must be a list of .name, text. pairs"),
        ("rules = [", f'rules = [["big", "{"#" * 1_100_000}"],', "`big` is larger than the limit of 1 MB"),
        ("paddy.farmers", "paddy.farmer", r"rice\.rules:\d+:\d+: error"),
    ],
    ids=lambda value: value[:24],
)
def test_a_wrong_edit_gets_the_file_and_the_cause(old, new, cause):
    text = record_text(whole_game("rice"))
    assert old in text
    with pytest.raises(BadFile, match=rf"(?s)^game\.toml: error: .*{cause}"):
        Match.from_record(parsed(text.replace(old, new, 1).encode()))


def test_a_record_scores_the_same_after_its_mod_is_deleted(tmp_path):
    mod = tmp_path / "rich.rules"
    mod.write_text("game rice\nchange rule harvest { at game_end { score 1000 } }\n")
    match = play_on(new_match("rice", mods=[str(mod)]))
    path = written(tmp_path, match.record())
    mod.unlink()
    scores = Match.from_record(read_record(tmp_path / path)).state.scores
    assert scores == match.state.scores
    assert min(scores) > 900


def test_replay_prints_a_line_of_json_for_each_file(tmp_path, capsys):
    whole = whole_game("rice")
    begun = replace(whole, moves=whole.moves[:1], rules=())
    assert main(["replay", written(tmp_path, whole), written(tmp_path, begun, "begun.toml"), "--json"]) == 0
    finished, unfinished = map(json.loads, capsys.readouterr().out.splitlines())
    assert (finished["over"], finished["scores"], finished["legal"]) == (True, list(whole.scores), [])
    assert finished["winners"] == [seat + 1 for seat in whole.winners]
    assert unfinished["trace"] == [{"move": str(whole.moves[0]), "choices": 2, "scores": [0, 0]}]
    assert (unfinished["over"], unfinished["winners"], len(unfinished["legal"])) == (False, [], 2)


def test_replay_names_the_number_of_an_illegal_move(tmp_path, capsys):
    whole = whole_game("cup")
    assert main(["replay", written(tmp_path, replace(whole, moves=whole.moves[:1] * 2))]) == 1
    assert "game.toml: error: move 2 " in capsys.readouterr().err


def test_replay_takes_mods_only_for_a_record_without_rules(tmp_path, capsys):
    record = whole_game("rice", mods=("festival",))
    bare = written(tmp_path, replace(record, rules=()), "bare.toml")
    assert main(["replay", bare, "--mod", "festival", "--mod", "side_bets"]) == 0
    assert "scores {} {}".format(*record.scores) in capsys.readouterr().out
    with pytest.raises(SystemExit) as stop:
        main(["replay", written(tmp_path, record), "--mod", "festival"])
    assert stop.value.code == 2


@pytest.mark.parametrize("name", ["missing.toml", "."])
def test_replay_says_when_it_cannot_open_a_file(tmp_path, capsys, name):
    assert main(["replay", str(tmp_path / name)]) == 1
    assert "cannot open this record" in capsys.readouterr().err


def test_names_aids_and_a_resignation_are_labels_that_may_be_wrong(tmp_path):
    record = replace(whole_game("rice"), names=("", "小明"), aids=("hint",), resigned=0)
    (path := tmp_path / "game.toml").write_text(text := record_text(record), encoding="utf-8")
    assert read_record(path) == record and "resigned = 1" in text
    path.write_text(
        "names = 1\naids = [2]\nresigned = 0\n" + record_text(whole_game("rice")), encoding="utf-8"
    )
    assert read_record(path) == whole_game("rice")
