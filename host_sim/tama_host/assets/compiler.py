"""Keeps the archive and the modules that are made from a folder of assets current."""

import re
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from tama_host.assets import acts, groups
from tama_host.assets.bodies import compile_bodies
from tama_host.assets.contents import contents, faults, growth
from tama_host.assets.fonts import Typeface, read_font
from tama_host.assets.groups import NUMBERS, Compiled
from tama_host.assets.needs import PACKAGES, find_needs
from tama_host.assets.sources import find_sources
from tama_host.assets.sprites import pictures, read_sprites
from tama_host.assets.words import LANGUAGES, read_words
from tama_host.errors import UserError
from tama_host.portable import archives
from tama_host.safefile import write_whole

_HEADER = "# Written by `tama art` from {}. Edit that file.\n# fmt: off\n"
_ORIGIN = re.compile(r"# Written by `tama art` from (.+)\. Edit that file\.")
_BODIES = "art.bodies"
_MAX_GROUP_BYTES = 32 * 1024  # a group that the code uses must fit the heap


def update(assets: Path, package: Path, write: bool) -> tuple[list[Path], list[str]]:
    """Returns the files that were out of date, and the mistakes, one for each faulty file."""
    plan = Plan(assets, package)
    if write:
        plan.write()
    return sorted(plan.changes), plan.mistakes


@dataclass
class Plan:
    """What compiling `assets` would change in `package`, the firmware's `tama` folder.

    A source with a mistake changes nothing. Modules go by names such as "art.icons".
    """

    assets: Path
    package: Path
    reshape: bool = False  # the code has been changed to suit new numbers of frames or phrases
    changes: dict[Path, bytes | None] = field(default_factory=dict, init=False)  # None removes
    mistakes: list[str] = field(default_factory=list, init=False)
    notes: list[str] = field(default_factory=list, init=False)

    def __post_init__(self) -> None:
        sources, self.mistakes = find_sources(self.assets)
        self._acts = [source for source in sources if _module_of(source) == acts.MODULE]
        self._needs = find_needs(self.package, self._acts)
        archive = self.package / PurePosixPath(groups.ARCHIVE).name
        before = archive.read_bytes() if archive.is_file() else b""
        self._groups = archives.members_of(before)
        self._font: Typeface | None = None
        self._makers: dict[str, Path] = {}
        for source in sorted(set(sources) - set(self._acts[1:]), key=_turn):
            try:
                self._add(source)
            except UserError as error:
                self.mistakes.append(str(error))
        self._drop_orphans({_module_of(source) for source in sources})
        names = {name for m in self._generated() if self._new(m) for name in _group_names(m)}
        kept = {name: data for name, data in self._groups.items() if name in names}
        if kept != archives.members_of(before) or before not in (b"", archives.archive(kept)):
            self.changes[archive] = archives.archive(kept)

    def write(self) -> None:
        for path, data in self.changes.items():
            if data is None:
                path.unlink()
            else:
                write_whole(path, data)

    def _path(self, module: str) -> Path:
        suffix = "pyi" if module.partition(".")[0] in NUMBERS.values() else "py"
        return self.package / f"{module.replace('.', '/')}.{suffix}"

    def _old(self, module: str) -> str:
        path = self._path(module)
        return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""

    def _new(self, module: str) -> str:
        path = self._path(module)
        return (self.changes[path] or b"").decode() if path in self.changes else self._old(module)

    def _origin(self, module: str) -> str | None:
        """The module of the source that this one was written from. None if it is somebody's own."""
        mark = _ORIGIN.match(self._old(module))
        origin = _module_of(PurePosixPath(mark[1])) if mark else ""
        is_form = origin == _BODIES and module.startswith(f"{_BODIES}_")
        ours = origin == _items_module(module) or (is_form and self._holds_its_form(module))
        return origin if ours and not self._path(module).is_symlink() else None

    def _holds_its_form(self, module: str) -> bool:
        return f"\n{module.removeprefix(f'{_BODIES}_').upper()} = " in self._old(module)

    def _compile(self, source: Path) -> Compiled:
        module = _module_of(source)
        if module == acts.MODULE:
            return acts.compile_acts(self._acts, self._new)
        if source.parent.name == "words":
            if self._font is None:
                self._font = read_font(self.assets / "fonts" / "text.txt")  # to name its mistake
            return groups.of_phrases(module, read_words(source, self._font))
        if source.parent.name == "fonts":
            font = read_font(source)
            self._font = font if module == "art.font_text" else self._font
            return Compiled({module: font.source()})
        if module == _BODIES:
            faces = contents(self._new("art.faces"))
            return compile_bodies(source, faces["PERKY"].height if "PERKY" in faces else 0)
        return groups.of_pictures(module, pictures(read_sprites(source)))

    def _add(self, source: Path) -> None:
        origin = source.with_stem("*") if source in self._acts else source
        header = _HEADER.format(origin.relative_to(self.assets.parent).as_posix())
        compiled = self._compile(source)
        made = {module: header + text for module, text in compiled.modules.items()}
        for module in made:
            self._claim(module, source)
        stale = {module: text for module, text in made.items() if text != self._old(module)}
        found = []
        for module, text in made.items():
            old, used = "" if self.reshape else self._old(module), self._needs.get(module, {})
            found += [f"{origin}: {fault}" for fault in faults(text, old, used)]
        size = max(map(len, compiled.groups.values()), default=0)
        if size > _MAX_GROUP_BYTES and _module_of(source) in self._needs:
            found.append(
                f"{origin}: it takes {size:,} bytes of the device's memory; "
                f"the limit is {_MAX_GROUP_BYTES:,}"
            )
        if found:
            raise UserError("\n".join(found))
        self._groups |= compiled.groups
        for module, text in stale.items():
            self.changes[self._path(module)] = text.encode()
            if module.startswith("art.") and not module.startswith(_BODIES):
                grown = growth(text, self._old(module), self._needs.get(module, {}))
                self.notes += [f"{source}: {note}" for note in grown]
        if _module_of(source) == _BODIES:
            gone = (m for m in self._generated() if m not in made and self._origin(m) == _BODIES)
            self.changes |= {self._path(module): None for module in gone}

    def _claim(self, module: str, source: Path) -> None:
        path = self._path(module)
        first = self._makers.setdefault(module, source)
        if first != source:
            raise UserError(f"{source}: it makes {path.name}, as does {first}; rename one")
        for other, maker in self._makers.items():
            if other != module and {*_group_names(other)} & {*_group_names(module)}:
                raise UserError(f"{source}: its name gives the same number as {maker}; rename one")
        if path.with_suffix("").is_dir():
            raise UserError(f"{source}: the firmware has another tama.{module}; rename the file")
        if (path.exists() or path.is_symlink()) and not self._origin(module):
            raise UserError(
                f"{source}: it would replace {path}, which `tama art` did not write; rename one"
            )

    def _generated(self) -> list[str]:
        """The modules that are, or are to be, in the places where `tama art` writes."""
        paths = (path for name in PACKAGES for path in (self.package / name).glob("*.py*"))
        there = (f"{path.parent.name}.{path.stem}" for path in paths if "." not in path.stem)
        return sorted({*there, *self._makers, acts.MODULE})

    def _drop_orphans(self, sourced: set[str]) -> None:
        """Remove the modules whose source has gone, unless the firmware uses one of them."""
        orphans = {m: origin for m in self._generated() if (origin := self._origin(m))}
        orphans = {m: origin for m, origin in orphans.items() if origin not in sourced}
        wanted = {}
        for module, used in self._needs.items():
            origin = _BODIES if module.startswith(f"{_BODIES}_") else module
            if origin not in sourced and (module in orphans or not self._path(module).exists()):
                wanted[origin] = next(iter(used.values()))
        for module, place in wanted.items():
            self.mistakes.append(f"{self.assets / _source_of(module)} is missing; {place} uses it")
        self.changes |= {self._path(m): None for m in orphans if orphans[m] not in wanted}
        self.mistakes = list(dict.fromkeys(self.mistakes))  # a faulty font fails all the words


