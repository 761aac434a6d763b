"""A table that notes whether the rules look at its cards. If not, their answer holds for any cards."""

from typing import Any

from game.cup.table import Table

_CARDS = frozenset({"shown", "faces", "showed", "taken"})


class Watched(Table):
    read: set[str]  # Its copies share it.


def watch(table: Table) -> Watched:
    watched = table.copy_as(Watched)
    watched.read = set()
    return watched


def _noted(name: str) -> property:
    def read(table: Watched) -> Any:
        table.read.add(name)
        return table.__dict__[name]

    def write(table: Watched, value: object) -> None:
        table.__dict__[name] = value

    return property(read, write)


for _name in _CARDS:
    setattr(Watched, _name, _noted(_name))
