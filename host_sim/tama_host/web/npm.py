"""Fetches an npm package once into the user's cache, and checks its hash each time."""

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

_PUBLIC_REGISTRY = "https://registry.npmjs.org"
_MAX_BYTES = 1024 * 1024
_TIMEOUT_S = 30


@dataclass(frozen=True)
class Package:
    name: str  # with its scope, if it has one
    version: str
    sha256: str

    @property
    def file_name(self) -> str:
        return f"{self.name.rpartition('/')[2]}-{self.version}.tgz"


def fetch(package: Package) -> dict[str, bytes]:
    """Its files by their paths in it: from the cache, or else from the user's npm registry."""
    cached = paths.cache_dir() / package.file_name
    if not (cached.is_file() and _is_genuine(package, data := cached.read_bytes())):
        data = _download(package, cached)
        write_whole(cached, data)
    with tarfile.open(fileobj=io.BytesIO(data)) as archive:
        return {
            item.name.removeprefix("package/"): file.read()
            for item in archive
            if (file := archive.extractfile(item))
        }


def registry(package: Package) -> str:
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
        ini["npm"].get(f"{package.name.rpartition('/')[0]}:registry")
        or given.get("npm_config_registry")
        or ini["npm"].get("registry")
        or _PUBLIC_REGISTRY
    )
    return os.path.expandvars(found.strip("\"'")).rstrip("/")


def _download(package: Package, cached: Path) -> bytes:
    place = urllib.parse.urlsplit(f"{registry(package)}/{package.name}/-/{package.file_name}")
    url = place._replace(netloc=place.netloc.rpartition("@")[2]).geturl()  # show no password
    print(f"Downloading {url}, just this once", file=sys.stderr)
    by_hand = f"download it yourself and save it as {cached}"
    try:
        with urllib.request.urlopen(url, timeout=_TIMEOUT_S) as response:
            data: bytes = response.read(_MAX_BYTES)
    except (OSError, ValueError, http.client.HTTPException) as error:
        cause = getattr(error, "reason", error)
        raise UserError(f"cannot download {url} ({cause}); go online, or {by_hand}") from None
    if not _is_genuine(package, data):
        raise UserError(f"{url} arrived with the wrong SHA-256; try again, or {by_hand}")
    return data


def _is_genuine(package: Package, data: bytes) -> bool:
    return hashlib.sha256(data).hexdigest() == package.sha256
