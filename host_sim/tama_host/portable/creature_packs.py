"""A creature as a pack's art, and the bodies in a pack's art for the editor."""

from typing import Any

from tama.pet.diary import FORMS
from tama_host.errors import UserError
from tama_host.portable import sheet
from tama_host.portable.bodies import ALL, MOST_MARKS, ONE_BODY, check_body, every_form
from tama_host.portable.body_pictures import from_files
from tama_host.portable.creatures import SPROUT_HEIGHT, Creature
from tama_host.portable.drawings import Drawing, by_name, parse


def as_text(creature: Creature) -> str:
    """A pack's art/bodies.txt."""
    bodies = sheet.repeated(creature.bodies)
    named = [(form, bodies[form]) for form in FORMS]
    lines = [f"; {creature.name or 'A creature'}, at rest and cheering."]
    for name, poses in named if len(creature.bodies) > 1 else [(ALL, named[0][1])]:
        lines += ["", f"= {name} {name}", "+ " + " ".join(poses[0].options)]
        lines += [f"  {rest}  {cheer}" for rest, cheer in zip(poses[0].rows, poses[-1].rows)]
    return "\n".join(lines) + "\n"


def bodies_in(files: dict[str, Any], ours: dict[str, list[Drawing]]) -> dict[str, list[Drawing]]:
    """A body for every form. By its name, a file is text or a picture's rows.

    This knows the names that the manual gives for a body's files. Raises UserError.
    """
    drawn: dict[str, list[Drawing]] = {}
    pictures: dict[str, list[Drawing]] = {}
    on_sheet: dict[str, list[Drawing]] = {}
    for path, content in sorted(files.items()):
        if isinstance(content, str):
            for name, poses in by_name(parse(content, path)).items():
                if "face" in poses[0].options and name in FORMS + ONE_BODY:
                    drawn[name if name in FORMS else ALL] = poses
        elif (len(content[0]), len(content)) == sheet.SIZE:
            more, on_sheet = sheet.read_sheet(_Sheet(path, content), ours, [])
            drawn.update(more)
        else:
            name = path.rpartition(".")[0].split(".")[-1].split("@")[0].rstrip("0123456789-_ ")
            if name in ONE_BODY or 0 < "".join(content).count("@") <= MOST_MARKS:
                picture = Drawing(name, path, [], content)
                pictures.setdefault(name if name in FORMS else ALL, []).append(picture)
    drawn.update({form: from_files(frames, []) for form, frames in pictures.items()})
    for poses in drawn.values():
        check_body(poses * 2 if len(poses) == 1 else poses, SPROUT_HEIGHT)
    if not (drawn or on_sheet):
        raise UserError("it has no body")
    return every_form(drawn, on_sheet, ours)


class _Sheet:
    def __init__(self, path: str, rows: list[str]) -> None:
        self._path, self._rows = path, rows

    def rows(self, box: tuple[int, int, int, int], red: bool) -> list[str]:
        x, y, width, height = box
        return [row[x : x + width] for row in self._rows[y : y + height]]

    def dark(self, box: tuple[int, int, int, int]) -> list[bool]:
        return [mark != "." for mark in "".join(self.rows(box, True))]

    def place(self, x: int, y: int) -> str:
        return f"{self._path}: x {x}, y {y}"
