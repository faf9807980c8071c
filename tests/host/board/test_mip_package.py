import json

from tama_host import cli, paths

ROOT = paths.FIRMWARE.parents[1]


def installed_by(manifest):
    """What mip would put where."""
    urls = json.loads(manifest.read_text())["urls"]
    return {
        f"/lib/{place}".replace("/lib/..", ""): (manifest.parent / url).read_bytes()
        for place, url in urls
    }


def sources():
    return {place: path.read_bytes() for place, path in paths.device_sources().items()}


def test_the_checkouts_package_is_current():
    assert cli.main(["package", "--check"]) == 0, "run `tama package`"
    assert installed_by(ROOT / "package.json") == sources()


def test_a_new_module_makes_it_out_of_date(monkeypatch, capsys):
    more = paths.device_sources() | {"/lib/tama/new.py": paths.FIRMWARE / "pins.py"}
    monkeypatch.setattr(paths, "device_sources", lambda: more)
    assert cli.main(["package", "--check"]) == 1
    assert "package.json is out of date" in capsys.readouterr().err


def test_away_from_a_checkout_it_brings_the_sources_along(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "IN_CHECKOUT", False)
    monkeypatch.chdir(tmp_path)
    assert cli.main(["package", "--check"]) == 1
    assert cli.main(["package"]) == 0
    manifest = tmp_path / "build/mip/package.json"
    assert installed_by(manifest) == sources()
    assert list(installed_by(manifest))[-1] == "/main.py"
    manifest.write_bytes(manifest.read_bytes().replace(b"\n", b"\r\n"))
    assert cli.main(["package", "--check"]) == 0


def test_another_projects_package_is_not_overwritten(tmp_path):
    (tmp_path / "package.json").write_text('{"name": "website"}')
    assert cli.main(["package", "--out", str(tmp_path)]) == 1
    assert (tmp_path / "package.json").read_text() == '{"name": "website"}'
