"""The language that a command speaks in."""

from contextlib import suppress

from game.storage.documents import BadFile, read_document
from game.storage.home import home_folder


def chosen_language() -> str:
    """`en` or `zh`, by the game's setting. Unlike the game, it leaves a damaged file where it is."""
    choice: object = None
    with suppress(BadFile, OSError):
        choice = read_document(home_folder() / "settings.toml").get("language")
    if choice in ("en", "zh"):
        return str(choice)
    from sprites.i18n import system_language

    return system_language()
