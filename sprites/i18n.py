"""Translation. Code is written in English, and each part of the game has a gettext catalogue."""

import functools
import locale
import os
import sys
from pathlib import Path

CATALOGUES = Path(__file__).with_name("assets") / "locale" / "zh_TW"
# Each is in its own words, for someone who cannot read the other.
LANGUAGES = {"en": "English", "zh": "繁體中文"}
_language = "en"


@functools.cache
def chinese() -> dict[str, str]:
    # Reading the .po files as they are leaves no compiled catalogue to fall out of date.
    import polib

    files = [polib.pofile(str(path)) for path in sorted(CATALOGUES.glob("*.po"))]
    return {entry.msgid: entry.msgstr for file in files for entry in file.translated_entries()}


def language() -> str:
    """`en` or `zh`."""
    return _language


def set_language(choice: str) -> None:
    global _language
    _language = system_language() if choice == "auto" else choice


def system_language() -> str:
    names = (os.environ.get(key) for key in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or _desktop_locale()
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"


def _desktop_locale() -> str:
    """Where no variable names a language, as for a program started from the Dock or the Start menu."""
    if sys.platform == "linux":
        return locale.setlocale(locale.LC_CTYPE)
    import pygame.system

    return next((str(liked["language"]) for liked in pygame.system.get_pref_locales()), "")


def _(english: str) -> str:
    return chinese().get(english, english) if _language == "zh" else english


def N_(english: str) -> str:
    """Marks a text in a table, which goes through `_` when it is shown."""
    return english
