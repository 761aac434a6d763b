"""Puts mods on disk for the tests."""

import random
import zipfile
import zlib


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


def png(side=8):
    def chunk(kind, data):
        return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)

    pixels = b"".join(b"\0" + random.Random(row).randbytes(3 * side) for row in range(side))
    header = side.to_bytes(4) * 2 + bytes([8, 2, 0, 0, 0])
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", header)
        + chunk(b"IDAT", zlib.compress(pixels))
        + chunk(b"IEND", b"")
    )


def pictured(id, picture):
    return card(id).replace("  face of", f'  picture "{picture}"\n  face of')
