"""What keeps the source open to a third game: no circle of imports, and few shared files that name one."""

import ast
import re
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

from game.games import GAMES

ROOT = Path(__file__).parents[1]
SOURCE = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for package in ("game", "rules", "scenes", "sprites", "tools")
    for path in (ROOT / package).rglob("*.py")
}
MAY_NAME_A_GAME = {"game.games", "scenes.games", "sprites.dusk"}


@pytest.fixture(scope="module")
def nodes():
    return {module: list(ast.walk(ast.parse(path.read_text("utf-8")))) for module, path in SOURCE.items()}


def imported(nodes):
    """Wherever the import stands: at the top, in a function, or under TYPE_CHECKING."""
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            inner = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (module if module in SOURCE else node.module for module in inner)


def words_of_code(nodes):
    """The words of its imports, its names, and the strings that code could compare, but not sentences."""
    names = list(imported(nodes))
    for node in nodes:
        names += [getattr(node, field, None) for field in ("id", "attr", "name", "arg")]
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            names += re.findall(r"\A(?:game )?([\w./]+)\Z", node.value)
    return {word.lower() for name in filter(None, names) for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name)}


def test_there_is_no_circle_of_imports(nodes):
    graph = {module: SOURCE.keys() & imported(nodes[module]) for module in SOURCE}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        pytest.fail(" imports ".join(reversed(error.args[1])), pytrace=False)


def test_only_three_shared_files_name_a_game(nodes):
    own = re.compile(rf".*\.({'|'.join(GAMES)})\b|tools\.bench\b|tools\.pictures")
    naming = {
        module for module in SOURCE if not own.match(module) and GAMES.keys() & words_of_code(nodes[module])
    }
    assert sorted(naming - MAY_NAME_A_GAME) == []


def test_neither_game_imports_the_other(nodes):
    owners = {module: GAMES.keys() & module.split(".") for module in SOURCE}
    crossing = [
        (module, other)
        for module in SOURCE
        for other in SOURCE.keys() & imported(nodes[module])
        if owners[module] and owners[other] - owners[module]
    ]
    assert crossing == []
