"""`twofields lsp`, through a real client. In a text, `|` is the cursor."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest
from lsprotocol import types
from pygls.uris import to_fs_path

from tests.game.tables import mod_file
from tests.lsp.editor import Editor, cut
from tools.cli import main


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    editor = Editor(tmp_path_factory.mktemp("home"))
    yield editor
    editor.quit()


@pytest.fixture
def editor(running):
    yield running
    running.close_all()
    shutil.rmtree(running.home, ignore_errors=True)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "我的 mod.rules"


def rice(body, event="game_end"):
    return f"game rice\nrule trial {{\n  at {event} {{\n    {body}\n  }}\n}}\n"


def saved(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def test_faults_come_and_go_as_you_type(editor, file):
    saved(file, rice("score 1"))
    editor.type(file, rice("score me.hauses"))
    (fault,) = editor.faults(file)
    assert fault.severity == types.DiagnosticSeverity.Error
    assert fault.message.startswith("a player has no `hauses`; did you mean `houses`?\nhelp: it has")
    editor.type(file, rice("score me.houses"))
    assert editor.faults(file) == []


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("start", ["", "\ufeff"])
def test_a_quick_fix_mends_the_fault_and_columns_are_in_utf_16(editor, file, start, ending):
    assert editor.capabilities.position_encoding == "utf-16"
    text = start + "game rice\n# \u2028\x0c\nrule 𠮷田 { at game_end { let 𠮷 = me.hau|ses\nscore 𠮷 } }\n"
    text = text.replace("\n", ending)
    (fix,) = editor.fixes(file, text)
    (edit,) = fix.edit.changes[file.as_uri()]
    before, wrong, after = cut(text.replace("|", ""), edit.range)
    assert (fix.title, wrong, editor.faults(file)[0].range) == ("Write `houses`", "hauses", edit.range)
    editor.type(file, before + edit.new_text + after)
    assert editor.faults(file) == []


@pytest.mark.parametrize(
    "body",
    [
        "change team italy { colours [wh|tie] }",
        'change team italy { flag { row "wh|tie" } }',
        "change team italy { flag { col|unm red } }",
        "rule a { at bet_settled { score 0 }\nexample { exp|ekt true } }",
    ],
)
def test_a_slip_in_a_flag_or_an_example_has_a_quick_fix(editor, file, body):
    text = f"game cup\n{body}\n"
    (fix,) = editor.fixes(file, text)
    (edit,) = fix.edit.changes[file.as_uri()]
    before, _, after = cut(text.replace("|", ""), edit.range)
    editor.type(file, before + edit.new_text + after)
    assert [fault for fault in editor.faults(file) if fault.severity == 1] == []


@pytest.mark.parametrize(
    "text",
    [
        rice("score me.paddies\nscor 1\nif {"),
        rice("let unused = 1\nscore 1 / 0"),
        "game rice\nrule a {\nat game_end { score 1 }\nexample { expect points == 2 }\n}",
        'game cup\nrequires "nowhere"\n',
        'game rice\nchange card host { picture "lost.png" }',
        "",
    ],
)
def test_the_faults_are_those_of_check(editor, file, text, capsys):
    editor.type(file, text)
    shown = [
        (each.range.start.line + 1, each.range.start.character + 1, each.message.partition("\n")[0])
        for each in editor.faults(file)
    ]
    main(["check", "--json", str(saved(file, text))])
    faults = json.loads(capsys.readouterr().out)["faults"]
    assert shown == [(fault["line"], fault["column"], fault["message"]) for fault in faults] != []


def test_faults_follow_the_language_setting(editor, file):
    saved(editor.home / "settings.toml", 'format = 1\nlanguage = "zh"\n')
    (fix,) = editor.fixes(file, 'game rice\nrule a {\ntext "得 4 分"\nat game_end { score me.hau|ses }\n}')
    assert fix.title == "改寫成 `houses`"
    editor.type(file, 'game rice\nrule a {\ntext "Score 4."\nat game_end { score 3 }\n}')
    assert editor.faults(file)[0].message.startswith("說明文字寫的是 4，規則用的卻是 3")
    assert "遊戲結束時，得 3 分。" in editor.hover(file, "game rice\nrule |a { at game_end { score 3 } }")


@pytest.mark.parametrize("installed", [True, False])
def test_a_file_in_a_folder_sees_the_others_saved_or_not(editor, tmp_path, installed):
    folder = (editor.home / "mods" if installed else tmp_path) / "lakes"
    first, second = saved(folder / "a.rules", "game rice\ndefine bonus = 2\n"), folder / "b.rules"
    editor.type(second, rice("score bonus"))
    assert editor.faults(second) == []
    assert editor.definition(second, rice("score bo|nus")).uri == first.as_uri()
    editor.type(first, "game rice\ndefine prize = 2\n")
    assert "`bonus`" in editor.faults(second)[0].message


def test_mods_that_only_share_a_folder_are_checked_apart(editor, file):
    saved(file.with_name("other.rules"), rice("score oops"))
    editor.type(file, rice("score 1"))
    assert editor.faults(file) == []


def test_what_a_mod_requires_is_loaded_first(editor, file):
    lakeland = saved(editor.home / "mods" / "lakeland.rules", "game rice\nthing ducks { letter D }\n")
    text = rice("score me.|ducks").replace("\n", '\nrequires "lakeland"\n', 1)
    assert "ducks" in editor.completions(file, text)
    assert editor.faults(file) == []
    assert editor.definition(file, text).uri == lakeland.as_uri()
    editor.type(lakeland, "game rice\nthing ducks { letter D }\nrule broken { at game_end { score x } }\n")
    (fault,) = editor.faults(file)
    assert fault.message.startswith(f"{lakeland}:3:")
    assert fault.related_information[0].location.uri == lakeland.as_uri()


def test_a_text_that_has_no_file_yet(editor):
    assert "size" in editor.completions("untitled:Untitled-1", rice("score paddy.|", "paddy_closed"))
    assert editor.faults("untitled:Untitled-1")


@pytest.mark.parametrize(
    ("text", "offered", "withheld"),
    [
        (rice("score me.|"), "paddies houses open", "size me count"),
        (rice("score me.open.ho|"), "houses", "score"),
        (rice("score me.paddies.|"), "", "size houses"),
        (rice("for p in me.paddies where p.|"), "size neighbours", "paddies"),
        (rice("score sum(p.| for p in me.paddies)"), "size", "paddies"),
        (rice("score max(count(n for n in me.land where n.paddy.|"), "size", "column"),
        (rice("score sum(p.|"), "size column", "me"),
        (rice("let 田 = me.cells\nif any(c.| for c in 田"), "covered", "size"),
        (rice("score 2 * (if me.|"), "houses", "me"),
        (rice("let a = 1\nif true { let b = 2 }\nscore |\nlet c = 3"), "a me rival count", "b c paddy"),
        (rice("score |", "paddy_closed"), "paddy scored", "card"),
        (rice("|"), "score let if for", "allow at name"),
        (rice("|", "dry_pick"), "allow", "score"),
        (rice("allow |", "dry_pick"), "adopt", "me"),
        (rice("let |"), "", "me score"),
        (rice("# me.|"), "", "houses"),
        (rice("score 1 to |"), "rival", "score"),
        ("game rice\nrule a {\n  at game_end {\n    if me.|", "houses", "size"),
        ("game rice\nrule a { at game_end { score me.| } }", "houses", "size"),
        ("game rice\nrule a {\n  at |\n}", "paddy_closed tie", "showdown"),
        ("game rice\ncard a {\n  |\n}", "face name at ignore example", "score star"),
        ('game rice\ncard a {\n  name "me.|"\n}', "", "houses"),
        ("game rice\ncard a {\n  face of |\n}", "seedbed", "harvest"),
        ("game rice\ncard a {\n  ignore |\n}", "harvest", "seedbed"),
        ("game rice\n|", "card rule change set define title", "team"),
        ("game rice\nchange |", "card", "set"),
        ("game rice\nchange card |", "seedbed", "harvest"),
        ("game rice\nset |", "hand_size", "rounds"),
        ("game rice\ndefine paddy.rim = 1\ndefine paddy.big = paddy.|", "rim size", "paddies"),
        ("game rice\nrule a {\nexample {\n|\n}\n}", "given when expect", "score"),
        ("game rice\nrule a {\nexample {\ngiven me.|\n}\n}", "paddies", "me"),
        ("game rice\nrule a {\nexample {\nexpect |\n}\n}", "points", "given"),
        ("|", "game", "card"),
        ("game |", "rice cup", "game"),
        ("game cup\naction a {\n|\n}", "stake flip needs name", "win"),
        ("game cup\nrule a { at showdown { win | } }", "italy teams", "me bet"),
        ("game cup\nrule a { at bet_settled { score bet.team.| } }", "pays rank", "amount"),
    ],
)
def test_completion(editor, file, text, offered, withheld):
    labels = editor.completions(file, text)
    assert set(offered.split()) <= labels
    assert not labels.intersection(withheld.split())


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (rice("score paddy.si|ze", "paddy_closed"), "Its squares plus its houses."),
        (rice("if paddy.si|ze >", "paddy_closed"), "size: number"),
        (rice("score ti|er(1, [2])"), "tier(N, LIST)"),
        (rice("sco|re 1"), "Gives points"),
        (rice("for |p in me.paddies { score 1 }"), "p: paddy"),
        (rice("l|et a = 1"), "Names a value"),
        (rice("score 1", "t|ie"), "only break the tie"),
        ("game rice\nchange card bles|sing { }", "At the end of the game, score 5 points."),
        (
            "game rice\nrule b { oops }\nrule |a { at tie { score 1\nscore 2 } }",
            "\n- Score 1 point.\n- Score 2",
        ),
        ("game cup\nrule a { at showdown { win it|aly } }", "The deck holds 4 of its cards"),
    ],
)
def test_hover(editor, file, text, said):
    assert said in editor.hover(file, text)


def test_hover_says_nothing_in_a_comment_or_of_rules_with_a_fault(editor, file):
    assert editor.hover(file, "game rice\n# i|f") is None
    assert "core" not in editor.hover(file, "game rice\nrule |a { at tie { score oops } }")


@pytest.mark.parametrize(
    ("text", "before"),
    [
        (rice("let a = 1\nif true { let a = 2 }\nscore |a"), "    let "),
        (rice("score sum(|p.size for p in me.paddies)"), "    score sum(p.size for "),
        ("game rice\ndefine paddy.rim = 1\nrule a { at paddy_closed { score paddy.r|im } }", "define paddy."),
        ("game rice\ncounter hits { }\nrule a { at game_end { set me.h|its = 1 } }", "counter "),
        ("game rice\ncard a { ignore har|vest }", "rule "),
        ("game cup\nrule a { at showdown { win it|aly } }", "team "),
    ],
)
def test_go_to_definition(editor, file, text, before):
    found = editor.definition(file, text)
    there = editor.texts.get(found.uri) or Path(to_fs_path(found.uri)).read_text(encoding="utf-8")
    start, name, _ = cut(there, found.range)
    assert start.rpartition("\n")[2] == before
    assert name.startswith(text.partition("|")[2][0]) or name[-1] in text.partition("|")[2]


def test_the_outline_of_a_file_with_a_fault(editor, file):
    text = 'game rice\nset twists = 2\ndefine paddy.rim = 1\nrule a {\n  name "Ay"\n  at tie { score + }\n'
    text += '  example "one" { expect points == 1 }\n}\nremove card host\n'
    setting, define, rule, removal = editor.outline(file, text)
    assert [each.name for each in (setting, define, rule, removal)] == ["twists", "paddy.rim", "a", "host"]
    assert (rule.detail, rule.range.start.line, rule.range.end.line) == ("rule “Ay”", 3, 7)
    assert [cut(text, each.range)[1] for each in rule.children] == [
        "at tie { score + }",
        'example "one" { expect points == 1 }',
    ]


@pytest.mark.parametrize("name", ["festival.rules", "side_bets.rules"])
def test_every_request_is_answered_wherever_the_typing_stops(editor, file, name):
    text, chance = mod_file(name).text, Random(1)
    for _ in range(12):
        start = chance.randrange(len(text))
        typed = text[:start] + "|" + text[start + chance.choice([0, 3, 30, len(text)]) :]
        for ask in editor.completions, editor.hover, editor.definition, editor.outline, editor.fixes:
            ask(file, typed)
    editor.type(file, text)
    assert editor.faults(file) == []
