"""From a drawing's rows to a sprite's pixels."""

from tama_host.errors import UserError
from tama_host.portable.drawings import MAX_SIDE, Drawing

_COLOURS = "o#."  # paper, ink and see-through, by their numbers on the device
_DOT, _PAPER = b".o"


def padded(rows: list[str], mark: str = ".") -> list[str]:
    """With a border, one pixel wide."""
    edge = mark * (len(rows[0]) + 2)
    return [edge] + [mark + row + mark for row in rows] + [edge]


def filled(rows: list[str]) -> list[str]:
    """Each `.` that is enclosed becomes `o`, so those that are left are the outside."""
    # One flat array, as MicroPython is very slow with a set of pairs.
    width = len(rows[0]) + 4
    cells = bytearray(
        "".join(padded(padded(rows), "#")).replace("o", "O").replace(".", "o"), "ascii"
    )
    waiting = [width + 1]
    while waiting:
        at = waiting.pop()
        if cells[at] == _PAPER:
            cells[at] = _DOT
            waiting += (at - 1, at + 1, at - width, at + width)
    text = cells.decode().lower()
    return [text[y * width + 2 : (y + 1) * width - 2] for y in range(2, len(rows) + 2)]


def coloured(drawing: Drawing) -> list[str]:
    """With its options applied, so that `.` is see-through, `#` is ink and `o` is paper."""
    rows = drawing.rows if "open" in drawing.options else filled(drawing.rows)
    if "outline" in drawing.options:
        wide = padded(padded(rows))
        rows = [
            "".join(
                "o" if row[x] == "." and "#" in above[x] + below[x] + row[x - 1 : x + 2] else row[x]
                for x in range(1, len(row) - 1)
            )
            for above, row, below in zip(wide, wide[1:], wide[2:])
        ]
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise UserError(f"{drawing.place}: with its outline, it has over {MAX_SIDE} pixels a side")
    return [row.replace("@", "o") for row in rows]


def packed(rows: list[str]) -> bytes:
    """Coloured rows, at two bits a pixel."""
    return bytes(
        sum(_COLOURS.index(mark) << 2 * place for place, mark in enumerate(row[start : start + 4]))
        for row in rows
        for start in range(0, len(row), 4)
    )
