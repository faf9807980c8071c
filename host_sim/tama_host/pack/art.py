"""A pack's art: pictures that replace the built-in ones by name, and new ones for its screens."""

import keyword
import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from tama.pet.diary import FORMS
from tama_host.assets import groups, sprites
from tama_host.assets.bodies import Bodies, compile_body, read_bodies
from tama_host.assets.catalogue import BODIES, Catalogue, built_in, export, hint
from tama_host.assets.drawings import NAME, NAME_RULE
from tama_host.assets.png import Png
from tama_host.errors import UserError
from tama_host.pack import file_names
from tama_host.picture import HEIGHT, WIDTH
from tama_host.portable import archives, bodies, sheet
from tama_host.portable.body_pictures import from_files, with_face_showing
from tama_host.portable.drawings import MAX_SIDE, Drawing

if TYPE_CHECKING:
    from tama_host.pack.folder import Pack

MAX_GROWTH_BYTES = 2048  # that replacements may add in all: many of ours are always in memory
MAX_NEW_BYTES = 12 * 1024  # in one new module, which takes twice that while it loads
_SPRITE_BYTES = 110  # on the device, besides its pixels

_EVERY_FRAME = 0


def starter() -> dict[str, bytes]:
    return {f"art/{name}": data for name, data in export(BODIES, built_in()).items()}


def make(files: list[Path], pack: "Pack") -> dict[str, bytes]:
    """The archive with the pack's pictures in it, and their modules, by path on the board."""
    if not files:
        return {}
    art = _Art(pack)
    mistakes = []
    for path in files:
        try:
            art.read(path)
        except UserError as error:
            mistakes.append(str(error))
    if mistakes:
        raise UserError("\n".join(mistakes))
    made = art.compile()
    ours = archives.members_of(pack.sources[groups.ARCHIVE].read_bytes())
    sets = (module for module in made.modules if module.startswith("art."))  # the numbers stay
    modules = {_board_path(module[4:]): made.modules[module].encode() for module in sets}
    return modules | {groups.ARCHIVE: archives.archive(ours | made.groups)} if modules else {}


