"""`tama web --site`, and the id that keeps one pack's pet from another's."""

import io
import json
import shutil
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tama_host import cli
from tama_host.errors import UserError
from tama_host.pack import identity, load, new
from tama_host.web import contents
from tests.host.loopback import serving
from tests.host.web.kept import adopt, reload, saved


def build(folder, *options):
    assert cli.main(["web", "--site", str(folder), *options]) == 0
    return {f"/pets/{path.name}": path.read_bytes() for path in folder.iterdir()}


def test_served_once_it_installs_opens_offline_and_takes_a_new_build(visit, tmp_path):
    pages = build(tmp_path)
    for icon in json.loads(pages["/pets/manifest.json"])["icons"]:
        picture = Image.open(io.BytesIO(pages[f"/pets/{icon['src']}"]))
        assert icon["sizes"] == "{}x{}".format(*picture.size) and len(picture.getcolors()) == 2
    pages["/pets/"] = pages["/pets/index.html"]
    with serving(pages) as (url, _):
        page = visit(f"{url}/pets/", site=True)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        problems = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert {each["errorId"] for each in problems["installabilityErrors"]} <= {"in-incognito"}
        adopt(page, "Mochi")
        page.keyboard.press("f")
        page.click("#risk-home")
        assert "Add to Home Screen" in page.inner_text("#home-screen")
        assert not page.is_visible("#update")

        pages.clear()  # the host is gone
        page.goto(f"{url}/pets/index.html")
        reload(page)
        assert saved(page)["name"] == "Mochi"

        pages |= build(tmp_path, "--language", "es")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.locator("#update")).to_be_visible()
        pages.clear()
        with page.expect_navigation():
            page.click("#reload")
        reload(page)
        assert page.evaluate("async () => (await import('tama/built.js')).built.language") == "es"
        assert saved(page)["name"] == "Mochi"
        assert len(page.evaluate("caches.keys()")) == 1


def test_a_site_never_replaces_the_owners_file(webassembly, tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    for place, complaint in (
        (tmp_path, "not as tama wrote it"),
        (tmp_path / "index.html", "folder"),
    ):
        assert cli.main(["web", "--site", str(place)]) == 1
        assert complaint in capsys.readouterr().err
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"index.html": "mine"}


def test_two_new_packs_of_one_name_have_two_pets(tmp_path):
    first, second = tmp_path / "ana" / "mine", tmp_path / "ben" / "mine"
    for folder in (first, second):
        new.write(folder)
    sent = Path(shutil.make_archive(tmp_path / "renamed", "zip", first))
    carried = contents.gather(load(sent), None)["built"]["id"]
    assert carried == identity.read(first) != identity.read(second)


def test_an_id_is_read_as_editors_save_it(tmp_path):
    assert identity.read(tmp_path) == ""
    file = tmp_path / "ID.TXT"
    for text, found in (
        ("\ufeff# mine\r\n\r\n AB12 # id\r\n", "ab12"),
        ("# none\n", ""),
    ):
        file.write_bytes(text.encode())
        assert identity.read(tmp_path) == found
    file.write_text("one\ntwo\n")
    with pytest.raises(UserError, match="an id is one word"):
        identity.read(tmp_path)
