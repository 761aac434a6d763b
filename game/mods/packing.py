"""Zips a mod to share: its rules files, the pictures that they name, and nothing else."""

import zipfile
from contextlib import suppress
from pathlib import Path, PurePosixPath

from game.errors import refusal
from game.mods.install import cannot_write, drafted
from game.mods.mod import Mod
from game.mods.packages import BadPackage, cause_of, open_package
from game.mods.pictures import BadPicture, read_picture
from game.summaries import describe
from rules.phrases import say


def pack(mod: Mod, out: Path) -> list[str]:
    """Returns the names of the members. Raises BadRules, and then leaves `out` as it was."""
    if out.resolve() == mod.path.resolve():
        raise refusal(mod.label, say("this would write over the mod itself. Choose another `--out`"), 0)
    members: dict[str, bytes] = {}
    for file in mod.read():
        name = PurePosixPath(f"{mod.name}.rules" if mod.is_lone_file else file.name[len(mod.label) + 1 :])
        members[str(name)] = file.text.encode()
        for picture in describe(file).pictures:
            with suppress(BadPicture):  # A mod that passes its check misses only one that it replaces.
                members[str(name.parent / picture)] = read_picture([mod], file.name, picture)
    try:
        with drafted(out) as draft:
            with zipfile.ZipFile(draft, "w") as archive:
                for member, data in members.items():
                    # With no date, the same mod always gives the same zip.
                    entry = zipfile.ZipInfo(member)
                    entry.external_attr = 0o644 << 16
                    archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
            open_package(draft)  # Whatever is packed, the game must be able to open.
    except BadPackage as error:
        raise refusal(mod.label, cause_of(error), 0) from error
    except OSError as error:
        raise cannot_write(out, error) from error
    return list(members)
