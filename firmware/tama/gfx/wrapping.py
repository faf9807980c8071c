"""Breaks text into lines. The host's compiler of words uses it too."""

from tama import const

_SPACE = const(32)


def wrap(codes: bytes, width: int, index: "bytes | bytearray", widths: bytes) -> "list[bytes]":
    """Break at "\\n", at spaces, and inside a word if it must. The tables are a Font's."""
    lines = []
    for text in codes.split(b"\n"):
        start = at = 0
        space = used = -1
        while at < len(text):
            if text[at] == _SPACE:
                space = at
            used += widths[index[text[at]]] + 1
            if used <= width or at == start:
                at += 1
                continue
            lines.append(text[start : space if space > start else at])
            start = at = space + 1 if space > start else at
            used = -1
        lines.append(text[start:])
    return lines
