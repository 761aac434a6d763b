import weakref

import pygame

from sprites.cache import Cache


def picture():
    return pygame.Surface((100, 100))


def test_the_picture_that_was_used_longest_ago_goes_first():
    cache = Cache(90_000)
    first, second = (weakref.ref(cache.get(key, picture)) for key in ("first", "second"))
    cache.get("first", picture)
    cache.get("third", picture)
    assert cache.get("first", picture) is first()
    assert second() is None


def test_a_picture_that_is_held_elsewhere_stays_and_counts():
    cache = Cache(90_000)
    held, loose = cache.get("held", picture), weakref.ref(cache.get("loose", picture))
    cache.get("third", picture)
    assert cache.get("held", picture) is held
    assert loose() is None


def test_only_another_backdrop_ousts_a_backdrop():
    cache = Cache(4_200_000)
    first = weakref.ref(cache.get("first", lambda: pygame.Surface((1000, 1000)), 1e6))
    for key in range(20):
        cache.get(key, picture)
    assert first()
    cache.get("second", lambda: pygame.Surface((1000, 1000)), 1e6)
    assert not first()


def test_room_that_is_set_aside_comes_back_when_the_cache_is_cleared():
    cache = Cache(90_000)
    for kept in (1, 2):
        if kept == 1:
            cache.set_aside(30_000)
            cache.set_aside(30_000)
        pictures = [weakref.ref(cache.get(key, picture)) for key in range(3)]
        assert sum(each() is not None for each in pictures) == kept
        cache.clear()


def test_room_is_made_before_a_large_picture_is_painted():
    cache = Cache(50_000)
    old = weakref.ref(cache.get("old", picture))

    def paint():
        assert old() is None
        return picture()

    assert cache.get("new", paint, 100 * 100) is cache.get("new", picture)
