"""The board's exact file tree: /main.py as source, bytecode, most of it in one file, and data."""

import codecs
import contextlib
import hashlib
import importlib.metadata
import re
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

import mpy_cross

from tama import bundle
from tama_host import paths, textfile
from tama_host.assets import groups, inlining, level_text, private_names, qstrs
from tama_host.errors import UserError
from tama_host.output import written
from tama_host.portable import archives, identity, layout
from tama_host.safefile import write_whole

OLDEST_MICROPYTHON = identity.OLDEST_MICROPYTHON
BYTECODE_VERSION = identity.BYTECODE_VERSION

MAIN = layout.MAIN
PACKAGES = layout.PACKAGES
BUNDLE = layout.BUNDLE
SOURCE_INIT = layout.SOURCE_INIT

_INIT, _LOADER = "/lib/tama/__init__", "/lib/tama/bundle"  # these two open the bundle
_MOUNT = b"\nfrom tama import bundle\n__path__ = bundle.mount(__path__)\n"
_QSTRS, _SCREENS = "/qstrs", ("/scenes/", "/games/")  # in the bundle
_LEVELS = "/lib/tama/games/office/levels/"
_PACK = "/lib/tama/pack/"
_PAGES_CODE = Path(__file__).parent / "web" / "runtime"  # it runs beside the firmware
_GAME = re.compile(r"/lib/tama/(?!pack/)")  # not the drivers, and not a pack's code
_FOR_MYPY = b"\nTYPE_CHECKING = False"
_DIGEST_BYTES = 32


def is_our_main(source: bytes) -> bool:
    return layout.is_our_main(source)


def for_board(board_path: str, path: Path) -> bytes:
    """A source or a data file as MicroPython can read it."""
    if board_path.startswith(_LEVELS):
        return level_text.normalised(path.read_bytes())
    if board_path.startswith(_PACK):
        return textfile.decode(path.read_bytes(), path).encode()
    # It takes a byte order mark for part of the first word.
    return path.read_bytes().removeprefix(codecs.BOM_UTF8)


def board_files(
    sources: Mapping[str, Path] | None = None, extra: Mapping[str, bytes] | None = None
) -> dict[str, bytes]:
    """The content of every file of the firmware, and of `extra`, by its path on the board."""
    compiler = importlib.metadata.version("mpy-cross")
    sources = paths.device_sources() if sources is None else sources
    bundled = f"{_LOADER}.py" in sources
    files = dict(extra or {})
    contents = {board_path: for_board(board_path, path) for board_path, path in sources.items()}
    numbers = inlining.numbers(sources)
    code = [data for board_path, data in contents.items() if board_path.endswith(".py")]
    shared = private_names.shared_by([*code, *map(Path.read_bytes, _PAGES_CODE.glob("*.py"))])
    for board_path, data in contents.items():
        if board_path.lower().endswith((".py", ".json")):
            data = data.replace(b"\r\n", b"\n")
        if bundled and board_path == SOURCE_INIT:
            data += _MOUNT
        if board_path.lower().endswith(".py"):
            source = _without_typing(inlining.inlined(data, numbers))
            if bundled and _GAME.match(board_path):
                source = private_names.shortened(source, shared)
            # main.py stays a source, but this checks its syntax.
            bytecode = _cached(board_path, sources[board_path], source, compiler)
            if board_path != MAIN:
                board_path, data = board_path[:-3] + ".mpy", bytecode
        files[board_path] = data
    if bundled:
        modules = {
            stem.removeprefix(PACKAGES[0]): files.pop(f"{stem}.mpy")
            for stem in sorted(path[:-4] for path in files if path.endswith(".mpy"))
            if stem.startswith(f"{PACKAGES[0]}/") and stem not in (_INIT, _LOADER)
        }
        empty = _cached(f"{PACKAGES[0]}{_QSTRS}.py", Path(_QSTRS), b"", compiler)
        modules[_QSTRS] = qstrs.module_of(_screens_names(modules), empty)
        assets = archives.members_of(files.pop(groups.ARCHIVE, b""))
        files[BUNDLE] = _bundle(modules | assets)
    if SOURCE_INIT in sources:
        files[written.LIST] = written.encode(files)
    return files


