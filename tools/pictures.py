"""Makes the README's pictures from the real game: `python -m tools.pictures`."""

import os
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import pygame
from PIL import Image

from game.match import Match
from game.mods.loading import for_command
from scenes.app import App
from tools.cabinet import photograph, play_unseen, studio

_FOLDER = Path(__file__).parents[1] / "docs" / "images"
_STILL, _FILM = (1280, 800), (854, 480)
_FRAME = 0.08


def _play_until(app: App, game: str, moment: str, times: int) -> Iterator[object]:
    """Returns the frames that are still to come."""
    rulebook = for_command(game)
    frames = play_unseen(app, Match.new(rulebook, (["normal", "easy"] * 2)[: rulebook.players], 1), _FRAME)
    for moments in frames:
        if (times := times - moments.count(moment)) <= 0:
            return frames
    raise SystemExit(f"The game of {game} ended before `{moment}` came often enough.")


def _picture(app: App) -> Image.Image:
    surface = photograph(app)
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def _save(app: App, name: str) -> None:
    palette = _picture(app).quantize(256, Image.Quantize.MEDIANCUT, kmeans=2)
    _picture(app).quantize(palette=palette).save(_FOLDER / f"{name}.png", optimize=True)


def _film(app: App, frames: Iterator[object], seconds: float) -> list[Image.Image]:
    return [_picture(app), *(_picture(app) for _frame in islice(frames, round(seconds / _FRAME) - 1))]


def main() -> None:
    os.environ["LANGUAGE"] = "en"
    _FOLDER.mkdir(exist_ok=True)
    with studio(_STILL) as app:
        _save(app, "title")
        _play_until(app, "rice", "points", 4)
        _save(app, "rice")
        _play_until(app, "cup", "bet", 12)
        _save(app, "cup")
    with studio(_FILM) as app:
        frames = _film(app, _play_until(app, "rice", "place", 4), 5)
        frames += _film(app, _play_until(app, "cup", "showdown", 1), 4)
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
