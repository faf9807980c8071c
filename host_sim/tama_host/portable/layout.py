"""Where the firmware's files are on a board, and the names of paths there."""

from tama import bundle

MAIN = "/main.py"
PACKAGES = ("/lib/tama", "/lib/tama_drivers")
BUNDLE = PACKAGES[0] + bundle.NAME
SOURCE_INIT = "/lib/tama/__init__.py"  # on a board, it means that the sources run
LIST = "/lib/tama/written.txt"
PACK_ARCHIVE = "/lib/tama/pack.zip"
STAGING = "/lib/tama/.incoming"
DOWNLOADS = "/lib/tama/.download"

SECTOR_BYTES = 4096

_MAIN_MARK = b"# tama:"
_BOM = b"\xef\xbb\xbf"


def is_our_main(source: bytes) -> bool:
    return source.startswith((_MAIN_MARK, _BOM + _MAIN_MARK))


def in_package(path: str) -> bool:
    return any(path.startswith(f"{name}/") for name in PACKAGES)


def parents(path: str) -> list[str]:
    return [path[:index] for index, mark in enumerate(path) if mark == "/" and index]


def split(path: str) -> tuple[str, str, str]:
    """Such as ("/lib/", "time", ".py"). The root is "/"."""
    start, dot = path.rfind("/") + 1, path.rfind(".")
    end = dot if dot > start else len(path)
    return path[:start], path[start:end], path[end:]
