import weakref

import pygame

from sprites.cache import Cache


def picture():
    return pygame.Surface((100, 100))


def test_the_picture_that_was_used_longest_ago_goes_first():
    cache = Cache(90_000)
    first, second = cache.get("first", picture), cache.get("second", picture)
    cache.get("first", picture)
    cache.get("third", picture)
    assert cache.get("first", picture) is first
    assert cache.get("second", picture) is not second


def test_room_is_made_before_a_large_picture_is_painted():
    cache = Cache(50_000)
    old = weakref.ref(cache.get("old", picture))

    def paint():
        assert old() is None
        return picture()

    assert cache.get("new", paint, 100 * 100) is cache.get("new", picture)
