"""What the player should be told about their files. Scenes put it into words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path

from rules.faults import Fault


class Trouble(Enum):
    FILE_SET_ASIDE = "file set aside"
    CANNOT_SAVE = "cannot save"
    MOD_SET_ASIDE = "mod set aside"


@dataclass(frozen=True)
class Notice:
    kind: Trouble
    path: Path
    cause: str  # In English. For a mod it is the full report, of several lines.
    kept_as: Path | None = None  # Where a bad file is now, if it could be moved.
    faults: Sequence[Fault] = field(default=(), compare=False)  # A mod's.