def _module_of(source: Path | PurePosixPath) -> str:
    folder, name = source.parent.name, source.stem.lower()
    if folder == acts.MODULE:
        return folder
    return f"art.font_{name}" if folder == "fonts" else f"{folder}.{name}"


def _items_module(module: str) -> str:
    """ "art.icons" for "pictures.icons", and any other module as it is."""
    folder, dot, name = module.partition(".")
    return next((items for items in NUMBERS if NUMBERS[items] == folder), folder) + dot + name


def _group_names(module: str) -> list[str]:
    """All that this module's groups may be called in the archive."""
    if module.startswith("words."):
        return [f"{groups.number(module)}.{language}" for language in LANGUAGES]
    numbered = module.startswith("art.") and not module.startswith(("art.font_", _BODIES))
    return [str(groups.number(module)) if numbered else module]


def _source_of(module: str) -> str:
    if module == acts.MODULE:
        return module
    path = module.replace("art.font_", "fonts.").replace(".", "/")
    return path + (".toml" if module.startswith("words.") else ".txt")


def _turn(source: Path) -> tuple[bool | Path, ...]:
    """Words need the font, bodies the sprout, and acts the props.

    Of two that clash, the later is refused.
    """
    folder, module = source.parent.name, _module_of(source)
    return (
        folder != "fonts",
        module == acts.MODULE,
        module.startswith(_BODIES),
        module != _BODIES,
        not source.name.islower(),
        source,
    )
