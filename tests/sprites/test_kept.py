import pygame

from sprites.kept import kept
from tests.driver import Driver


def test_a_kept_picture_is_painted_once_and_again_if_its_file_is_damaged(tmp_path):
    painted, folder = [], tmp_path / "cache"

    def paint(sheet):
        painted.append(sheet.surface.size)
        sheet.fill("#123456")

    with Driver() as game:
        canvas = game.app.canvas
        canvas.cache.folder = folder

        def colour(size=(20, 10)):
            canvas.cache.clear()
            return kept(canvas, "key", size, paint).get_at((5, 5))

        assert (colour(), colour(), len(painted)) == (pygame.Color("#123456"), pygame.Color("#123456"), 1)
        next(folder.iterdir()).write_bytes(b"BM")
        assert (colour(), len(painted)) == (pygame.Color("#123456"), 2)
        canvas.cache.budget = 1000
        for width in range(30, 50):
            colour((width, 10))
        assert 2 <= len([*folder.iterdir()]) <= 3
        assert (colour((49, 10)), len(painted)) == (pygame.Color("#123456"), 22)
