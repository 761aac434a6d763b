"""`python -m tools.editor`, from the checkout, writes the generated files again."""

from pathlib import Path

from tools.editor.reference import reference
from tools.editor.textmate import textmate

ROOT = Path(__file__).parents[2]
GENERATED = {
    ROOT / "docs" / "modding" / "reference.md": reference,
    ROOT / "tools" / "editor" / "rules.tmLanguage.json": textmate,
}

if __name__ == "__main__":
    for path, generate in GENERATED.items():
        path.write_text(generate(), encoding="utf-8", newline="\n")
