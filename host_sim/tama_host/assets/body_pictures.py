"""Makes a body's two poses of pictures as a pixel editor exports them."""

from contextlib import suppress
from dataclasses import replace

from tama_host.assets.bodies import MAX_HEIGHT, MAX_WIDTH, OWN_FACE, spots
from tama_host.assets.drawings import Drawing
from tama_host.assets.sprites import outside
from tama_host.errors import UserError

Rows = list[str]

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
        if OWN_FACE not in pose.options and (mouth_x - 1, mouth_y) in outside(pose):
            notes.append(
                f"{pose.place}: {pose.name} has a gap in its outline, so it is dark at night"
            )
    xs, ys = zip(*(spot for pose in poses for spot in pose.find("#@")), strict=True)
    for pose in poses:
        pose.rows = [row[min(xs) : max(xs) + 1] for row in pose.rows[min(ys) : max(ys) + 1]]
    return poses * 2 if len(poses) == 1 else poses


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
        if len(outside(plain)) == len(plain.find(".")):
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
    if lit != poses:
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
    ink, body = set(pose.find("#")), set(pose.find("#o.@")) - outside(pose)
    light: set[tuple[int, int]] = set()
    for x, y in zip(places[::2], places[1::2], strict=True):
        if sum(spot in ink for spot in _block(x, y)) >= 7:
            light |= {(x + dx, y + dy) for dx, dy in _PATCH}
    light = {spot for spot in light & ink if body.issuperset(_block(*spot))}  # the outline stays
    rows = [
        "".join("o" if (x, y) in light else mark for x, mark in enumerate(row))
        for y, row in enumerate(pose.rows)
    ]
    return replace(pose, rows=rows)


def _block(x: int, y: int) -> list[tuple[int, int]]:
    """A pixel and its eight neighbours."""
    return [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]


def _marked(picture: Drawing) -> Drawing:
    """White and see-through are alike here: the outline decides. Lone dots stand in for red."""
    rows = [row.replace("o", ".") for row in picture.rows]
    pose = replace(picture, options=["face", *picture.options], rows=rows)
    if not pose.find("@") and OWN_FACE not in pose.options:
        ink, around = set(pose.find("#")), outside(pose)
        dots = [spot for spot in ink if len(ink.intersection(_block(*spot))) == 1]
        for x, y in [(x, y) for x, y in dots if (x - 1, y) not in around] or dots:
            rows[y] = f"{rows[y][:x]}@{rows[y][x + 1 :]}"
    return pose


def _has_face(picture: Drawing) -> bool:
    with suppress(UserError):
        return bool(spots(_marked(picture)))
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


def _halves(rows: Rows, gaps: set[int]) -> list[Rows]:
    """Cut in the middle, or else at the nearest of the blank columns `gaps`, and then centred."""
    half = len(rows[0]) // 2
    if not gaps or gaps & {half - 1, half}:
        return [[row[:half] for row in rows], [row[-half:] for row in rows]]
    cut = min(gaps, key=lambda x: abs(x - half))
    columns = _turned(rows)
    parts = [_trimmed(columns[:cut]), _trimmed(columns[cut:])]
    width = max(len(part[0]) for part in parts)
    return [[row.center(width, ".") for row in part] for part in parts]


def _trimmed(columns: Rows) -> Rows:
    """The rows that these columns make, without the blank columns at either end."""
    inked = [x for x, column in enumerate(columns) if column.strip("o.")]
    return _turned(columns[inked[0] : inked[-1] + 1])


def _turned(rows: Rows) -> Rows:
    return ["".join(column) for column in zip(*rows, strict=True)]
