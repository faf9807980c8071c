"""Writes the archives that `tama.bundle` reads and describes, and the groups in them."""

import struct
from binascii import crc32

from tama import bundle


def phrases(texts: list[bytes]) -> bytes:
    """A group of plain bytes."""
    return items([(0, text) for text in texts])


def phrases_of(group: bytes) -> list[bytes]:
    """Undoes `phrases`."""
    texts, end = [], 0
    while end < len(group):
        start = end + 3
        end = start + int.from_bytes(group[start - 2 : start], "little")
        texts.append(group[start:end])
    return texts


def items(members: list[tuple[int, bytes]]) -> bytes:
    """A group, from the width and the bytes of each item."""
    return b"".join(struct.pack("<BH", width, len(data)) + data for width, data in members)


def archive(members: dict[str, bytes]) -> bytes:
    names = sorted(members)

    def index(start: int) -> list[bytes]:
        pages = [b""] * bundle.PAGES
        for name in names:
            key, data = f"\n{name}:".encode(), members[name]
            entry = struct.pack(bundle.ENTRY, start, len(data), crc32(data))
            pages[crc32(key) % bundle.PAGES] += key + entry
            start += len(data)
        return pages

    size = max(map(len, index(0)))
    pages = [page + b" " * (size - len(page)) for page in index(2 + bundle.PAGES * size)]
    return b"".join([size.to_bytes(2, "little")] + pages + [members[name] for name in names])


def members_of(data: bytes) -> dict[str, bytes]:
    """Undoes `archive`, leaving out whatever is damaged."""
    found = {}
    index = data[2 : 2 + bundle.PAGES * int.from_bytes(data[:2], "little")]
    end = 0
    while 0 <= (start := index.find(b"\n", end)) < (colon := index.find(b":", start)):
        end = colon + 1 + struct.calcsize(bundle.ENTRY)
        if end > len(index):
            break
        at, size, crc = struct.unpack(bundle.ENTRY, index[colon + 1 : end])
        if crc32(data[at : at + size]) == crc:
            found["".join(map(chr, index[start + 1 : colon]))] = data[at : at + size]
    return found
