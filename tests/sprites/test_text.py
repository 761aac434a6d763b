import pygame
import pytest
from fontTools.ttLib import TTFont
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import FRect

from sprites import bidi, fonts, text, theme
from sprites.canvas import Canvas
from sprites.proof import Proof

CHINESE = "封閉稻田的規模為 1、2、3、4、5 以上時，得 1、2、4、7、10 分。「水牛」（每隻）得 2 分！"


@pytest.fixture
def canvas():
    pygame.display.init()
    return Canvas.of_screen(pygame.Surface((640, 480)), theme.Look(), Proof())


def faults(canvas):
    return canvas.proof.faults(canvas.surface)


@pytest.mark.parametrize("width", range(60, 300, 7))
def test_chinese_marks_cling_to_their_words(width):
    block = text.set_block(CHINESE, theme.BODY, 15, width)
    assert len(block.lines) > 1 and block.width <= width
    assert not [line for line in block.lines if line[0] in "，。、」）！" or line[-1] in "「（"]
    assert "".join(block.lines).replace(" ", "") == CHINESE.replace(" ", "")


def test_english_breaks_between_words():
    block = text.set_block("Each buffalo in it scores 2,000.", theme.BODY, 15, 90)
    assert len(block.lines) > 1
    assert " ".join(block.lines) == "Each buffalo in it scores 2,000."


@settings(max_examples=60)
@given(
    st.text("aW 稻•שب1，。「\n\t\0\u200b\u0301é-/", max_size=80), st.integers(30, 300), st.integers(20, 90)
)
def test_any_text_fits_its_box_and_stays_readable(words, width, height):
    block = text.fit(words, theme.BODY, 20, text.floor(words), (width, height))
    assert block.width <= width and block.height <= height + block.pixels / 4
    assert block.pixels >= (14 if "稻" in words else 12)
    assert text.render(block, theme.BODY, "left").width >= block.width


@pytest.mark.parametrize("item", ["Score 2 for each buffalo in the paddy.", CHINESE])
def test_a_list_hangs_each_item_under_its_first_word(item):
    block = text.set_block(f"If so:\n  • {item}\n    • {item}", theme.BODY, 15, 160)
    step = text.line_width("• ", 15, False)
    first, second = (row for row, line in enumerate(block.lines) if line.startswith("• "))
    assert block.indents[: first + 1] == (0, step)
    assert set(block.indents[first + 1 : second + 1]) == {2 * step}
    assert set(block.indents[second + 1 :]) == {3 * step}
    assert block.width <= 160
    left, centred = (text.render(block, theme.BODY, align) for align in ("left", "center"))
    assert pygame.image.tobytes(left, "RGBA") == pygame.image.tobytes(centred, "RGBA")


@pytest.mark.parametrize(
    ("line", "seen"),
    [
        ("稻田 1", ["稻田 1"]),
        ("דוד לוי wins!", ["<דוד לוי", " wins!"]),
        ("דוד: 1,500 points", ["<דוד", ": 1,500 points"]),
        ("Seat 2: سلمى (you)", ["Seat 2: ", "<سلمى", " (you)"]),
        ("בריכה 12 גדולה!", ["< גדולה!", "12", "<בריכה "]),
        ("בריכה גדולה of 3 כאן", ["< כאן", "of 3", "<בריכה גדולה "]),
    ],
)
def test_stretches_are_put_in_the_order_that_they_are_seen_in(line, seen):
    assert ["<" * bool(script) + stretch for stretch, script in bidi.stretches(line)] == seen


def test_the_first_letter_of_a_hebrew_name_is_drawn_on_the_right():
    def ink(words):
        image = text.render(text.set_block(words, theme.BODY, 40, 999), theme.BODY, "left")
        return sorted(pygame.mask.from_surface(image).get_bounding_rects(), key=lambda rect: rect.x)

    pygame.font.init()
    if ink("י") == ink("ל"):
        pytest.skip("this machine has no Hebrew font")
    left, right = ink("לי")
    assert right.height > left.height  # Lamed is the tallest letter, and yod the smallest.


def test_chinese_keeps_12_pixels_on_the_smallest_screen():
    assert [text.smallest(words, scale) for words in ("Rice", "稻") for scale in (2 / 3, 2)] == [
        9,
        24,
        12,
        28,
    ]


def test_a_system_font_draws_what_the_bundled_ones_lack(monkeypatch):
    pygame.font.init()
    system = pygame.font.get_default_font()
    monkeypatch.setattr(fonts, "_system_fonts", lambda: iter([system]))
    assert fonts.bundled_font("ά") is None
    assert fonts.runs("aά", display=False) == [*fonts.runs("a", display=False), (system, "ά")]


@pytest.mark.parametrize(("whole", "cut"), fonts.CUTS.items(), ids=["body", "Chinese"])
@pytest.mark.parametrize("outline", [0, 2])
def test_a_font_s_cut_draws_just_as_the_whole_does(whole, cut, outline):
    words = " ".join(filter(fonts.IN_CUTS.fullmatch, map(chr, TTFont(whole).getBestCmap())))
    for pixels in range(9, 40, 3):
        both = (fonts.font(path, pixels, outline) for path in (cut, whole))
        pictures = (font.render(f"{words} To AVA, office 1/2.", True, "white") for font in both)
        assert len({pygame.image.tobytes(each, "RGBA") for each in pictures}) == 1, pixels


def test_only_text_that_needs_a_whole_font_opens_one():
    assert {path for path, _ in fonts.runs("4 → 7 × 2…", display=False)} == set(fonts.CUTS.values())
    assert [path for path, _ in fonts.runs("Hải→稻", display=False)] == list(fonts.CUTS)


def test_the_proofreader_passes_sound_text(canvas):
    canvas.text("Harvest", FRect(0, 0, 200, 30), theme.BODY)
    canvas.text("收成", FRect(0, 30, 200, 30), theme.BODY)
    assert faults(canvas) == []


def test_the_proofreader_finds_text_that_is_cut_short(canvas):
    canvas.text("A name that is far too long", FRect(0, 0, 60, 18), theme.BODY)
    assert faults(canvas) == ["clipped: 'A name that is far too long'"]


def test_the_proofreader_finds_text_that_leaves_the_screen(canvas):
    canvas.text("Harvest", FRect(620, 0, 200, 30), theme.BODY)
    assert faults(canvas) == ["clipped: 'Harvest'"]


def test_the_proofreader_finds_overlap_through_a_baked_picture(canvas):
    canvas.paste(canvas.baked("sign", (200, 30), lambda sheet: sheet.text("Harvest", sheet.rect, theme.BODY)))
    canvas.text("Buffalo", FRect(20, 4, 200, 30), theme.BODY)
    assert faults(canvas) == ["overlap: 'Harvest' and 'Buffalo'"]


def test_the_proofreader_finds_a_missing_glyph(canvas):
    canvas.text("\U00013000", FRect(0, 0, 200, 30), theme.BODY)
    assert faults(canvas) == ["missing glyph '\U00013000': '\U00013000'"]


def test_text_with_a_long_path_is_never_cut_in_the_room_that_it_was_measured_for():
    for length in range(40, 70):
        words = f"Change /{'folder/' * 20}"[: 8 + length] + " in any editor. It shows here when you save."
        room = 300, text.set_block(words, theme.SMALL, 14, 300).height
        assert not text.fit(words, theme.SMALL, 14, 12, room).clipped