class _Art:
    def __init__(self, pack: "Pack") -> None:
        self._pack, self._notes = pack, pack.notes
        self._ours = built_in()
        # What the owner drew, by set, name and frame. Frames count from 1.
        self._drawn: dict[tuple[str, str], dict[int, Drawing]] = defaultdict(dict)
        self._sheet: Bodies = {}  # for the forms that the owner did not draw
        names = list(map(file_names.parse, pack.files("art")))
        self._unnumbered = {each.name for each in names if each.number is None}
        self._from_zero = {each.name for each in names if each.number == 0}
        self._body_files: set[str] = set()  # the places of bodies that are not on the sheet

    def read(self, path: Path) -> None:
        if path.suffix.lower() == ".txt":
            if not NAME.fullmatch(path.stem):
                raise UserError(f"{path}: name the file with {NAME_RULE}")
            self._read_text(path, path.stem.lower())
        elif (named := file_names.parse(path)).name == BODIES and named.whole in ("", BODIES):
            self._read_sheet(Png(path))
        else:
            self._read_picture(path, named)

    def compile(self) -> groups.Compiled:
        changed: Catalogue = defaultdict(dict)
        for (group, name), frames in self._drawn.items():
            changed[group][name] = self._in_order(group, name, frames)
        self._share_open_eyes(changed)
        sprout = changed.get("faces", {}).get("perky", self._ours["faces"]["perky"])[0]
        made = self._bodies(changed.pop(BODIES, {}), sprout)
        self._check_memory(changed)
        for group, pictures in changed.items():
            merged = self._ours.get(group, {}) | pictures
            drawn = sprites.pictures([frame for each in merged.values() for frame in each])
            made.add(groups.of_pictures(f"art.{group}", drawn, named=group not in self._ours))
        return made

    def _read_sheet(self, png: Png) -> None:
        advice = "start from `tama art --export bodies`, or name a single body body.png"
        png.expect(*sheet.SIZE, advice)
        drawn, self._sheet = sheet.read_sheet(png, self._ours[BODIES], self._notes)
        if not self._sheet:
            raise UserError(f"{png.path}: the sheet is empty; draw a body in its first slot")
        for form, poses in drawn.items():
            self._keep(BODIES, form, dict(enumerate(poses, 1)))

    def _read_text(self, path: Path, stem: str) -> None:
        for name, frames in read_bodies(path).items():
            if stem in self._ours:
                group = stem
            else:
                group = BODIES if stem in bodies.ONE_BODY else self._set_of(name, stem, path)
            if group == BODIES:
                name = bodies.ALL if name in bodies.ONE_BODY else name
            if self._is_known(group, name, frames[0].place):
                first = _EVERY_FRAME if len(frames) == 1 else 1
                self._keep(group, name, dict(enumerate(frames, first)))

    def _read_picture(self, path: Path, named: file_names.FileName) -> None:
        png = Png(path, named.scale or 1)
        if png.width % png.scale or png.height % png.scale:
            raise UserError(f"{path}: {png.width}x{png.height} does not divide by {png.scale}")
        if not named.scale:
            png.guess_scale()
        group, name, number = self._meant(png, named)
        if named.group and group not in self._ours:
            self._notes.append(f"{path}: not used, as there is no set {group}")
            return
        if not self._is_known(group, name, str(path)):
            return
        if group != BODIES and path.suffix.lower() == ".png":
            png.frames = 1  # packs rely on an animated PNG being one sprite
        like = None
        if group == BODIES:
            self._body_files.add(str(path))
        elif group in self._ours:
            ours = self._ours[group][name]
            like = ours[min(max(number, 1), len(ours)) - 1]
            is_strip = png.width * like.height == png.height * like.width * len(ours)
            if is_strip and png.frames == 1 and not (number or named.scale):
                png.cut(len(ours))
            if not named.scale:
                advice = f"for another size, name it {path.stem}@1x{path.suffix}"
                png.expect(like.width, like.height, advice)
        else:
            self._note_new(png, named, group)
        frames = self._frames(png, like, is_body=group == BODIES)
        label = "the body" if (group, name) == (BODIES, bodies.ALL) else name
        drawings = [Drawing(label, str(path), rows=rows) for rows in frames]
        self._keep(group, name, dict(enumerate(drawings, number or int(len(frames) > 1))))

    def _meant(self, png: Png, named: file_names.FileName) -> tuple[str, str, int]:
        """The set, the picture and the frame that a file is for."""
        name, path = named.name, png.path
        number = _EVERY_FRAME if named.number is None else named.number + (name in self._from_zero)
        if named.group:
            return named.group, name, number
        marked = 0 < png.count("@") <= bodies.MOST_MARKS
        if named.whole != name and named.whole and not self._is_numbered(named, marked):
            name, number = named.whole, _EVERY_FRAME
        if not self._is_imported(name):
            if name in bodies.ONE_BODY:
                return BODIES, bodies.ALL, number
            if marked and name in FORMS:
                return BODIES, name, number
            if marked and not self._is_ours(name):
                self._notes.append(f"{path}: read as your pet's body, as it has red marks")
                return BODIES, bodies.ALL, number
        if not NAME.fullmatch(name):
            raise UserError(f"{path}: name the file with {NAME_RULE}")
        return self._set_of(name, name, path), name, number

    def _is_numbered(self, named: file_names.FileName, marked: bool) -> bool:
        """Whether the digits of a name such as walk2 count frames, rather than belong to it."""
        built = any(re.search(rf"[\"']tama\.art\.{named.name}", code) for code in self._pack.code)
        if built or self._is_imported(named.whole):
            return False
        in_use = named.name in bodies.ONE_BODY or self._is_imported(named.name)
        return marked or (in_use and named.name not in self._unnumbered)

    def _is_ours(self, name: str) -> bool:
        return any(name in pictures for pictures in self._ours.values())

    def _note_new(self, png: Png, named: file_names.FileName, module: str) -> None:
        path = png.path
        if png.scale > 1 and not named.scale:
            self._notes.append(
                f"{path}: read as {png.width // png.scale}x{png.height // png.scale}, enlarged "
                f"{png.scale} times; to keep its full size, name it {path.stem}@1x{path.suffix}"
            )
        if not self._is_imported(module):
            cure = f"if it is your pet, name it body{path.suffix}"
            if self._is_ours(named.name):
                frame = (named.number or 0) + (named.name in self._from_zero)
                cure = f"for a frame of our {named.name}, name it {named.name}-{frame}{path.suffix}"
            self._notes.append(f"{path}: not shown, as no screen imports tama.art.{module}; {cure}")

    def _frames(self, png: Png, like: Drawing | None, is_body: bool) -> list[list[str]]:
        """The rows of each frame. `like` is the picture that it replaces."""
        width, height = png.width // png.scale, png.height // png.scale
        if max(width, height) > MAX_SIDE:
            raise UserError(
                f"{png.path}: it is {width}x{height}; a picture may have {MAX_SIDE} pixels a side, "
                "or be such a picture enlarged by a whole factor with no smoothing"
            )
        frames = [png.rows((n * width, 0, width, height), is_body) for n in range(png.frames)]
        if any("." in row for rows in frames for row in rows) or (like and not like.find(".")):
            return frames
        # Nothing is see-through but white.
        return [[row.replace("o", ".") for row in rows] for rows in frames]

    def _is_imported(self, module: str) -> bool:
        pattern = rf"tama\.art(\.| +import +(\([^)]*|.*)\b){re.escape(module)}\b"
        return any(re.search(pattern, source) for source in self._pack.code)

    def _set_of(self, name: str, module: str, path: Path) -> str:
        """Our set that has this picture, or else a new one, as when a screen imports it."""
        sets = [group for group, pictures in self._ours.items() if name in pictures]
        if sets and (module in self._ours or not self._is_imported(module)):
            if len(sets) == 1:
                return sets[0]
            ending = path.name[len(name) :] if path.suffix.lower() != ".txt" else None
            choices = [f"{group}.{name}{ending}" if ending else f"{group}.txt" for group in sets]
            raise UserError(f"{path}: several pictures are {name}; name it {' or '.join(choices)}")
        taken = module == "modules" or _board_path(module) in self._pack.sources
        if taken or keyword.iskeyword(module):
            raise UserError(f"{path}: the name {module} is taken; rename the file")
        return module

    def _is_known(self, group: str, name: str, place: str) -> bool:
        """A name that a set lacks is only noted, so that a pack outlasts a picture of ours."""
        known = (bodies.ALL, *FORMS) if group == BODIES else self._ours.get(group, [name])
        if name not in known:
            self._notes.append(f"{place}: not used, as {group} has no {name}; {hint(name, known)}")
        return name in known

    def _keep(self, group: str, name: str, frames: dict[int, Drawing]) -> None:
        kept = self._drawn[group, name]
        for number, frame in frames.items():
            for other in kept:
                if other == number or _EVERY_FRAME in (other, number):
                    also = f"{frame.name} is also at {kept[other].place}"
                    raise UserError(f"{frame.place}: {also}; keep one, or number them")
        kept |= frames

    def _in_order(self, group: str, name: str, frames: dict[int, Drawing]) -> list[Drawing]:
        last = frames[max(frames)]
        if group in self._ours and group != BODIES:
            ours = self._ours[group][name]
            if max(frames) > len(ours):
                raise UserError(
                    f"{last.place}: {name} has no frame {max(frames)}, only {len(ours)}"
                )
            mine = [frames.get(n, frames.get(_EVERY_FRAME)) for n in range(1, len(ours) + 1)]
            return [self._in_place_of(old, new or old) for old, new in zip(ours, mine, strict=True)]
        ordered = [frames[number] for number in sorted(frames)]
        if group != BODIES:
            if gap := next((n for n in range(1, max(frames)) if n not in frames), None):
                missing = f"there is no {name}-{gap}.png"
                raise UserError(f"{last.place}: {missing}; number the frames from 1")
            return ordered
        if last.place in self._body_files:
            ordered = from_files(ordered, self._notes)
        return with_face_showing(ordered * 2 if len(ordered) == 1 else ordered, self._notes)

    def _in_place_of(self, old: Drawing, new: Drawing) -> Drawing:
        """With the options of ours, unless it states its own. The code decides what is mirrored."""
        size = f"{new.place}: {old.name} is {new.width}x{new.height}"
        if new.width > max(WIDTH, old.width) or new.height > max(HEIGHT, old.height):
            raise UserError(f"{size}, and the screen is {WIDTH}x{HEIGHT}")
        if new.width > old.width or new.height > old.height:
            self._notes.append(f"{size}, and was {old.width}x{old.height}; see that it fits")
        look = [option for option in new.options if option in ("open", "outline")]
        options = look + ["mirror"] * ("mirror" in old.options) if look else old.options
        return replace(new, name=old.name, options=options)

    def _share_open_eyes(self, changed: Catalogue) -> None:
        """Teens and adults have eyes of their own, which would hide the owner's."""
        eyes = changed.get("faces", {}).get("open")
        theirs = self._ours.get("traits", {}).get("eyes")
        if not eyes or not theirs or "eyes" in changed.get("traits", {}):
            return
        if [eye.rows for eye in eyes] != [eye.rows for eye in self._ours["faces"]["open"]]:
            pairs = len(theirs) // 2
            changed["traits"]["eyes"] = [replace(eye, name="eyes") for eye in eyes] * pairs

    def _bodies(self, drawn: Bodies, sprout: Drawing) -> groups.Compiled:
        ours = self._ours[BODIES]
        forms = bodies.every_form(drawn, self._sheet, ours)
        height = sprout.height + 2 * ("outline" in sprout.options)
        for form in FORMS:
            try:
                bodies.check_body(forms[form], height)
            except UserError:
                if forms[form] is not ours[form]:
                    raise
                raise UserError(f"{sprout.place}: this sprout is too tall for the {form}") from None
        made = groups.Compiled()
        for form in FORMS:
            if forms[form] is not ours[form]:
                made.add(compile_body(form, forms[form]))
        return made

    def _check_memory(self, changed: Catalogue) -> None:
        growth = 0
        for group, pictures in changed.items():
            size = sum(map(_bytes, pictures.values()))
            place = max(pictures.values(), key=_bytes)[0].place
            if group in self._ours:
                growth += size - sum(_bytes(self._ours[group][name]) for name in pictures)
                if growth > MAX_GROWTH_BYTES:
                    raise UserError(
                        f"{place}: the pack's pictures take {growth:,} more bytes of the device's "
                        f"memory than those they replace; the limit is {MAX_GROWTH_BYTES:,}"
                    )
            elif size > MAX_NEW_BYTES:
                raise UserError(
                    f"{place}: {group} takes {size:,} bytes of the device's memory; "
                    f"the limit is {MAX_NEW_BYTES:,}"
                )


def _bytes(frames: list[Drawing]) -> int:
    return sum(
        (_SPRITE_BYTES + (frame.width + 3) // 4 * frame.height) * (1 + ("mirror" in frame.options))
        for frame in frames
    )


def _board_path(module: str) -> str:
    return f"/lib/tama/art/{module}.py"
