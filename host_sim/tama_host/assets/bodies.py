"""The pet's bodies: one group for each form, so that a device loads only the one it shows."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from tama.pet.diary import FORMS, STAR, WILD
from tama_host.assets.drawings import Drawing, by_name
from tama_host.assets.groups import Compiled, of_pictures
from tama_host.assets.sprites import OPTIONS, constants, pictures, read_sprites
from tama_host.errors import UserError

# What the screens leave for a body with its sprout.
MAX_WIDTH, MAX_HEIGHT = 32, 31
_BODY_HEIGHT = 24  # always fits under our sprout, so it is the one limit that owners are told

ALL = "all"  # the name of a body that serves every form which has none of its own
NO_SPROUT, OWN_FACE = "no_sprout", "own_face"
_OWN_BITS = {NO_SPROUT: 1, OWN_FACE: 2}  # of a group's last item, which a Mascot reads
BASIC_FORMS = FORMS[: FORMS.index(WILD) + 1]  # given these, the other adults may look like the star

Bodies = dict[str, list[Drawing]]  # by form: at rest, and cheering
Spot = tuple[int, int]


def compile_bodies(path: Path, sprout_height: int) -> Compiled:
    """`art.bodies_FORM` for each form, and `art.bodies`, which gathers them all."""
    forms = completed(read_bodies(path))
    for form in FORMS:
        if form not in forms:
            raise UserError(
                f"{path}: {form} is missing; draw {', '.join(BASIC_FORMS)}, or one body named {ALL}"
            )
        check_body(forms[form], sprout_height)
    gathered = [
        f"from tama.art.bodies_{form} import {name} as {name}\n"
        for form in sorted(forms)
        for name in sorted({n for pose in forms[form] for n in constants(replace(pose, name=form))})
    ]
    made = Compiled({"art.bodies": "".join(gathered)})
    for form, poses in forms.items():
        made.add(compile_body(form, poses))
    return made


def read_bodies(path: Path) -> Bodies:
    return by_name(read_sprites(path, (*OPTIONS, *_OWN_BITS)))


def completed(drawn: Mapping[str, list[Drawing]]) -> Bodies:
    """With a body for each form that another stands in for."""
    forms = dict(drawn)
    if shared := forms.pop(ALL, None):
        return dict.fromkeys(FORMS, shared * 2 if len(shared) == 1 else shared) | forms
    if all(form in forms for form in BASIC_FORMS):
        return dict.fromkeys(FORMS, forms[STAR]) | forms
    return forms


def compile_body(form: str, poses: list[Drawing]) -> Compiled:
    """Its group begins with the two pictures and their spots, as a Mascot expects."""
    frames = pictures([replace(pose, name=form) for pose in poses], spots)
    frames = dict(sorted(frames.items()))
    own = sum(bit for option, bit in _OWN_BITS.items() if option in poses[0].options)
    return of_pictures(f"art.bodies_{form}", frames, named=True, more=bytes([own]))


def check_body(poses: list[Drawing], sprout_height: int) -> None:
    body = f"{poses[-1].place}: {poses[-1].name}"
    if len(poses) != 2:
        raise UserError(f"{body} needs 2 pictures, at rest and cheering, but has {len(poses)}")
    if not all("face" in pose.options for pose in poses):
        raise UserError(f"{body} needs the line `+ face`, and @ marks for its eyes and mouth")
    edges = [2 * ("outline" in pose.options) for pose in poses]
    sizes = {(p.width + edge, p.height + edge) for p, edge in zip(poses, edges, strict=True)}
    if len(sizes) > 1:
        raise UserError(f"{body} has pictures of two sizes; make them the same")
    width, height = sizes.pop()
    headroom = max(0, sprout_height - min(spots(pose)[1] for pose in poses))
    tallest = MAX_HEIGHT - headroom
    if width > MAX_WIDTH or height > tallest:
        raise UserError(
            f"{body} is {width}x{height}; a body may be {MAX_WIDTH}x{min(tallest, _BODY_HEIGHT)}, "
            "to leave room for its sprout or a hat. Draw it smaller; blank margins do not count"
        )


def spots(pose: Drawing) -> tuple[int, ...]:
    """x and y of the crown, the left eye, the right eye and the mouth, in one flat tuple."""
    marks = pose.find("@")
    if OWN_FACE in pose.options and len(marks) < 2:
        marks = (marks or [usual_crown(pose)]) * 4
    elif len(marks) == 3 and _is_a_face(*marks):
        marks.insert(0, usual_crown(pose, (marks[0][0] + marks[1][0]) // 2))
    if len(marks) != 4:
        raise UserError(
            f"{pose.place}: {pose.name} has {len(marks)} mark{'s' * (len(marks) != 1)}; it needs "
            "two eyes side by side and a mouth below, and may have a fourth above for the sprout"
        )
    crown, *eyes, mouth = marks
    edge = int("outline" in pose.options)
    return tuple(at + edge for spot in (crown, *sorted(eyes), mouth) for at in spot)


def usual_crown(pose: Drawing, column: int | None = None) -> Spot:
    """Just under the top of the head, in a column or else in the middle."""
    x = pose.width // 2 if column is None else column
    return x, 1 + next((y for y, row in enumerate(pose.rows) if row[x] != "."), 0)


def _is_a_face(eye: Spot, other_eye: Spot, mouth: Spot) -> bool:
    level = 2 * (other_eye[1] - eye[1]) <= abs(other_eye[0] - eye[0])
    return level and mouth[1] > other_eye[1]
