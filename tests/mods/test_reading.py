import codecs
import struct
import zipfile

import pytest

from game.errors import BadRules
from game.mods.library import find, installed, read_all
from game.mods.packages import LARGEST_UNPACKED, MOST_FILES
from game.mods.pictures import BadPicture, read_picture
from tests.mods.making import put, zipped

TEXT = 'game rice\nchange card host { name zh "雙池　（大）" }\n'


def png(width=4, height=4):
    return b"\x89PNG\r\n\x1a\n\x00\x00\x00\x0dIHDR" + struct.pack(">II", width, height)


def texts(path):
    return [file.text for file in find(str(path)).read()]


def refusal(path):
    with pytest.raises(BadRules) as raised:
        texts(path)
    return str(raised.value)


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + TEXT.encode(),
        TEXT.encode("utf-16"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-16-be"),
        TEXT.encode("utf-32"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
    ],
)
def test_any_unicode_and_any_line_ends_read_alike(tmp_path, data):
    assert texts(put(tmp_path / "a.rules", data)) == [TEXT]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (TEXT.encode("big5"), r"a\.rules:2:29: error: .*Big5.*Save it again as UTF-8"),
        (b"game rice\n# caf\xe9 au lait\n", r"a\.rules:2:6: error: .*Windows-1252"),
        (TEXT.encode()[:39], r"a\.rules:2:29: error: .*cut short"),
        (rb"{\rtf1\ansi game rice}", r"a\.rules:1:1: error: .*rich text"),
        (b"#" * 1_048_577, r"a\.rules:1:1: error: .*limit of 1 MB"),
    ],
    ids=["big5", "latin", "cut", "rtf", "large"],
)
def test_what_cannot_be_read_gets_its_cause_and_place(tmp_path, data, message):
    with pytest.raises(BadRules, match=message):
        texts(put(tmp_path / "a.rules", data))


@pytest.mark.parametrize(
    "file", ["我的 mod.rules", "我的 mod.rules.txt", "我的 mod.RULES", "我的 mod/a.Rules.TXT"]
)
def test_an_installed_mod_is_found_by_name(home_folder, file):
    put(home_folder / "mods" / file, TEXT)
    assert texts("我的 MOD") == [TEXT]


def test_a_zip_may_wrap_its_files_and_carry_litter(tmp_path):
    members = {
        "包/b.rules": "# b",
        "包\\A.RULES": "# a",
        "__MACOSX/包/._b.rules": b"\0\5",
        "包/read me.txt": "",
    }
    files = find(str(zipped(tmp_path / "mod.ZIP", members))).read()
    assert [(name.split("mod.ZIP")[1], text) for name, text in files] == [
        ("/包/A.RULES", "# a"),
        ("/包/b.rules", "# b"),
    ]


def test_the_samples_are_always_there_and_an_edited_copy_takes_the_place_of_one(home_folder):
    assert [(mod.name, mod.sample) for mod in installed()] == [
        ("festival", True),
        ("free_paths", True),
        ("side_bets", True),
    ]
    put(home_folder / "mods" / "festival.rules", TEXT)
    assert len(installed()) == 3
    assert texts("festival") == [TEXT]


def test_every_argument_that_is_wrong_is_reported(tmp_path):
    with pytest.raises(BadRules) as raised:
        read_all(["festivl", str(tmp_path), "x" * 5000, ""])
    misspelt, empty, *others = map(str, raised.value.faults)
    assert "Did you mean `festival`?" in misspelt
    assert "no file in it whose name ends in `.rules`" in empty
    assert len(others) == 2


def test_zips_past_a_limit_are_refused_without_unpacking(tmp_path):
    bomb = zipped(tmp_path / "bomb.zip", {"a.rules": TEXT})
    data = bytearray(bomb.read_bytes())
    struct.pack_into("<I", data, data.index(b"PK\x01\x02") + 24, LARGEST_UNPACKED + 1)
    assert "unpacked, this zip is larger than the limit" in refusal(put(bomb, bytes(data)))
    crowd = zipped(tmp_path / "crowd.zip", {f"{number}.png": "" for number in range(MOST_FILES + 1)})
    assert f"limit of {MOST_FILES} files" in refusal(crowd)
    heavy = zipped(tmp_path / "heavy.zip", {f"{number}.rules": "#" * 1_000_000 for number in range(5)})
    assert "limit of 4 MB in all" in refusal(heavy)
    assert "unusual compression" in refusal(zipped(tmp_path / "bz.zip", {"a.rules": TEXT}, zipfile.ZIP_BZIP2))


def test_a_zip_damaged_at_any_byte_is_read_right_or_refused(tmp_path):
    path = zipped(tmp_path / "a.zip", {"a.rules": TEXT})
    data = path.read_bytes()
    for at in range(len(data)):
        for damaged in (data[:at], data[:at] + bytes([data[at] ^ 0xFF]) + data[at + 1 :]):
            try:
                assert texts(put(path, damaged)) == [TEXT]
            except BadRules as error:
                assert str(error).startswith(str(path))


def test_a_link_out_of_the_mod_is_not_followed(tmp_path):
    put(tmp_path / "outside" / "private.png", png())
    put(tmp_path / "mod" / "a.rules", TEXT)
    (tmp_path / "mod" / "link.png").symlink_to(tmp_path / "outside" / "private.png")
    (tmp_path / "mod" / "art").symlink_to(tmp_path / "outside")
    for mod in (find(str(tmp_path / "mod")), find(str(tmp_path / "mod" / "a.rules"))):
        (file,) = mod.read()
        for picture in ("link.png", "art/private.png", "../outside/private.png", "C:\\private.png"):
            with pytest.raises(BadPicture):
                read_picture([mod], file.name, picture)
        with pytest.raises(BadPicture, match="outside the mod"):
            read_picture([mod], file.name, str(tmp_path / "outside" / "private.png"))
    (tmp_path / "mod" / "b.rules").symlink_to(put(tmp_path / "outside" / "private.txt", "secret"))
    assert "link to a file outside the mod" in refusal(tmp_path / "mod")


def test_a_picture_lies_beside_its_rules_file_in_any_letter_case(home_folder):
    zipped(home_folder / "mods" / "z.zip", {"wrap/a.rules": TEXT, "wrap/Art/Ox.PNG": png(1)})
    put(home_folder / "mods" / "f" / "a.rules", TEXT)
    put(home_folder / "mods" / "f" / "art" / "ox.png", png(2))
    put(home_folder / "mods" / "lone.rules", TEXT)
    put(home_folder / "mods" / "ox.png", png(3))
    mods = installed()
    assert read_picture(mods, "z.zip/wrap/a.rules", "art/ox.png") == png(1)
    assert read_picture(mods, "f/a.rules", "art\\ox.png") == png(2)
    assert read_picture(mods, "lone.rules", "ox.png") == png(3)
    with pytest.raises(BadPicture, match="there is no picture"):
        read_picture(mods, "lone.rules", "f/art/ox.png")


@pytest.mark.parametrize(("data", "cause"), [(png(50_000), "50000×4"), (b"\xff\xd8\xff JPEG", "not a PNG")])
def test_a_picture_must_be_a_png_of_a_sane_size(tmp_path, data, cause):
    put(tmp_path / "ox.png", data)
    mod = find(str(put(tmp_path / "a.rules", TEXT)))
    with pytest.raises(BadPicture, match=cause):
        read_picture([mod], mod.label, "ox.png")
