"""What makes two drawings a body: its size, and the marks that place its face and its sprout."""

from collections.abc import Mapping

from tama.pet.diary import FORMS, STAR, WILD
from tama_host.errors import UserError
from tama_host.portable.drawings import Drawing

# What the screens leave for a body with its sprout.
MAX_WIDTH, MAX_HEIGHT = 32, 31
BODY_HEIGHT = 24  # always fits under our sprout, so it is the one limit that owners are told

ALL = "all"  # the name of a body that serves every form which has none of its own
ONE_BODY = ("body", "pet", ALL)  # what its file or picture may be called
MOST_MARKS = 8  # in two poses; with more red than that, a picture is simply in colour
OWN_OPTIONS = NO_SPROUT, OWN_FACE = "no_sprout", "own_face"
BASIC_FORMS = FORMS[: FORMS.index(WILD) + 1]  # given these, the other adults may look like the star


def completed(drawn: Mapping[str, list[Drawing]]) -> dict[str, list[Drawing]]:
    """With a body for each form that another stands in for."""
    forms = dict(drawn)
    if shared := forms.pop(ALL, None):
        return dict.fromkeys(FORMS, shared * 2 if len(shared) == 1 else shared) | forms
    if all(form in forms for form in BASIC_FORMS):
        return dict.fromkeys(FORMS, forms[STAR]) | forms
    return forms


def every_form(
    drawn: dict[str, list[Drawing]],
    on_sheet: dict[str, list[Drawing]],
    ours: dict[str, list[Drawing]],
) -> dict[str, list[Drawing]]:
    """A pack's bodies. What its owner has not drawn comes from its sheet, or else from the game."""
    return on_sheet | drawn if on_sheet and ALL not in drawn else ours | completed(drawn)


def own_bits(pose: Drawing) -> int:
    """The last item of a body's group, which a Mascot reads."""
    return sum(1 << bit for bit, option in enumerate(OWN_OPTIONS) if option in pose.options)


def check_body(poses: list[Drawing], sprout_height: int) -> None:
    body = f"{poses[-1].place}: {poses[-1].name}"
    if len(poses) != 2:
        raise UserError(f"{body} needs 2 pictures, at rest and cheering, but has {len(poses)}")
    if not all("face" in pose.options for pose in poses):
        raise UserError(f"{body} needs the line `+ face`, and @ marks for its eyes and mouth")
    edges = [2 * ("outline" in pose.options) for pose in poses]
    sizes = {(p.width + edge, p.height + edge) for p, edge in zip(poses, edges)}
    if len(sizes) > 1:
        raise UserError(f"{body} has pictures of two sizes; make them the same")
    width, height = sizes.pop()
    headroom = max(0, sprout_height - min(spots(pose)[1] for pose in poses))
    tallest = MAX_HEIGHT - headroom
    if width > MAX_WIDTH or height > tallest:
        raise UserError(
            f"{body} is {width}x{height}; a body may be {MAX_WIDTH}x{min(tallest, BODY_HEIGHT)}, "
            "to leave room for its sprout or a hat. Draw it smaller; blank margins do not count"
        )


def spots(pose: Drawing) -> tuple[int, ...]:
    """x and y of the crown, the left eye, the right eye and the mouth, in one flat tuple."""
    marks = pose.find("@")
    if OWN_FACE in pose.options and len(marks) < 2:
        marks = (marks or [usual_crown(pose)]) * 4
    elif len(marks) == 3 and is_a_face(*marks):
        marks.insert(0, usual_crown(pose, (marks[0][0] + marks[1][0]) // 2))
    if len(marks) != 4:
        raise UserError(
            f"{pose.place}: {pose.name} has {len(marks)} mark{'s' * (len(marks) != 1)}; it needs "
            "two eyes side by side and a mouth below, and may have a fourth above for the sprout"
        )
    marks[1:3] = sorted(marks[1:3])
    edge = int("outline" in pose.options)
    return tuple(at + edge for spot in marks for at in spot)


def usual_crown(pose: Drawing, column: int | None = None) -> tuple[int, int]:
    """Just under the top of the head, in a column or else in the middle."""
    x = pose.width // 2 if column is None else column
    return x, 1 + next((y for y, row in enumerate(pose.rows) if row[x] != "."), 0)


def is_a_face(eye: tuple[int, int], other_eye: tuple[int, int], mouth: tuple[int, int]) -> bool:
    level = 2 * (other_eye[1] - eye[1]) <= abs(other_eye[0] - eye[0])
    return level and mouth[1] > other_eye[1]
