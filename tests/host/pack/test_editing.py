"""`tama run --pack` while the pack is being edited."""

import signal

import pytest

from tama_host.navigation import open_screen
from tama_host.pack import Pack
from tama_host.play.session import Session, quit_on_signals
from tests.host.pack.support import saying, screen
from tests.support import saved


@pytest.fixture(params=["kept", "guest"])
def editing(request, folder, tmp_path):
    """A session on a pack's screen, and a function that saves files and lets a second pass."""
    now_s = [0.0]
    pack = Pack(folder({"screens/mine.py": saying("one")}))
    home = tmp_path / "home" if request.param == "kept" else None
    session = Session(home, lambda: now_s[0], pack=pack)
    session.sim.wait(200)
    session.sim.world.life.name = "Kiko"
    open_screen(session.sim, "mine")

    def save(files):
        folder(files)
        for _ in range(10):
            now_s[0] += 0.1
            session.tick()

    yield session, save
    session.stop()


def test_a_saved_file_shows_with_the_same_pet_on_the_same_screen(editing):
    session, save = editing
    first, before = session.sim, session.sim.screen()
    save({"screens/.mine.py.swp": "", "notes.txt": ""})
    assert session.sim is first
    save({"screens/mine.py": saying("three")})
    assert session.sim.screen() != before
    assert (session.sim.screen_name, session.sim.status["name_of_pet"]) == ("mine", "Kiko")
    save({"screens/mine.py": saying("one")})
    assert session.sim.screen() == before


def test_a_mistake_in_the_screen_is_shown_and_mending_it_leads_back(editing):
    session, save = editing
    save({"screens/mine.py": screen(body="if")})
    assert session.sim.screen_name == "notice"
    assert session.sim.world.notice[1].startswith("mine.py:4 SyntaxError")
    save({"screens/mine.py": saying("mended")})
    assert session.sim.screen_name == "mine"


def test_a_mistake_elsewhere_is_shown_while_the_game_goes_on(editing):
    session, save = editing
    first = session.sim
    save({"pins.txt": "feed = 99"})
    assert session.sim is first and session.controls().news.startswith("pins.txt: ")
    save({"pins.txt": "feed = 5"})
    assert "pins.txt" not in session.controls().news
    assert session.sim.wiring["feed"] == 5


def test_a_deleted_screen_leads_to_the_pet(editing, folder):
    session, save = editing
    (folder({}) / "screens" / "mine.py").unlink()
    save({})
    assert session.sim.screen_name == "pet"


def test_ctrl_c_ends_a_screen_that_never_returns_and_the_pet_is_saved(folder):
    now_s = [0.0]
    pack = Pack(folder({"screens/mine.py": screen(body="while self.world.busy(): pass")}))
    session = Session(None, lambda: now_s[0], pack=pack)
    session.sim.wait(200)
    open_screen(session.sim, "mine")

    def busy():
        session.sim.world.life.name = "Kiko"
        now_s[0] += 1
        signal.raise_signal(signal.SIGINT)
        return now_s[0] < 100

    session.sim.world.busy = busy
    session.sim.down("play")
    now_s[0] += 1.9
    with quit_on_signals(session):
        session.tick()
    assert not session.sim.running and saved(session.sim)["name"] == "Kiko"
