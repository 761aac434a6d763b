"""Keeping Python's searches for garbage shorter than a frame.

A full search stops every thread, for a time that grows with all that is alive: code, parsed rules, caches.
So whenever one leaves many survivors they are frozen, and later searches pass them by. A frozen object is
still freed with its last reference. Only one that dies in a cycle has to wait for `search_everything`.
"""

import gc

_THRESHOLDS = 500, 2, 0  # A full search comes after some 2,500 new objects, and not only after 90,000.
_FULL = 2  # The generation.
_MANY = 2500  # Survivors.
_OVERDUE = 200  # Freezes.
_freezes = 0


def keep_searches_short() -> None:
    if _freeze_survivors not in gc.callbacks:
        _freeze_all()
        gc.set_threshold(*_THRESHOLDS)
        gc.callbacks.append(_freeze_survivors)


def search_young() -> None:
    """For spare time. Left to itself the search would come in a busy frame, since those make the objects."""
    (new, searches, deeper), (most_new, most_searches, _) = gc.get_count(), gc.get_threshold()
    if gc.isenabled() and new > most_new // 2:
        gc.collect(_FULL if deeper and _freeze_survivors in gc.callbacks else int(searches >= most_searches))


def search_everything() -> None:
    """If much has been frozen since the last time. It outlasts a frame, so it is for a screen at rest."""
    global _freezes
    if _freezes >= _OVERDUE:
        gc.unfreeze()
        gc.collect()
        _freeze_all()
        _freezes = 0


def _freeze_all() -> None:
    gc.freeze()
    # Python puts a full search off in proportion to the survivors of the last. This one has none.
    gc.collect()


def _survivors() -> int:
    # All in one call, so that no other thread runs while the list lives. A tuple that such a thread was
    # still building would find itself held, and raise SystemError.
    return next(map(len, map(gc.get_objects, [None])))


def _freeze_survivors(phase: str, search: dict[str, int]) -> None:
    global _freezes
    if phase == "stop" and search["generation"] == _FULL and _survivors() > _MANY:
        gc.freeze()
        _freezes += 1
