from types import SimpleNamespace

import pytest

from sprites.motion import HOLD, Animator, Counter, back


def storyboard(animator, card, seen):
    yield animator.tween(card, 0.3, x=100)
    seen.append(card.x)
    yield animator.tween(card, 0.5, back, x=40, y=7)
    seen.append(card.x)


@pytest.mark.parametrize("frames", [0, 5, 20, 200])
def test_skipping_at_any_point_ends_as_watching_does(frames):
    animator, card, seen = Animator(), SimpleNamespace(x=0, y=0), []
    animator.start(storyboard(animator, card, seen))
    for _ in range(frames):
        animator.update(1 / 60)
    animator.skip()
    assert seen == pytest.approx([100, 40])
    assert (card.x, card.y, animator.busy) == (40, 7, False)


def test_a_counter_rolls_through_the_numbers_between():
    counter, shown = Counter(0), []
    counter.add(3000)
    while counter.busy:
        counter.update(1 / 60)
        shown.append(counter.shown)
    assert shown == sorted(shown) and len(set(shown)) > 10 and shown[-1] == 3000


def test_a_hold_outlasts_time_and_a_skip():
    animator, said = Animator(), []

    def script():
        yield 1
        said.append("before")
        yield HOLD
        said.append("after")

    animator.start(script())
    animator.skip()
    animator.update(1000)
    assert (said, animator.held, animator.busy) == (["before"], True, True)
    animator.release()
    animator.update(0)
    assert (said, animator.held, animator.busy) == (["before", "after"], False, False)
