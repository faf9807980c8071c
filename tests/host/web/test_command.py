"""`tama web`, and how it gets MicroPython's package."""

import hashlib
import io
import os
import tarfile
from dataclasses import replace

import pytest

from tama_host import cli, paths
from tama_host.errors import UserError
from tama_host.web import document, engine, npm
from tests.host.loopback import serving

TARBALL = f"/@micropython/micropython-webassembly-pyscript/-/{engine.PACKAGE.file_name}"


def package():
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        for name, content in (("micropython.mjs", b"script"), ("micropython.wasm", b"wasm")):
            item = tarfile.TarInfo(f"package/{name}")
            item.size = len(content)
            archive.addfile(item, io.BytesIO(content))
    return data.getvalue()


@pytest.fixture
def npmrc(tmp_path, monkeypatch):
    """The user's .npmrc, yet to be written, and no other npm setting."""
    for name in [name for name in os.environ if name.lower().startswith("npm_config_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("NPM_CONFIG_USERCONFIG", str(tmp_path / ".npmrc"))
    return tmp_path / ".npmrc"


@pytest.fixture
def registry(npmrc, tmp_path, monkeypatch):
    """The user's registry, with an empty cache: its pages, and the paths asked of it."""
    pages = {"/npm" + TARBALL: (data := package())}
    monkeypatch.setattr(paths, "cache_dir", lambda: tmp_path / "cache")
    monkeypatch.setattr(
        engine, "PACKAGE", replace(engine.PACKAGE, sha256=hashlib.sha256(data).hexdigest())
    )
    with serving(pages) as (url, asked):
        npmrc.write_text(f"registry={url.replace('//', '//me:secret@')}/npm/\n")
        yield pages, asked


@pytest.mark.parametrize(
    ("text", "variable", "chosen"),
    [
        ("", "", "https://registry.npmjs.org"),
        ("\ufeff; mine\r\n\r\n  registry = 'http://a.test/n/' ; note\r\n", "", "http://a.test/n"),
        ("#registry=http://a.test\n//registry.test/:_auth=x\n", "", "https://registry.npmjs.org"),
        ("registry=http://a.test", "http://b.test", "http://b.test"),
        ("@micropython:registry=http://c.test/%40", "http://b.test", "http://c.test/%40"),
    ],
)
def test_the_registry_is_the_one_that_npm_would_ask(npmrc, monkeypatch, text, variable, chosen):
    npmrc.write_bytes(text.encode())
    monkeypatch.setenv("npm_config_registry", variable)
    assert npm.registry(engine.PACKAGE) == chosen


def test_the_package_is_downloaded_once_and_again_if_damaged(registry, capsys):
    assert engine.fetch() == engine.fetch() == engine.Engine(b"script", b"wasm")
    assert len(registry[1]) == 1
    (paths.cache_dir() / engine.PACKAGE.file_name).write_bytes(b"cut")
    assert engine.fetch().wasm == b"wasm"
    assert len(registry[1]) == 2
    assert "secret" not in capsys.readouterr().err


@pytest.mark.parametrize(("served", "cause"), [(b"other", "wrong SHA-256"), (None, "Not Found")])
def test_a_bad_download_is_not_kept(registry, served, cause):
    registry[0].clear()
    registry[0].update({"/npm" + TARBALL: served} if served else {})
    with pytest.raises(UserError, match=cause):
        engine.fetch()
    assert not paths.cache_dir().exists()


def test_offline_it_says_where_to_put_the_package(registry, npmrc, tmp_path, capsys):
    with serving({}) as (url, _):
        npmrc.write_text(f"registry={url}")
    assert cli.main(["web", "--out", str(tmp_path / "tama.html")]) == 1
    complaint = capsys.readouterr().err.splitlines()[-1]
    assert f"cannot download {url}{TARBALL}" in complaint
    assert str(paths.cache_dir() / engine.PACKAGE.file_name) in complaint
    assert not (tmp_path / "tama.html").exists()


def test_it_writes_one_file_with_the_licence_and_replaces_its_own(page_file, tmp_path):
    out = tmp_path / "site" / "index.html"
    for options in (["--language", "es"], []):
        assert cli.main(["web", "--out", str(out), *options]) == 0
    assert list(out.parent.iterdir()) == [out]
    assert out.read_bytes() == page_file.read_bytes()
    assert out.stat().st_size <= 2_000_000
    assert "Damien P. George" in out.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "options", "complaint"),
    [
        ("mine.html", [], "is not as tama wrote it"),
        ("mine.sav", [], "must end in .html"),
        ("new.html", ["--language", "xx"], "there is no language 'xx'"),
        ("new.html", ["--pack", "nowhere"], "is not a folder"),
    ],
)
def test_a_refusal_changes_no_file(tmp_path, capsys, name, options, complaint):
    files = {tmp_path / "mine.html": "<p>tama web</p>", tmp_path / "mine.sav": "mine"}
    for path, text in files.items():
        path.write_text(text)
    assert cli.main(["web", "--out", str(tmp_path / name), *options]) == 1
    assert complaint in capsys.readouterr().err
    assert {path: path.read_text() for path in tmp_path.iterdir()} == files


def test_a_page_past_the_limit_is_refused(webassembly, monkeypatch):
    monkeypatch.setattr(document, "MAX_BYTES", 500_000)
    with pytest.raises(UserError, match="the limit is 500,000"):
        document.make()
