"""Changes one drawing in a mod's file, and leaves every other byte as its author saved it."""

import errno
import os
import re
import shutil
from bisect import bisect_left
from collections.abc import Sequence
from pathlib import Path

from game.errors import refusal
from game.mods.install import cannot_write, drafted
from game.mods.mod import Mod
from game.protocols import RulesFile
from game.rules_files import game_of
from game.storage.text import encoding_of
from rules.faults import Span
from rules.phrases import say
from rules.syntax import tree
from rules.syntax.parser import parse
from rules.syntax.scanner import fold

_LINE_END = re.compile(r"\r\n|\r|\n")

_Change = tuple[Span, str]


def redraw(mod: Mod, game: str, kind: str, id: str, name: str, rows: Sequence[str]) -> None:
    """Give a thing's drawing these rows. If the mod has none for it, add a `change`. Raises BadRules."""
    files = [file for file in mod.read() if game_of(file) == game]
    if not (files and mod.is_editable):
        raise refusal(mod.label, say("this mod has no file for this game that can be written"), 0)
    found = [(file, line) for file in files for line in _lines(file, kind, id, name)]
    file, line = found[-1] if found else (files[-1], None)
    path = (mod.path if mod.is_lone_file else mod.path / file.name[len(mod.label) + 1 :]).resolve()
    if isinstance(line, tree.Drawing) and len(_signs(line)) == len("".join(rows).replace(" ", "")):
        pairs = zip(_signs(line), "".join(rows).replace(" ", ""), strict=True)
        changes = [((at, at + 1), new) for at, new in pairs if fold(file.text[at]) != fold(new)]
    elif isinstance(line, tree.Copy):
        start = line.name.span[0]
        before = file.text[file.text.rfind("\n", 0, start) + 1 : start]
        indent = before[: len(before) - len(before.lstrip())]
        changes = [((start, line.original.span[1]), _block(name, rows, indent))]
    elif line or parse(*file).errors:
        message = say("the file has a fault now, so it is left as it is. Mend that, and save again")
        raise refusal(file.name, message, 0)
    else:
        block = f"\nchange {kind} {id} {{\n  {_block(name, rows, '  ')}\n}}\n"
        changes = [((len(file.text),) * 2, "\n" * (not file.text.endswith("\n")) + block)]
    try:
        _apply(path, file, changes)
    except OSError as error:
        raise cannot_write(path, error) from error


def _lines(file: RulesFile, kind: str, id: str, name: str) -> list[tree.Drawing | tree.Copy]:
    declarations = (node for node in parse(*file).declarations if isinstance(node, tree.Declaration))
    lines = (
        line for node in declarations if (node.kind.word, node.id.word) == (kind, id) for line in node.body
    )
    return [line for line in lines if isinstance(line, tree.Drawing | tree.Copy) and line.name.word == name]


def _signs(drawing: tree.Drawing) -> list[int]:
    return [mark.span[0] + at for row in drawing.rows for mark in row for at in range(len(mark.text))]


def _block(name: str, rows: Sequence[str], indent: str) -> str:
    step = "\t" if "\t" in indent else "  "
    return "\n".join([f"{name} {{", *(f"{indent}{step}{row}" for row in rows), f"{indent}}}"])


def _apply(path: Path, file: RulesFile, changes: Sequence[_Change]) -> None:
    """The spans are in the text as it was read, which has no byte-order mark and plain line ends."""
    data = path.read_bytes()
    if not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    encoding = encoding_of(data)
    text = data.decode(encoding, "replace")
    marks = len(text) - len(text.lstrip("\ufeff"))
    if _LINE_END.sub("\n", text[marks:].removesuffix("\x1a")) != file.text:
        raise refusal(file.name, say("another program is saving this file. Save again in a moment"), 0)
    line_end = next(iter(_LINE_END.findall(text)), "\n")
    # Where each CR LF lies in the text as it was read.
    longer = [found.start() - marks - count for count, found in enumerate(re.finditer("\r\n", text))]
    for span, new in reversed(changes):
        start, end = (at + marks + bisect_left(longer, at) for at in span)
        text = text[:start] + new.replace("\n", line_end) + text[end:]
    with drafted(path) as draft:
        draft.write_bytes(text.encode(encoding))
        shutil.copymode(path, draft)
