"""Cuts the bundled fonts from larger ones: `python -m tools.subset_font [NotoSansCJK-Medium.ttc]`.

The Chinese font, if its source is named, keeps Big5's signs and its 5,401 common characters, and whatever
else the game's own texts use. The small cuts that `sprites.fonts` prefers come from the bundled fonts.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection, TTFont

from sprites.fonts import CUTS, IN_CUTS

_ROOT = Path(__file__).parents[1]
_CHINESE = _ROOT / "sprites" / "assets" / "fonts" / "NotoSansTC-Common.otf"
_TEXTS = (".po", ".py", ".rules", ".toml")
_FULL_NAME, _POSTSCRIPT_NAME = 4, 6


def _wanted() -> str:
    codes = (code.to_bytes(2) for code in range(0xA140, 0xC67F))
    common = "".join(code.decode("cp950", "ignore") for code in codes)
    paths = (path for name in ("game", "rules", "scenes", "sprites") for path in (_ROOT / name).rglob("*"))
    return common + "".join(path.read_text("utf-8") for path in paths if path.suffix in _TEXTS)


def _cut(font: TTFont, text: str, target: Path, **options: object) -> None:
    cutter = subset.Subsetter(subset.Options(notdef_outline=True, name_IDs=["*"], **options))
    cutter.populate(text=text)
    cutter.subset(font)
    font.save(target)


def main(source: str = "") -> None:
    if source:
        font = next(each for each in TTCollection(source).fonts if "CJK TC" in each["name"].getDebugName(1))
        _cut(font, _wanted(), _CHINESE, layout_features=[])
    for whole, cut in CUTS.items():
        font = TTFont(whole, recalcTimestamp=False)
        for record in font["name"].names:
            if record.nameID in (_FULL_NAME, _POSTSCRIPT_NAME):
                record.string = Path(cut).stem  # A PDF may hold both, and tells them apart by name.
        _cut(font, "".join(filter(IN_CUTS.fullmatch, map(chr, font.getBestCmap()))), Path(cut))


if __name__ == "__main__":
    main(*sys.argv[1:])
