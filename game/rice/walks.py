"""The longest walk along a path that uses no cell twice."""

from collections.abc import Callable, Iterator, Sequence

_STEPS_A_STRETCH = 4

_Stretch = tuple[int, int, int]  # Its bit, the post that it leads to, and its cells.


def longest_walk(cells: Sequence[tuple[int, int]], pay: Callable[[int], object]) -> int:
    """Each cell is given by its two posts, and all are joined. `pay` raises when the work runs out."""
    pay(len(cells))
    leaving: dict[int, list[tuple[int, int]]] = {}
    for number, (first, second) in enumerate(cells):
        leaving.setdefault(first, []).append((number, second))
        leaving.setdefault(second, []).append((number, first))
    # A walk that cannot be made longer ends at two posts where an odd number of cells meet. At each other
    # such post it leaves a cell out, and one cell can serve two of them.
    odd = [post for post, ways in leaving.items() if len(ways) % 2]
    if len(odd) <= 2:
        return len(cells)
    most, best = len(cells) - (len(odd) - 2) // 2, 0
    forks = {post: list(_stretches(post, leaving)) for post, ways in leaving.items() if len(ways) != 2}
    walks = [(post, 0, 0) for post in odd]
    while walks and best < most:
        post, used, length = walks.pop()
        pay(_STEPS_A_STRETCH * len(forks[post]))
        best = max(best, length)
        walks += [(end, used | bit, length + more) for bit, end, more in forks[post] if not used & bit]
    return best


def _stretches(fork: int, leaving: dict[int, list[tuple[int, int]]]) -> Iterator[_Stretch]:
    """Each way from a post to the next at which the path forks or ends."""
    for cell, post in leaving[fork]:
        passed = [cell]
        while len(ways := leaving[post]) == 2:
            cell, post = ways[ways[0][0] == cell]
            passed.append(cell)
        yield 1 << min(passed), post, len(passed)
