"""Puts mods on disk for the tests."""

import zipfile


def put(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def zipped(path, members, compression=zipfile.ZIP_DEFLATED):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


def card(id, points=1):
    return f"game rice\ncard {id} {{\n  face of seedbed\n  at game_end {{ score {points} }}\n}}\n"
