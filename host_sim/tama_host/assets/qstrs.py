"""Makes a module of bytecode that holds nothing but other modules' qstrs.

MicroPython keeps every name that it has loaded, as a qstr. Left to come with their screens, the
names end up strewn through the space that screens share, and their table has to grow by 9 KB in
one piece when the heap is already fragmented. Loaded at start-up, they lie together.
"""

import io
from collections.abc import Iterable

_HEADER_BYTES = 4


def names_in(bytecode: bytes) -> list[bytes]:
    """The qstrs of an .mpy file, other than those that every MicroPython has."""
    return _table(bytecode)[1]


def module_of(names: Iterable[bytes], empty: bytes) -> bytes:
    """`empty` is the bytecode of an empty module. The names go at the end of its table."""
    count, _, start, end = _table(empty)
    # The short ones come first, to take little of the gap that is kept for the table.
    ordered = sorted(set(names), key=lambda name: (len(name), name))
    entries = [_number(len(name) << 1) + name + b"\0" for name in ordered]
    counts = _number(count + len(entries)) + _number(0)  # of qstrs, and of constant objects
    return empty[:_HEADER_BYTES] + counts + empty[start:end] + b"".join(entries) + empty[end:]


def _table(bytecode: bytes) -> tuple[int, list[bytes], int, int]:
    """How many qstrs there are, those that are spelt out, and where the table starts and ends."""
    file = io.BytesIO(bytecode)
    file.seek(_HEADER_BYTES)
    count, _ = _read_number(file), _read_number(file)
    start, names = file.tell(), []
    for _ in range(count):
        size, built_in = divmod(_read_number(file), 2)
        if not built_in:
            names.append(file.read(size + 1)[:-1])
    return count, names, start, file.tell()


def _read_number(file: io.BytesIO) -> int:
    """Seven bits a byte, the highest first. The top bit says that more follow."""
    value = 0
    while (byte := file.read(1)[0]) & 0x80:
        value = (value | byte & 0x7F) << 7
    return value | byte


def _number(value: int, last: bool = True) -> bytes:
    higher = _number(value >> 7, False) if value >> 7 else b""
    return higher + bytes([value & 0x7F | (0 if last else 0x80)])
