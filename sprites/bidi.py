"""Puts a line that has Arabic or Hebrew in the order that it is seen in.

SDL_ttf joins and reverses the letters of one stretch, once told its script, but leaves the stretches to us.
This is the core of Unicode's bidirectional algorithm, without its explicit marks and its pairing of brackets.
"""

import itertools
import re
import unicodedata

_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "1", "NSM": "'", "CS": ",", "ES": ",", "ET": "%"}


def stretches(line: str) -> list[tuple[str, str]]:
    """From left to right, as (stretch, script). Only a stretch that runs right to left has a script."""
    kinds = (
        "" if line.isascii() else "".join(_KINDS.get(unicodedata.bidirectional(each), " ") for each in line)
    )
    if "R" not in kinds:
        return [(line, "")]
    pairs = itertools.groupby(zip(_levels(kinds), line, strict=True), lambda pair: pair[0])
    runs = [(level, "".join(character for _, character in run)) for level, run in pairs]
    runs = _reversed_from(1, _reversed_from(2, runs))
    return [(run, _script(run) if level == 1 else "") for level, run in runs]


def _reversed_from(level: int, runs: list[tuple[int, str]]) -> list[tuple[int, str]]:
    groups = itertools.groupby(runs, lambda run: run[0] >= level)
    return [run for high, group in groups for run in list(group)[:: -1 if high else 1]]


def _levels(kinds: str) -> list[int]:
    """For each character: 0 runs left to right, 1 right to left, and 2 left to right inside that."""
    # The game's own sentences often start with a name, so the first letter does not tell the direction.
    base = "R" if kinds.count("R") > 2 * kinds.count("L") else "L"
    kinds = re.sub(r"(.)'+", lambda found: found[1] * len(found[0]), kinds)
    kinds = re.sub(r"%*1(?:,?1)*%*", lambda found: "1" * len(found[0]), kinds)
    # A number after Latin letters belongs to them. In a Latin line, so does one just before them.
    kinds = re.sub(r"L[^R]*", lambda found: found[0].replace("1", "L"), base + kinds + base)
    if base == "L":
        kinds = re.sub(r"1[^RL]*L", lambda found: found[0].replace("1", "L"), kinds)
    kinds = re.sub(r"(?<=[R1])[^LR1]+(?=[R1])", lambda found: "R" * len(found[0]), kinds)
    kinds = re.sub(r"(?<=L)[^LR1]+(?=L)", lambda found: "L" * len(found[0]), kinds)
    levels = {"R": 1, "1": 2, "L": 2 if base == "R" else 0}
    return [levels.get(kind, int(base == "R")) for kind in kinds[1:-1]]


def _script(stretch: str) -> str:
    return "Arab" if any(unicodedata.bidirectional(each) == "AL" for each in stretch) else "Hebr"
