"""The pen that all art is drawn with: fragments of SVG, and pictures made from them once."""

from collections.abc import Callable, Hashable

from pygame import Color, Surface
from pygame.typing import Point

from sprites import svg
from sprites.canvas import Canvas
from sprites.theme import INK, WHITE, Colour, mix

_ROUND = 'stroke-linecap="round" stroke-linejoin="round"'
OUTLINED = f'stroke="{INK}" stroke-width="3" {_ROUND}'  # The attributes of a group that is inked.


def flat(path: str, colour: Colour, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}" opacity="{opacity}"/>'


def inked(path: str, colour: Colour, width: float = 3) -> str:
    return f'<path d="{path}" fill="{colour}" stroke="{INK}" stroke-width="{width}" {_ROUND}/>'


def line(path: str, colour: Colour = INK, width: float = 3, opacity: float = 1, dashes: str = "none") -> str:
    stroke = f'stroke="{colour}" stroke-width="{width}" stroke-dasharray="{dashes}" {_ROUND}'
    return f'<path d="{path}" fill="none" opacity="{opacity}" {stroke}/>'


def limb(path: str, colour: Colour, width: float) -> str:
    """A thick line with an outline."""
    return line(path, INK, width + 5.5) + line(path, colour, width)


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """The path of an ellipse, or of a circle, from its radii."""
    arc = f"a{across:.2f} {down or across:.2f} 0 1 0"
    return f"M{x - across:.2f} {y:.2f}{arc} {2 * across:.2f} 0{arc} {-2 * across:.2f} 0z"


def spot(x: float, y: float, across: float, down: float, colour: Colour, opacity: float = 1) -> str:
    """A filled ellipse."""
    place = f'cx="{x:.1f}" cy="{y:.1f}" rx="{across:.1f}" ry="{down:.1f}"'
    return f'<ellipse {place} fill="{colour}" opacity="{opacity}"/>'


def slab(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    """The path of a rectangle with round corners."""
    r, across, down = radius, width - 2 * radius, height - 2 * radius
    return (
        f"M{x + r} {y}h{across}q{r} 0 {r} {r}v{down}q0 {r} {-r} {r}"
        f"h{-across}q{-r} 0 {-r} {-r}v{-down}q0 {-r} {r} {-r}z"
    )


def stitches(x: float, y: float, width: float, height: float, radius: float, pitch: float) -> str:
    """The outline of a `slab` in dashes. The reader's own dashes smear into a bar at some sizes."""
    r, path = radius, ""
    corners = (x, y, 1, 0), (x + width, y, 0, 1), (x + width, y + height, -1, 0), (x, y + height, 0, -1)
    for left, top, dx, dy in corners:
        path += f"M{left - dy * r} {top + dx * r}Q{left} {top} {left + dx * r} {top + dy * r}"
        side = (width if dx else height) - 2 * r
        steps = max(1, round(2 * side / pitch)) | 1  # A gap comes first and last.
        step = side / steps
        for along in (r + step * each for each in range(1, steps, 2)):
            path += f"M{left + dx * along:.2f} {top + dy * along:.2f}l{dx * step:.2f} {dy * step:.2f}"
    return path


def polygon(points: list[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + "z"


def placed(body: str, x: float, y: float, scale: float = 1, angle: float = 0, squash: float = 1) -> str:
    return f'<g transform="translate({x} {y}) rotate({angle}) scale({scale} {scale * squash})">{body}</g>'


def glow(x: float, y: float, radius: float, colour: Colour, opacity: float, squash: float = 1) -> str:
    """Light that fades out from a point."""
    name = f"glow{colour[1:]}{opacity}"
    stops = "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{opacity * share:.3f}"/>'
        for at, share in ((0, 1), (0.3, 0.55), (0.65, 0.16), (1, 0))
    )
    gradient = f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="100">'
    disc = f'{gradient}{stops}</radialGradient><circle r="100" fill="url(#{name})"/>'
    return placed(disc, x, y, radius / 100, squash=squash)


def fading(path: str, top: float, bottom: float, *colours: Colour) -> str:
    """A shape whose colour changes from one height to another. The colours may be translucent."""
    name = f"fade{''.join(colour[1:] for colour in colours)}{top:.0f}"
    stops = "".join(
        f'<stop offset="{at / (len(colours) - 1):.2f}" stop-color="{colour[:7]}" '
        f'stop-opacity="{Color(colour).a / 255:.3f}"/>'
        for at, colour in enumerate(colours)
    )
    gradient = (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="0" x2="0" y1="{top}" y2="{bottom}">'
    )
    return f'{gradient}{stops}</linearGradient><path d="{path}" fill="url(#{name})"/>'


def darker(colour: Colour, share: float = 0.28) -> Colour:
    return mix(colour, INK, share)


def lighter(colour: Colour, share: float = 0.3) -> Colour:
    return mix(colour, WHITE, share)


def is_pale(colour: Colour) -> bool:
    return Color(colour).grayscale().r > 155


def picture(canvas: Canvas, size: Point, markup: Callable[..., str], *details: Hashable) -> Surface:
    """`markup(*details)` at a size. The markup itself is built only when the picture is not cached."""
    pixels = canvas.pixels(size)
    return canvas.cache.get((markup, details, pixels), lambda: svg.render(markup(*details), pixels))
