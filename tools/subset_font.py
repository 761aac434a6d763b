"""Cuts the bundled Chinese font from Noto Sans CJK: `python -m tools.subset_font NotoSansCJK-Medium.ttc`.

It keeps Big5's signs and its 5,401 common characters, and whatever else the game's own texts use.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

_ROOT = Path(__file__).parents[1]
_TARGET = _ROOT / "sprites" / "assets" / "fonts" / "NotoSansTC-Common.otf"
_TEXTS = (".po", ".py", ".rules", ".toml")


def _wanted() -> str:
    codes = (code.to_bytes(2) for code in range(0xA140, 0xC67F))
    common = "".join(code.decode("cp950", "ignore") for code in codes)
    paths = (path for name in ("game", "rules", "scenes", "sprites") for path in (_ROOT / name).rglob("*"))
    return common + "".join(path.read_text("utf-8") for path in paths if path.suffix in _TEXTS)


def main(source: str) -> None:
    fonts = TTCollection(source).fonts
    font = next(each for each in fonts if "CJK TC" in each["name"].getDebugName(1))
    cutter = subset.Subsetter(subset.Options(layout_features=[], notdef_outline=True, name_IDs=["*"]))
    cutter.populate(text=_wanted())
    cutter.subset(font)
    font.save(_TARGET)


if __name__ == "__main__":
    main(*sys.argv[1:])
