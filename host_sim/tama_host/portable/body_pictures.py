"""Makes a body's two poses of pictures as a pixel editor exports them."""

from dataclasses import replace

from tama_host.errors import UserError
from tama_host.portable.bodies import MAX_HEIGHT, MAX_WIDTH, OWN_FACE, spots
from tama_host.portable.drawings import Drawing
from tama_host.portable.pixels import filled, padded

_PATCH = [(x, y) for x in range(-3, 4) for y in range(-3, 4) if abs(x) + abs(y) < 5]


def as_body(pictures: list[Drawing], notes: list[str]) -> list[Drawing]:
    """One or two pictures as a form's poses, with their marks and without margins."""
    if not any(picture.find("#@") for picture in pictures):
        raise UserError(f"{pictures[0].place}: the body is empty; draw its outline in black")
    poses = [_marked(picture) for picture in pictures]
    for pose in poses:
        try:
            mouth_x, mouth_y = spots(pose)[-2:]
        except UserError as error:
            raise UserError(
                f"{error}. A mark is one red pixel or, with no red, a lone dot. To keep a face "
                "that you drew, leave the red out and, on the sheet, mark the box `own face`"
            ) from None
        if OWN_FACE not in pose.options and _is_outside(
            padded(filled(pose.rows)), mouth_x - 1, mouth_y
        ):
            notes.append(
                f"{pose.place}: {pose.name} has a gap in its outline, so it is dark at night"
            )
    poses = cropped(poses)
    return poses * 2 if len(poses) == 1 else poses


def cropped(poses: list[Drawing]) -> list[Drawing]:
    """Without the margins that all of them have."""
    inked = [(y, row) for pose in poses for y, row in enumerate(pose.rows) if row.strip(".")]
    left = min(len(row) - len(row.lstrip(".")) for _, row in inked)
    right = max(len(row.rstrip(".")) for _, row in inked)
    top, bottom = min(inked)[0], max(inked)[0] + 1
    return [replace(p, rows=[row[left:right] for row in p.rows[top:bottom]]) for p in poses]


def centred(rows: list[str], width: int) -> list[str]:
    """As `str.center` pads them, which on MicroPython takes no dot."""
    return [row.center(width).replace(" ", ".") for row in rows]


def from_files(pictures: list[Drawing], notes: list[str]) -> list[Drawing]:
    """`as_body` for a body that is not on the sheet, where frames and boxes would say more."""
    if len(pictures) == 1:
        pictures = _side_by_side(pictures[0])
    first = pictures[0]
    if len(pictures) > 2:
        notes.append(
            f"{pictures[2].place}: of {len(pictures)} frames, a body uses the first two: "
            "at rest, and cheering"
        )
        pictures = pictures[:2]
    unmarked = all(len(picture.find("@")) < 2 for picture in pictures)
    if unmarked and first.find("#") and not all(map(_has_face, pictures)):
        plain = _marked(replace(first, options=[OWN_FACE]))
        if filled(plain.rows) == plain.rows:
            raise UserError(
                f"{first.place}: {first.name} has no light pixel inside it, so no face would show; "
                "draw a closed outline, and three red dots in it for the eyes and the mouth"
            )
        notes.append(
            f"{first.place}: {first.name} keeps the face that you drew; for one with every mood, "
            "put three red dots in its place: two eyes and a mouth"
        )
        pictures = [replace(picture, options=[OWN_FACE]) for picture in pictures]
    return as_body(pictures, notes)


def with_face_showing(poses: list[Drawing], notes: list[str]) -> list[Drawing]:
    """Eyes and mouths are black, so on a black head each gets a light patch."""
    lit = [_patched(pose) for pose in poses]
    if any(after.rows != before.rows for after, before in zip(lit, poses)):
        notes.append(
            f"{poses[0].place}: the face would be black on black, so it has light patches; "
            "to shape them yourself, leave white around the marks"
        )
    return lit


def _patched(pose: Drawing) -> Drawing:
    if OWN_FACE in pose.options or "face" not in pose.options:
        return pose
    edge = int("outline" in pose.options)
    places = [at - edge for at in spots(pose)[2:]]
    body, cells = padded(filled(pose.rows)), [list(row) for row in pose.rows]
    for mark_x, mark_y in (places[at : at + 2] for at in (0, 2, 4)):
        if _block(body, mark_x, mark_y).count("#") >= 7:
            for x, y in ((mark_x + dx, mark_y + dy) for dx, dy in _PATCH):
                within = 0 <= x < pose.width and 0 <= y < pose.height
                if within and cells[y][x] == "#" and "." not in _block(body, x, y):
                    cells[y][x] = "o"  # the outline stays
    return replace(pose, rows=["".join(row) for row in cells])


def _block(bordered: list[str], x: int, y: int) -> str:
    """A pixel and its eight neighbours, from rows that are `padded`."""
    return "".join(row[x : x + 3] for row in bordered[y : y + 3])


def _marked(picture: Drawing) -> Drawing:
    """White and see-through are alike here: the outline decides. Lone dots stand in for red."""
    rows = [row.replace("o", ".") for row in picture.rows]
    pose = replace(picture, options=["face"] + picture.options, rows=rows)
    if not pose.find("@") and OWN_FACE not in pose.options:
        body = padded(filled(rows))
        dots = [(x, y) for x, y in pose.find("#") if _block(body, x, y).count("#") == 1]
        for x, y in [(x, y) for x, y in dots if not _is_outside(body, x - 1, y)] or dots:
            rows[y] = f"{rows[y][:x]}@{rows[y][x + 1 :]}"
    return pose


def _is_outside(body: list[str], x: int, y: int) -> bool:
    return x >= 0 and body[y + 1][x + 1] == "."


def _has_face(picture: Drawing) -> bool:
    try:
        return bool(spots(_marked(picture)))
    except UserError:
        return False


def _side_by_side(picture: Drawing) -> list[Drawing]:
    """The two poses of a sprite sheet, beside or above each other, or else the picture alone."""
    if _has_face(picture):
        return [picture]
    for turn, most in ((list, MAX_WIDTH), (_turned, MAX_HEIGHT)):
        rows = turn(picture.rows)
        inked = [x for x, column in enumerate(_turned(rows)) if column.strip("o.")]
        if len(inked) < 2:
            break
        gaps = set(range(inked[0], inked[-1])) - set(inked)
        halves = [replace(picture, rows=turn(half)) for half in _halves(rows, gaps)]
        apart = gaps and inked[-1] - inked[0] >= most and len(picture.find("@")) <= 2
        if apart or all(map(_has_face, halves)):
            return halves
    return [picture]


def _halves(rows: list[str], gaps: set[int]) -> list[list[str]]:
    """Cut in the middle, or else at the nearest of the blank columns `gaps`, and then centred."""
    half = len(rows[0]) // 2
    if not gaps or gaps & {half - 1, half}:
        return [[row[:half] for row in rows], [row[-half:] for row in rows]]
    cut = min(gaps, key=lambda x: abs(x - half))
    columns = _turned(rows)
    parts = [_trimmed(columns[:cut]), _trimmed(columns[cut:])]
    width = max(len(part[0]) for part in parts)
    return [centred(part, width) for part in parts]


def _trimmed(columns: list[str]) -> list[str]:
    """The rows that these columns make, without the blank columns at either end."""
    inked = [x for x, column in enumerate(columns) if column.strip("o.")]
    return _turned(columns[inked[0] : inked[-1] + 1])


def _turned(rows: list[str]) -> list[str]:
    return ["".join(column) for column in zip(*rows)]
