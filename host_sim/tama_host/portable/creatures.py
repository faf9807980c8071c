"""A creature that somebody drew in the page: as the data of a link, and as a file beside the save.

The data is a version, the length of the name, and the name in UTF-8. Then each drawing has:

    its form's place in FORMS, its `own_bits`, its width, its height, and how many marks it has
    the x and y of each mark
    its rows in one run, at one bit a pixel, lowest bit first; 1 is ink

Each number is one byte. A second drawing of a form is the cheering one. People keep their links
and files, so version 1 must always be read.

The file is an archive with the group of each form's body, for `Mascot`, and with that data. A file
from elsewhere is never passed on as it is: it is made again from its data.
"""

from tama.pet.diary import FORMS
from tama_host.errors import UserError
from tama_host.portable import archives
from tama_host.portable.bodies import OWN_OPTIONS, check_body, own_bits, spots
from tama_host.portable.body_pictures import with_face_showing
from tama_host.portable.drawings import Drawing
from tama_host.portable.links import Damaged, Newer
from tama_host.portable.pixels import coloured, packed
from tama_host.portable.sheet import repeated

KIND = "creature"  # of its link
NAME_LENGTH = 20
MAX_FILE_BYTES = 16_384
SPROUT_HEIGHT = 7

_VERSION = 1
_MAX_DATA_BYTES = 4096
_DATA = "drawings"  # its name in the archive
# Controls, what turns the direction of text, halves of UTF-16 pairs, and what lies past Unicode.
_NOT_IN_NAMES = (
    (0, 0x1F),
    (0x7F, 0x9F),
    (0x2028, 0x202E),
    (0x2066, 0x2069),
    (0xD800, 0xDFFF),
    (0x110000, 0x3FFFFFFF),
)


class Creature:
    """`bodies` has one or two drawings for some forms. Any other form repeats the one before."""

    def __init__(self, name: str, bodies: dict[str, list[Drawing]]) -> None:
        codes = [c for c in map(ord, name) if not any(a <= c <= z for a, z in _NOT_IN_NAMES)]
        self.name = "".join(map(chr, codes[:NAME_LENGTH])).strip(" ")
        self.bodies = bodies

    def only(self, form: str) -> "Creature":
        """As it looks in this form, for every form. That always fits in a link."""
        return Creature(self.name, {FORMS[0]: repeated(self.bodies)[form]})


def encode(creature: Creature) -> bytes:
    name = creature.name.encode()
    data = bytes([_VERSION, len(name)]) + name
    for place, form in enumerate(FORMS):
        for pose in creature.bodies.get(form, ()):
            marks, cells = pose.find("@"), "".join(pose.rows)
            data += bytes([place, own_bits(pose), pose.width, pose.height, len(marks)])
            data += bytes(at for mark in marks for at in mark)
            data += bytes(
                sum(1 << bit for bit, cell in enumerate(cells[start : start + 8]) if cell == "#")
                for start in range(0, len(cells), 8)
            )
    return data


def decode(data: bytes) -> Creature:
    """Raises Damaged or Newer. What it returns can be drawn on every screen."""
    if len(data) > _MAX_DATA_BYTES:
        raise Damaged("the creature is too large")
    if data and data[0] > _VERSION:
        raise Newer("a newer tama made the creature")
    try:
        at = 2 + data[1]
        creature = Creature(data[2:at].decode(), {})
        while at < len(data):
            pose, at = _read_drawing(data, at)
            creature.bodies.setdefault(pose.name, []).append(pose)
        for poses in creature.bodies.values():
            poses[-1].options = poses[0].options
            check_body(poses * 2 if len(poses) == 1 else poses, SPROUT_HEIGHT)
        # Writing it again shows up any spare bit, stray mark, control character or wrong order.
        if creature.bodies and encode(creature) == data:
            return creature
    except (IndexError, ValueError, UserError):
        pass
    raise Damaged("the creature's drawings make no sense")


def to_file(creature: Creature) -> bytes:
    groups = repeated({form: group(poses) for form, poses in creature.bodies.items()})
    members = {f"art.bodies_{form}": groups[form] for form in FORMS}
    return archives.archive(members | {_DATA: encode(creature)})


def from_file(data: bytes) -> Creature:
    """Raises Damaged or Newer."""
    members = archives.members_of(data) if len(data) <= MAX_FILE_BYTES else {}
    if _DATA not in members:
        raise Damaged("the creature's file is damaged")
    return decode(members[_DATA])


def remade(file: bytes) -> bytes | None:
    """A file from elsewhere as it is to be kept here, or None if it is damaged or newer."""
    try:
        return to_file(from_file(file))
    except UserError:
        return None


def group(poses: list[Drawing]) -> bytes:
    """A body as a Mascot reads it: both pictures, the spots of each, and what it does without."""
    poses = with_face_showing(poses, [])
    pictures = [(len(rows[0]), packed(rows)) for rows in map(coloured, poses)]
    marks = [(0, bytes(spots(pose))) for pose in poses]
    own = [(0, bytes([own_bits(poses[0])]))]
    return archives.items([pictures[0], pictures[-1], marks[0], marks[-1]] + own)


def _read_drawing(data: bytes, at: int) -> tuple[Drawing, int]:
    """The one that starts here, and where the next starts."""
    place, own, width, height, count = data[at : at + 5]
    bits, size = at + 5 + 2 * count, width * height
    cells = [".#"[data[bits + cell // 8] >> cell % 8 & 1] for cell in range(size)]
    for mark in range(at + 5, bits, 2):
        cells[data[mark + 1] * width + data[mark]] = "@"
    rows = ["".join(cells[start : start + width]) for start in range(0, size, width)]
    options = ["face"] + [option for bit, option in enumerate(OWN_OPTIONS) if own >> bit & 1]
    return Drawing(FORMS[place], KIND, options, rows), bits + (size + 7) // 8