def _without_typing(source: bytes) -> bytes:
    """Given a private constant, the compiler drops what is only for mypy, and the name too."""
    if _FOR_MYPY not in source:
        return source
    constant = source.replace(_FOR_MYPY, b"\nTYPE_CHECKING = const(False)")
    return re.sub(rb"(?<![\w.'\"])TYPE_CHECKING\b", b"_TYPE_CHECKING", constant)


def _screens_names(modules: Mapping[str, bytes]) -> Iterator[bytes]:
    """What the screens bring to the qstr table, with the paths that `import` makes for them."""
    for stem, bytecode in modules.items():
        if stem.startswith(_SCREENS) and stem != "/scenes/pet/acts":  # which only owners load
            yield from qstrs.names_in(bytecode)
            yield f"{bundle.PLACE}{stem}.mpy".encode()
            yield stem.removesuffix("/__init__").rpartition("/")[2].encode()


def _bundle(modules: Mapping[str, bytes]) -> bytes:
    """The file that `tama.bundle` reads, from the assets and from "/scenes/menu" and so on."""
    folders = {str(folder) for stem in modules for folder in PurePosixPath(stem).parents[:-1]}
    return archives.archive(dict.fromkeys(folders, b"") | dict(modules))


def write_tree(files: Mapping[str, bytes], folder: Path) -> None:
    """Make `folder` hold this firmware and no older one. Other files in it are left alone."""
    main = folder / MAIN[1:]
    if main.exists() and main.samefile(paths.MAIN):
        raise UserError(f"{main} was not written by `tama build`; choose another folder")
    earlier = {  # a build never wrote sources, so any that are here are the owner's
        (path, digest)
        for path, digest in written.released()
        if path == MAIN or (path.startswith(PACKAGES) and not path.endswith(".py"))
    }
    written.to_folder(files, folder, written.LIST, earlier)


def _cached(board_path: str, path: Path, source: bytes, compiler: str) -> bytes:
    """The cache has one entry a module: a digest of the input and the bytecode, then the latter."""
    entry = paths.cache_dir() / "mpy" / board_path[1:].replace("/", ".")

    def digest(bytecode: bytes) -> bytes:
        return hashlib.sha256(
            f"{compiler} {_options(board_path)}\n".encode() + source + bytecode
        ).digest()

    with contextlib.suppress(OSError):
        kept = entry.read_bytes()
        if kept[:_DIGEST_BYTES] == digest(kept[_DIGEST_BYTES:]):
            return kept[_DIGEST_BYTES:]
    bytecode = _compile(board_path, path, source)
    with contextlib.suppress(OSError):  # a cache that cannot be written only costs time
        write_whole(entry, digest(bytecode) + bytecode)
    return bytecode


def _options(board_path: str) -> list[str]:
    """Tracebacks call a module by its own name, which the board holds in memory anyway."""
    name = board_path.removeprefix("/lib/")[:-3].removesuffix("/__init__").replace("/", ".")
    return ["-s", name]


def _compile(board_path: str, path: Path, source: bytes) -> bytes:
    """With no -march, native code is refused, so one build suits the RP2040 and the RP2350."""
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "in.py").write_bytes(source)
        process = mpy_cross.run(
            *(*_options(board_path), "-o", "out.mpy", "in.py"),
            cwd=scratch,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        report = process.communicate()[0].decode(errors="replace").strip()
        if process.returncode == 0:
            return Path(scratch, "out.mpy").read_bytes()
    line = re.search(r", line (\d+)", report)
    cause = report.splitlines()[-1] if report else f"mpy-cross ended with {process.returncode}"
    raise UserError(f"{path}:{line[1]}: {cause}" if line else f"{path}: {cause}")
