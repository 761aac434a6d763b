"""Makes the README's pictures from the real game: `python -m tools.pictures`."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import pygame
from PIL import Image

from game.match import Match
from game.mods.loading import for_command
from game.storage.home import Home
from scenes.app import App
from scenes.games import table_for
from scenes.menus.title import Title
from scenes.table.role import Role
from scenes.window import Window
from sprites import i18n

_FOLDER = Path(__file__).parents[1] / "docs" / "images"
_STILL, _FILM = (1280, 800), (854, 480)
_FRAME = 0.08
_SEEDS = {"rice": 1, "cup": 1}


@contextmanager
def _cabinet(size: tuple[int, int]) -> Iterator[App]:
    window = Window(size, fullscreen=False, unseen=True)
    with tempfile.TemporaryDirectory() as folder, closing(App(window, Home(Path(folder)))) as app:
        i18n.set_language("en")
        app.stack.push(Title(app))
        yield app


def _step(app: App) -> None:
    app.pace.idle = 0
    app.frame(_FRAME, draw=False)


def _play_until(app: App, game: str, moment: str, times: int) -> None:
    rulebook, seen = for_command(game), list[str]()
    seats = (["normal", "easy"] * 2)[: rulebook.players]
    app.on_moment = seen.append
    table = table_for(app, Match.new(rulebook, seats, _SEEDS[game]), Role.PRACTICE)
    app.stack.restart(table)
    while seen.count(moment) < times:
        if app.stack.top is not table:
            raise SystemExit(f"The game of {game} ended before `{moment}` came {times} times.")
        _step(app)


def _picture(app: App) -> Image.Image:
    app.stack.skip()
    app.draw()
    surface = app.canvas.surface
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def _save(app: App, name: str) -> None:
    palette = _picture(app).quantize(256, Image.Quantize.MEDIANCUT, kmeans=2)
    _picture(app).quantize(palette=palette).save(_FOLDER / f"{name}.png", optimize=True)


def _film(app: App, seconds: float) -> list[Image.Image]:
    frames = []
    for _ in range(round(seconds / _FRAME)):
        frames.append(_picture(app))
        _step(app)
    return frames


def main() -> None:
    _FOLDER.mkdir(exist_ok=True)
    with _cabinet(_STILL) as app:
        _save(app, "title")
        _play_until(app, "rice", "points", 4)
        _save(app, "rice")
        _play_until(app, "cup", "bet", 12)
        _save(app, "cup")
    with _cabinet(_FILM) as app:
        _play_until(app, "rice", "place", 4)
        frames = _film(app, 5)
        _play_until(app, "cup", "showdown", 1)
        frames += _film(app, 4)
    frames[0].save(
        _FOLDER / "play.webp",
        save_all=True,
        append_images=frames[1:],
        duration=1000 * _FRAME,
        quality=55,
        minimize_size=True,
    )
    print(f"{sum(path.stat().st_size for path in _FOLDER.iterdir()) / 1e6:.1f} MB in {_FOLDER}")


if __name__ == "__main__":
    main()
