"""Between a creature and a draft: the page's editable form of it, which may have mistakes.

page/drafts.js describes a draft. Its marks lie over the ink, so that moving one erases nothing.
"""

from typing import Any

from tama.pet.diary import FORMS
from tama_host.errors import UserError
from tama_host.portable import gaps
from tama_host.portable.bodies import (
    BODY_HEIGHT,
    MAX_WIDTH,
    OWN_FACE,
    OWN_OPTIONS,
    check_body,
    is_a_face,
    spots,
    usual_crown,
)
from tama_host.portable.body_pictures import cropped
from tama_host.portable.creatures import SPROUT_HEIGHT, Creature
from tama_host.portable.drawings import Drawing
from tama_host.portable.pixels import filled, padded

_ROOM_FOR_A_FACE = 20  # enclosed cells


def to_creature(draft: dict[str, Any]) -> Creature:
    """Of a draft that has no `first_mistake`."""
    return Creature(draft["name"], {form: drawings(body) for form, body in draft["forms"].items()})


def drawings(body: dict[str, Any]) -> list[Drawing]:
    return cropped([_drawing(pose, body["options"]) for pose in body["poses"]])


def first_mistake(draft: dict[str, Any]) -> tuple[str, int] | None:
    """The form and the pose that it is in."""
    for form in FORMS:
        body = draft["forms"].get(form)
        for pose in range(len(body["poses"]) if body else 0):
            if mistake(body, pose)[0]:
                return form, pose
    return None


def mistake(body: dict[str, Any], number: int) -> tuple[str, list[tuple[int, int]]]:
    """A key of MISTAKES in page/editor-words.js, or "", and the cells to point at."""
    pose = body["poses"][number]
    drawing, has_face = _drawing(pose, body["options"]), OWN_FACE not in body["options"]
    marks = [(x, y) for x, y in pose["marks"]]
    if not drawing.find("#"):
        return "empty", []
    if has_face:
        in_order = sorted(marks[:2], key=lambda mark: (mark[1], mark[0])) + marks[2:3]
        if not is_a_face(*in_order):
            return "face", in_order
        if drawing.find("@") != marks[3:] + in_order:
            return "crown", marks[3:]
        shape = padded(filled(drawing.rows))
        if outside := [(x, y) for x, y in in_order if _touches_the_outside(shape, x + 1, y + 1)]:
            on_the_line = any(pose["rows"][y][x] == "#" for x, y in outside)
            if not on_the_line and (
                gap := gaps.find(_drawing(pose | {"marks": in_order}, []).rows)
            ):
                return "gap", gap
            closed = "".join(shape).count("o") >= _ROOM_FOR_A_FACE
            return ("outside", outside) if closed else ("open", [])
    try:
        if drawing.height > BODY_HEIGHT:
            check_body((drawings(body) * 2)[:2], SPROUT_HEIGHT)
    except UserError:
        return "tall", [(x, y) for x, y in drawing.find("#") if y < drawing.height - BODY_HEIGHT]
    return "", []


def of(name: str, bodies: dict[str, list[Drawing]]) -> dict[str, Any]:
    """`bodies` are for every form, or for those that differ from the one before."""
    forms: list[tuple[str, Any]] = []
    for form in FORMS:
        if poses := bodies.get(form):
            body = body_of([(pose.rows, _spots(pose)) for pose in poses], poses[0].options)
            if not forms or body != forms[-1][1]:
                forms.append((form if forms else FORMS[0], body))
    return {"name": name, "forms": dict(forms)}


def body_of(poses: list[tuple[list[str], Any]], options: list[str]) -> dict[str, Any]:
    """From the rows and the `spots` of each pose. It stands in the middle of the grid."""
    own = [option for option in OWN_OPTIONS if option in options]
    placed = [_placed(rows, places, OWN_FACE in own) for rows, places in poses]
    return {"options": own, "poses": placed[:1] if placed[0] == placed[-1] else placed}


def with_a_face(rows: list[str]) -> dict[str, Any]:
    """A body from rows that fit the grid and have no usable marks."""
    x, y = len(rows[0]) // 2, len(rows) * 2 // 5
    body = body_of([(rows, (x, 0, x - 4, y, x + 4, y, x, y + 3))], [])
    pose = body["poses"][0]
    low = max(0, pose["marks"][2][1] + 1 - len(pose["rows"]))
    pose["marks"] = [[x, y - low] for x, y in pose["marks"][:3]]
    return body


def _placed(rows: list[str], places: Any, own_face: bool) -> dict[str, Any]:
    ink = Drawing("", "", [], [row.replace("o", ".").replace("@", ".") for row in rows])
    left, top = (MAX_WIDTH - ink.width) // 2, max(0, BODY_HEIGHT - ink.height)
    crown, one_eye, other_eye, mouth = [(places[at], places[at + 1]) for at in (0, 2, 4, 6)]
    marks = [[x + left, y + top] for x, y in (one_eye, other_eye, mouth)]
    if own_face:  # these are hidden, until the owner wants a face after all
        marks = [[11, 12], [19, 12], [15, 15]]
    if crown != usual_crown(ink, None if own_face else (one_eye[0] + other_eye[0]) // 2):
        marks.append([crown[0] + left, min(crown[1], ink.height - 1) + top])
    blank = "." * MAX_WIDTH
    grid = [blank] * top + [(blank[:left] + row + blank)[:MAX_WIDTH] for row in ink.rows]
    return {"rows": grid, "marks": marks}


def _touches_the_outside(shape: list[str], x: int, y: int) -> bool:
    return "." in shape[y - 1][x] + shape[y][x - 1 : x + 2] + shape[y + 1][x]


def _spots(pose: Drawing) -> list[int]:
    return [at - ("outline" in pose.options) for at in spots(pose)]


def _drawing(pose: dict[str, Any], options: list[str]) -> Drawing:
    rows = list(pose["rows"])
    for x, y in pose["marks"][3 * (OWN_FACE in options) :]:
        rows[y] = rows[y][:x] + "@" + rows[y][x + 1 :]
    return Drawing("body", "", ["face"] + options, rows)
