"""The posters by the name of their game."""

from pathlib import Path

from pygame import FRect

from sprites import posters
from sprites.canvas import Canvas
from sprites.cup.poster import POSTER as CUP
from sprites.rice.poster import POSTER as RICE


def remember(canvas: Canvas, area: FRect, folder: Path) -> None:
    posters.remember(canvas, area, (RICE, CUP), folder)


def draw(canvas: Canvas, area: FRect, clock: float, life: float) -> None:
    posters.draw(canvas, area, (RICE, CUP), clock, life)


def poster(canvas: Canvas, game: str | posters.Poster, rect: FRect) -> None:
    posters.poster(canvas, game if not isinstance(game, str) else RICE if game == "rice" else CUP, rect)
