"""Our Python as a ROMFS image: a read-only file system that MicroPython imports from directly.

The modules in it are bytecode where mpy-cross is installed, and source otherwise.
"""

from capers.builder.compiler import compiled, find_compiler

# The kinds of ROMFS record. A record is its kind, its length and its content.
DATA, FOLDER, FILE, IMAGE = b"\x02", b"\x04", b"\x05", b"\xd2\xcd\x31"


def _number(value: int, more: int = 0) -> bytes:
    """Seven bits to a byte, the highest first; all bytes but the last have their top bit set."""
    return (_number(value >> 7, 128) if value > 127 else b"") + bytes([value & 127 | more])


def _record(kind: bytes, content: bytes) -> bytes:
    return kind + _number(len(content)) + content


def _entries(files: dict[str, bytes]) -> bytes:
    records = []
    for name in sorted({path.split("/")[0] for path in files}):
        label = _number(len(name)) + name.encode()
        if name in files:
            records.append(_record(FILE, label + _record(DATA, files[name])))
        else:
            inside = {p[len(name) + 1 :]: files[p] for p in files if p.startswith(name + "/")}
            records.append(_record(FOLDER, label + _entries(inside)))
    return b"".join(records)


def _files(sources: dict[str, str]) -> dict[str, bytes]:
    if not (compiler := find_compiler()):
        return {name: source.encode() for name, source in sources.items()}
    return {
        name.removesuffix(".py") + ".mpy": compiled(compiler, name, source)
        for name, source in sources.items()
    }


def rom_image(sources: dict[str, str]) -> bytes:
    """`sources` has each module by its path in the browser."""
    return _record(IMAGE, _entries(_files(sources)))
