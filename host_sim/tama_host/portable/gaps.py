"""Finds the gap in an outline: where the space around the face meets the space outside."""

from tama_host.portable.pixels import padded

_WIDE = 4  # a cell this far from any ink is in the open
_LONGEST_GAP = 8
_SMALLEST_BODY = 30  # in cells
_INSIDE, _OUTSIDE = 1, 2


def find(rows: list[str]) -> list[tuple[int, int]]:
    """The few cells that would close the outline around the `@` marks, if there are such.

    Both spaces spread, always into the widest places first, so they meet where it is narrowest.
    """
    width = len(rows[0]) + 4
    cells = "".join(padded(padded(rows, "-"), "|"))  # a border that is outside, and then a fence
    steps = (-1, 1, -width, width)
    room = _room(cells, steps)
    side = bytearray({"@": _INSIDE, "-": _OUTSIDE}.get(cell, 0) for cell in cells)
    waiting: list[list[int]] = [[] for _ in range(_WIDE + 1)]  # by their room
    waiting[_WIDE] = [at for at in range(len(cells)) if side[at]]
    for level in range(_WIDE, 0, -1):
        for at in waiting[level]:  # it grows meanwhile
            for near in [at + step for step in steps]:
                if cells[near] == "." and not side[near]:
                    side[near] = side[at]
                    waiting[min(level, room[near])].append(near)
    inside = [at for at in range(len(cells)) if side[at] == _INSIDE]
    gap = [at for at in inside if any(side[at + step] == _OUTSIDE for step in steps)]
    if len(gap) > _LONGEST_GAP or len(inside) < _SMALLEST_BODY or "@" in [cells[at] for at in gap]:
        return []
    # The outside may have taken the hole itself first. Closing it there keeps the line straight.
    hole = [at + step for at in gap for step in steps if side[at + step] == _OUTSIDE]
    if all(cells[at] == "." for at in hole) and len(set(hole)) <= len(gap):
        gap = min(gap, sorted(set(hole)), key=lambda some: sum(room[at] for at in some))
    return [(at % width - 2, at // width - 2) for at in gap]


def _room(cells: str, steps: tuple[int, ...]) -> list[int]:
    """How far each cell is from ink, up to `_WIDE`."""
    room = [0 if cell == "#" else _WIDE for cell in cells]
    reached = [at for at in range(len(cells)) if not room[at]]
    for at in reached:  # it grows meanwhile
        for near in [at + step for step in steps]:
            if cells[near] in ".@" and room[near] > room[at] + 1:
                room[near] = room[at] + 1
                reached.append(near)
    return room
