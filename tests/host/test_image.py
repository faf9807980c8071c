import hashlib

import pytest

from tama_host import cli, image, paths
from tests.host.board.test_uf2 import micropython
from tests.host.loopback import serving

CONTENT = micropython()


@pytest.fixture(autouse=True)
def site(tmp_path, monkeypatch):
    """The pages of a stand-in for micropython.org, and the paths asked of it."""
    monkeypatch.setattr(paths, "cache_dir", lambda: tmp_path / "cache")
    monkeypatch.setattr(image, "SHA256", hashlib.sha256(CONTENT).hexdigest())
    monkeypatch.delenv("CI", raising=False)
    monkeypatch.delenv("MICROPYTHON_UF2", raising=False)
    pages = {"/image.uf2": CONTENT}
    with serving(pages) as (url, asked):
        monkeypatch.setattr(image, "URL", f"{url}/image.uf2")
        yield pages, asked


def test_it_is_downloaded_once_and_only_on_request(site):
    assert image.find() is None
    assert site[1] == []
    assert (image.main(), image.main()) == (0, 0)
    assert image.find().read_bytes() == CONTENT
    assert site[1] == ["/image.uf2"]


def test_a_damaged_cache_is_downloaded_again():
    image.fetch().write_bytes(CONTENT[:-1])
    assert image.find() is None
    assert image.fetch().read_bytes() == CONTENT


@pytest.mark.parametrize(
    ("pages", "complaint"), [({"/image.uf2": CONTENT[:99]}, "wrong SHA-256"), ({}, "Not Found")]
)
def test_a_bad_download_is_not_kept(site, tmp_path, capsys, pages, complaint):
    site[0].clear()
    site[0].update(pages)
    assert image.main() == 1
    assert complaint in capsys.readouterr().err
    assert not (tmp_path / "cache").exists()


def test_ci_never_downloads(site, monkeypatch, capsys):
    monkeypatch.setenv("CI", "true")
    assert image.main() == 1
    assert "CI is set" in capsys.readouterr().err
    assert site[1] == []


def test_the_variable_comes_before_the_cache(tmp_path, monkeypatch, capsys):
    image.fetch()
    monkeypatch.setenv("MICROPYTHON_UF2", str(tmp_path / "own.uf2"))
    assert image.main() == 1
    assert "own.uf2, which is not a file" in capsys.readouterr().err
    (tmp_path / "own.uf2").touch()
    assert image.find() == tmp_path / "own.uf2"


def test_uf2_downloads_only_with_its_flag(site, tmp_path, capsys):
    command = ["uf2", "--out", str(tmp_path / "tama.uf2")]
    assert cli.main(command) == 1
    assert f"add --download, or get {image.URL}" in capsys.readouterr().err
    assert site[1] == []
    assert cli.main([*command, "--download"]) == 0
    assert (tmp_path / "tama.uf2").exists()
