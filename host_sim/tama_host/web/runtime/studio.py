"""What the editor asks of Python: see page/studio.js. The previews are the firmware's own."""

import tama_host.web.runtime.stand_ins  # noqa: F401

# isort: split
from typing import Any

from tama.gfx import assets, mascot
from tama.gfx.canvas import Canvas
from tama.pet.diary import FORMS
from tama.pictures import props
from tama_host.errors import UserError
from tama_host.portable import archives, calls, creature_packs, creatures, drafts, links
from tama_host.portable.bodies import OWN_FACE, OWN_OPTIONS, usual_crown
from tama_host.portable.drawings import Drawing

_FILE = "/tmp/preview.bin"
_WIDTH, _FLOOR = 42, 38  # of a preview, at the canvas's top left
_HAT = 2  # the party hat
# For each preview and each of its frames: the mood, how high it hops, and where it looks.
_HAPPY = ((mascot.PLEASED, 0, 0), (mascot.HAPPY, 2, 0)) * 2
_HUNGRY = tuple((mascot.HUNGRY, 0, gaze) for gaze in (0, -1, 0, 1))
_ASLEEP = ((mascot.ASLEEP, 0, 0), (mascot.ASLEEP, -1, 0)) * 2
_IN_A_HAT = ((mascot.CALM, 0, 0), (mascot.CALM, 0, 1), (mascot.CALM, 0, 0), (mascot.BLINKING, 0, 0))

mistake, first_mistake = drafts.mistake, drafts.first_mistake


def previews(body: dict[str, Any], form: str) -> list[list[bytes]] | None:
    """Four films of a draft's body, each frame a screen's pixels. None if it has no shape yet."""
    try:
        group = creatures.group(
            drafts.drawings(body | {"poses": list(map(_spaced, body["poses"]))})
        )
    except (UserError, ValueError):
        return None
    with open(_FILE, "wb") as file:
        file.write(archives.archive({"art.bodies_" + form: group}))
    bare, hatted = (mascot.Mascot(form, hat, path=_FILE) for hat in (-1, _HAT))
    films = (bare, _HAPPY), (bare, _HUNGRY), (bare, _ASLEEP), (hatted, _IN_A_HAT)
    return [[_frame(figure, film, at) for at in range(len(film))] for figure, film in films]


def _spaced(pose: dict[str, Any]) -> dict[str, Any]:
    """Until there is a body, a light dot above and one below hold the face in mid-air."""
    rows = list(pose["rows"])
    if "#" not in "".join(rows):
        x = (pose["marks"][0][0] + pose["marks"][1][0]) // 2
        for y in (3, -1):
            rows[y] = rows[y][:x] + "o" + rows[y][x + 1 :]
    return pose | {"rows": rows}


def _frame(figure: mascot.Mascot, film: Any, at: int) -> bytes:
    (mood, hop, gaze), canvas, ink = film[at], Canvas(), int(film is not _ASLEEP)
    canvas.fill_rect(0, 0, _WIDTH, _FLOOR + 2, 1 - ink)
    left, top = (_WIDTH - figure.width) // 2, _FLOOR - figure.height - hop
    figure.draw(canvas, left, top, mood, at % 2, gaze, ink)
    canvas.hline(0, _FLOOR, _WIDTH, 1)
    if not ink:
        canvas.sprite(props.SNORE + at % 2, _WIDTH - 2 - assets.width(props.SNORE + at % 2), 2, ink)
    return bytes(canvas.buffer)


def to_file(draft: dict[str, Any]) -> bytes:
    return creatures.to_file(drafts.to_creature(draft))


def to_link(draft: dict[str, Any]) -> str:
    return links.encode(creatures.KIND, creatures.encode(drafts.to_creature(draft)))


def to_pack(draft: dict[str, Any]) -> bytes:
    return creature_packs.as_text(drafts.to_creature(draft)).encode()


def from_file(data: bytes) -> dict[str, Any]:
    creature = creatures.from_file(data)
    return drafts.of(creature.name, creature.bodies)


def from_link(text: str) -> dict[str, Any]:
    creature = creatures.decode(links.decode(creatures.KIND, text))
    return drafts.of(creature.name, creature.bodies)


def to_call(card: int, name: str, worn: bytes | None) -> str:
    """A damaged drawing is left out, as it is on the pet."""
    drawn = creatures.from_file(worn) if worn and creatures.remade(worn) else None
    creature = drawn and creatures.Creature("", drawn.bodies)
    return links.encode(calls.KIND, calls.encode(card, name, creature))


def from_call(text: str) -> tuple[int, str, bytes | None]:
    card, name, creature = calls.decode(links.decode(calls.KIND, text))
    return card, name, creatures.to_file(creature) if creature else None


def from_pack(files: dict[str, Any]) -> dict[str, Any]:
    return drafts.of("", creature_packs.bodies_in(files, _our_bodies()))


def from_picture(exact: list[str] | None, fitted: list[str]) -> dict[str, Any]:
    """As a pack would read it if it has a face or is the sheet, or else with a face put on it."""
    try:
        draft = from_pack({"body.png": exact}) if exact else None
        if draft and OWN_FACE not in draft["forms"][FORMS[0]]["options"]:
            return draft
    except UserError:
        pass
    return {"name": "", "forms": {FORMS[0]: drafts.with_a_face(fitted)}}


def built_in() -> dict[str, Any]:
    """The page's own creature, which is its pack's if it has one."""
    return drafts.of("", _our_bodies())


def _our_bodies() -> dict[str, list[Drawing]]:
    bodies = {}
    for form in FORMS:
        group = assets.read("art.bodies_" + form)
        own = [option for bit, option in enumerate(OWN_OPTIONS) if group[-1][0] >> bit & 1]
        bodies[form] = [_drawing(group[at], group[2 + at], ["face"] + own) for at in (0, 1)]
    return bodies


def _drawing(sprite: Any, spots: bytes, options: list[str]) -> Drawing:
    cells = [[".#."[sprite.pixel(x, y)] for x in range(sprite.width)] for y in range(sprite.height)]
    drawing = Drawing("", "", options, ["".join(row) for row in cells])
    if OWN_FACE in options:
        spots = b"" if tuple(spots[:2]) == usual_crown(drawing) else spots[:2]
    for at in range(0, len(spots), 2):
        cells[spots[at + 1]][spots[at]] = "@"
    drawing.rows = ["".join(row) for row in cells]
    return drawing
