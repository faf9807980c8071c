"""MicroPython's official WebAssembly build: an npm package, fetched once into the user's cache."""

import configparser
import hashlib
import http.client
import io
import os
import sys
import tarfile
import urllib.parse
import urllib.request
from dataclasses import dataclass
from pathlib import Path

from tama_host import paths
from tama_host.errors import UserError
from tama_host.safefile import write_whole
from tama_host.textfile import read_text

# `page/python.js` calls this build's C entry points, so look at it when the version changes.
_SCOPE, _PACKAGE = "@micropython", "micropython-webassembly-pyscript"
NAME = f"{_PACKAGE}-1.27.0.tgz"
SHA256 = "303919763c8ebfe5923b9da66226c20dce44ad72b604b225fb39338ea15367af"
LICENCE = Path(__file__).with_name("micropython-licence.txt")  # the package has no copy

_PUBLIC_REGISTRY = "https://registry.npmjs.org"
_MAX_BYTES = 1024 * 1024
_TIMEOUT_S = 30


@dataclass(frozen=True)
class Engine:
    script: bytes
    wasm: bytes


def fetch() -> Engine:
    """From the cache, or else from the user's npm registry."""
    cached = paths.cache_dir() / NAME
    if not (cached.is_file() and _is_genuine(data := cached.read_bytes())):
        data = _download(cached)
        write_whole(cached, data)
    with tarfile.open(fileobj=io.BytesIO(data)) as archive:
        files = {item.name: file.read() for item in archive if (file := archive.extractfile(item))}
    return Engine(files["package/micropython.mjs"], files["package/micropython.wasm"])


def registry() -> str:
    """The one that npm would ask: by the environment, then by the user's .npmrc."""
    given = {name.lower(): value for name, value in os.environ.items()}
    npmrc = Path(given.get("npm_config_userconfig") or "~/.npmrc").expanduser()
    lines = read_text(npmrc, _MAX_BYTES).split("\n") if npmrc.is_file() else []
    ini = configparser.ConfigParser(
        delimiters="=",
        inline_comment_prefixes=";#",
        allow_no_value=True,
        strict=False,
        interpolation=None,
    )
    ini.read_file(["[npm]", *(line.strip() for line in lines if "registry" in line)])
    found = (
        ini["npm"].get(f"{_SCOPE}:registry")
        or given.get("npm_config_registry")
        or ini["npm"].get("registry")
        or _PUBLIC_REGISTRY
    )
    return os.path.expandvars(found.strip("\"'")).rstrip("/")


def _download(cached: Path) -> bytes:
    place = urllib.parse.urlsplit(f"{registry()}/{_SCOPE}/{_PACKAGE}/-/{NAME}")
    url = place._replace(netloc=place.netloc.rpartition("@")[2]).geturl()  # show no password
    print(f"Downloading {url}, just this once", file=sys.stderr)
    by_hand = f"download it yourself and save it as {cached}"
    try:
        with urllib.request.urlopen(url, timeout=_TIMEOUT_S) as response:
            data: bytes = response.read(_MAX_BYTES)
    except (OSError, ValueError, http.client.HTTPException) as error:
        cause = getattr(error, "reason", error)
        raise UserError(f"cannot download {url} ({cause}); go online, or {by_hand}") from None
    if not _is_genuine(data):
        raise UserError(f"{url} arrived with the wrong SHA-256; try again, or {by_hand}")
    return data


def _is_genuine(data: bytes) -> bool:
    return hashlib.sha256(data).hexdigest() == SHA256
