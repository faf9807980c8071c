"""Where the firmware's sources and the user's files are, in a checkout and in an install."""

import contextlib
import json
import os
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from pathlib import Path

import platformdirs

import tama
import tama_drivers

FIRMWARE = Path(tama.__file__).parent
DRIVERS = Path(tama_drivers.__file__).parent

# A checkout keeps main.py, the assets and the manual outside the packages; a wheel bundles them.
IN_CHECKOUT = FIRMWARE.parent.name == "firmware" and (FIRMWARE.parent / "main.py").is_file()
_LOOSE = FIRMWARE.parent if IN_CHECKOUT else Path(__file__).parent / "bundled"
MAIN = _LOOSE / "main.py"
ASSETS = _LOOSE / "assets"
MANUAL = (_LOOSE.parent if IN_CHECKOUT else _LOOSE) / "docs"

_laid_over: ContextVar[Mapping[str, Path] | None] = ContextVar("laid_over", default=None)


def cite(text: str) -> str:
    """Replace `docs/` in a message with the manual's real folder, which pip installs too."""
    return text.replace("docs/", f"{MANUAL.as_posix()}/")


def other_checkout() -> Path | None:
    """The checkout around the current folder, if this `tama` is not running from it."""
    try:
        here = Path.cwd()
    except FileNotFoundError:  # it has been deleted
        return None
    for folder in (here, *here.parents):
        package = folder / "firmware" / "tama"
        if os.path.isfile(package / "__init__.py") and os.path.isdir(folder / "host_sim"):
            return None if package.samefile(Path(tama.__file__).parent) else folder
    return None


def installed_from(checkout: Path) -> bool:
    """Whether this `tama` is the copy that `pip install .` made there, by pip's own record."""
    from importlib import metadata

    installed = metadata.distributions(name="tama", path=[str(FIRMWARE.parent)])
    records = (json.loads(found.read_text("direct_url.json") or "{}") for found in installed)
    return any(record.get("url") == checkout.as_uri() for record in records)


def not_in_use(checkout: Path) -> str:
    return (
        f"this command uses the copy in {FIRMWARE.parent}, not your files in {checkout}; "
        "to use yours, run `pip install -e .` there"
    )


def ignored_edits() -> str | None:
    """A warning, if the current folder is in a checkout whose files differ from those in use."""
    checkout = other_checkout()
    if checkout is None:
        return None
    in_use = {
        "firmware/tama": FIRMWARE,
        "firmware/assets": ASSETS,
        "firmware/main.py": MAIN,
        "drivers/tama_drivers": DRIVERS,
        "host_sim/tama_host": Path(__file__).parent,
    }
    same = all(_files(checkout / name) == _files(path) for name, path in in_use.items())
    return None if same else not_in_use(checkout)


def _files(top: Path) -> dict[Path, bytes]:
    found = {path.relative_to(top): path for path in (top, *top.rglob("[!.]*")) if path.is_file()}
    made = {"__pycache__", "bundled"}  # by Python, and by building the wheel
    return {name: path.read_bytes() for name, path in found.items() if made.isdisjoint(name.parts)}


def device_sources() -> dict[str, Path]:
    """Every source and data file of the firmware, by its path on the board.

    The simulator and the build both start from this, so they agree on what a pack does.
    """
    found = {"/main.py": MAIN}
    for package in (FIRMWARE, DRIVERS):
        for path in sorted(package.rglob("*")):
            if path.suffix.lower() in (".py", ".json", ".bin") and not path.name.startswith("."):
                found[f"/lib/{path.relative_to(package.parent).as_posix()}"] = path
    return found | dict(_laid_over.get() or {})


@contextlib.contextmanager
def laid_over(sources: Mapping[str, Path]) -> Iterator[None]:
    """Meanwhile, `device_sources` has these as well, in place of any at the same paths."""
    before = _laid_over.set(sources)
    try:
        yield
    finally:
        _laid_over.reset(before)


def cache_dir() -> Path:
    """Downloads that can be fetched again."""
    return platformdirs.user_cache_path("tama", appauthor=False)


def data_dir() -> Path:
    """The user's own files. TAMA_HOME moves it."""
    home = os.environ.get("TAMA_HOME")
    if home:
        return Path(os.path.expanduser(home))
    return platformdirs.user_data_path("tama", appauthor=False)


def simulator_dir() -> Path:
    """The simulator's flash: the same files as at the root of a board."""
    return data_dir() / "simulator"
