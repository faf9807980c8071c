import json

import pytest

from tama_host import cli, paths
from tama_host.board import mip_package
from tama_host.sim import Simulator

ROOT = paths.FIRMWARE.parents[1]


def installed_by(manifest):
    """What mip would put where."""
    urls = json.loads(manifest.read_text())["urls"]
    return {
        f"/lib/{place}".replace("/lib/..", ""): (manifest.parent / url).read_bytes()
        for place, url in urls
    }


def sources():
    return {place: path.read_bytes() for place, path in mip_package.sources().items()}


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


@pytest.mark.parametrize("name", ["package.json", "files/main.py", "files/lib/tama/pins.py"])
@pytest.mark.parametrize("packaged_before", [False, True])
def test_a_file_that_it_did_not_write_is_not_overwritten(tmp_path, capsys, name, packaged_before):
    if packaged_before:
        assert cli.main(["package", "--out", str(tmp_path)]) == 0
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text('"tama/__init__.py", and more')
    assert cli.main(["package", "--out", str(tmp_path)]) == 1
    assert f"{tmp_path / name} is not as tama wrote it" in capsys.readouterr().err
    assert (tmp_path / name).read_text() == '"tama/__init__.py", and more'


def test_bytecode_takes_the_place_of_the_sources(tmp_path):
    assert cli.main(["package", "--out", str(tmp_path)]) == 0
    assert cli.main(["package", "--out", str(tmp_path), "--bytecode"]) == 0
    assert [path.name for path in tmp_path.rglob("*.py")] == ["main.py"]


def test_the_tiny_files_give_all_that_the_written_out_modules_do():
    def contents(sim, module):
        def plain(item):
            if isinstance(item, tuple):
                return tuple(map(plain, item))
            return item if isinstance(item, bytes) else (item.width, item.height, item.pixel(1, 1))

        found = vars(sim.interpreter.load(module))
        return {name: plain(found[name]) for name in found if name.isupper() and name != "_ALL"}

    tiny = {place: data for place, data in sources().items() if b"fill(globals())" in data}
    assert {"/lib/tama/art/icons.py", "/lib/tama/words/menu.py"} < set(tiny)
    whole, by_mip = Simulator(), Simulator()
    by_mip.flash.files.update(tiny)
    whole.power_on()
    by_mip.power_on()
    for place in tiny:
        module = place.removeprefix("/lib/").removesuffix(".py").replace("/", ".")
        assert contents(by_mip, module) == contents(whole, module) != {}, module
