"""`tama run` as a process: which front end it picks, and that every way out saves."""

import os
import select
import shutil
import signal
import subprocess
import sys
import time
from datetime import UTC, datetime
from functools import partial

import pytest

from tama import savefile
from tama_host import paths
from tama_host.cli import main
from tama_host.parts.ds3231 import ComputerClock
from tama_host.play import demo, home, launch, terminal
from tama_host.sim import Simulator
from tests.host.broken_firmware import break_firmware
from tests.support import state

COMMAND = [sys.executable, "-m", "tama_host", "run"]
PATIENCE_S = 30

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal or signals")


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    for name in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        monkeypatch.setenv(name, "dummy")
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")


def kept():
    return savefile.decode((paths.simulator_dir() / savefile.SAVE[1:]).read_bytes())


def play_with(monkeypatch, front_end):
    monkeypatch.setattr(terminal, "unusable", lambda: "")
    monkeypatch.setattr(terminal, "play", front_end)


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_with_nothing_to_play_on_it_demonstrates(monkeypatch, encoding):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    done = subprocess.run(COMMAND, input="", capture_output=True, encoding=encoding)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.index("health 2/3") < done.stdout.index("is asleep: health 3/3")
    assert not paths.data_dir().exists()


def test_a_display_that_does_not_work_is_passed_over(monkeypatch, capsys):
    monkeypatch.setattr(launch, "has_desktop", lambda: True)
    assert main(["run"]) == 0
    assert "simulated" in capsys.readouterr().out


@pytest.mark.parametrize(("mode", "advice"), [("--window", "--terminal"), ("--terminal", "--demo")])
def test_a_forced_front_end_says_why_it_cannot_run(monkeypatch, capsys, mode, advice):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none-such")
    assert main(["run", mode]) == 1
    assert advice in capsys.readouterr().err


def test_a_second_run_is_refused_but_a_guest_is_welcome(monkeypatch, capsys):
    play_with(monkeypatch, lambda session: session.sim.wait(1000))
    with home.occupy() as folder:
        assert main(["run", "--terminal"]) == 1
        assert "--guest" in capsys.readouterr().err
        assert main(["run", "--terminal", "--guest"]) == 0
        assert not any(folder.iterdir())


def test_a_front_end_that_breaks_does_not_cost_the_pet(monkeypatch):
    def broken(session):
        session.sim.wait(100)
        session.sim.press("speed")
        raise RuntimeError

    play_with(monkeypatch, broken)
    with pytest.raises(RuntimeError):
        main(["run", "--terminal"])
    assert kept()["day_hours"] == 12


def test_a_save_that_fails_is_not_called_saved(monkeypatch, capsys):
    def block_the_folder(session):
        session.sim.wait(100)
        (paths.simulator_dir() / "data").write_text("in the way")

    play_with(monkeypatch, block_the_folder)
    main(["run", "--terminal"])
    assert "Nothing was saved" in capsys.readouterr().out


@pytest.mark.parametrize("gone", ["data/pet.sav", "data/pet.bak", "data", "."])
def test_saving_goes_on_after_a_file_is_deleted(monkeypatch, capsys, gone):
    def delete(session):
        for _ in range(2):
            session.sim.wait(2000)
            session.sim.press("speed")
        path = paths.simulator_dir() / gone
        shutil.rmtree(path) if path.is_dir() else path.unlink()

    play_with(monkeypatch, delete)
    assert main(["run", "--terminal"]) == 0
    assert "Your pet is saved" in capsys.readouterr().out
    assert kept()["day_hours"] == 3


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"])
def test_no_signal_cuts_the_start_or_the_last_save(monkeypatch, capsys, name):
    def send(*_):
        assert callable(signal.getsignal(getattr(signal, name)))  # or it would end the tests
        signal.raise_signal(getattr(signal, name))

    def power_on(sim, real=Simulator.power_on):
        real(sim)
        changing = sim.flash._changing
        sim.flash._changing = lambda path: (send(), changing(path))
        send()

    def front_end(session):
        assert session.quitting
        session.sim.wait(100)
        session.sim.press("speed")

    monkeypatch.setattr(Simulator, "power_on", power_on)
    play_with(monkeypatch, front_end)
    assert main(["run", "--terminal"]) == 0
    assert "Your pet is saved" in capsys.readouterr().out
    assert kept()["day_hours"] == 12


def test_quitting_before_the_first_frame_is_quiet_and_saves(monkeypatch, capsys):
    play_with(monkeypatch, lambda session: None)
    assert main(["run", "--terminal"]) == 0
    assert capsys.readouterr().err == ""
    assert kept()["generation"] == 0


def played(monkeypatch, *options):
    """The pace and the language that `tama run` starts with."""
    seen = []

    def look(session):
        session.sim.wait(100)
        seen.extend((session.sim.status["pace"], session.controls().language))

    play_with(monkeypatch, look)
    assert main(["run", "--terminal", *options]) == 0
    return tuple(seen)


@pytest.mark.parametrize(
    ("computer", "options", "language"),
    [
        ("es_MX.UTF-8", [], "es"),
        ("ca:es:en", ["--guest"], "es"),
        ("Spanish_Chile", [], "es"),
        ("et_EE", [], "en"),
        ("C", ["--language", "ES"], "es"),
        ("es", ["--language", "en"], "en"),
    ],
)
def test_a_first_pet_is_relaxed_and_speaks_your_language(monkeypatch, computer, options, language):
    monkeypatch.setenv("LANGUAGE", computer)
    assert played(monkeypatch, *options) == ("relaxed", language)


def test_a_kept_pet_changes_its_language_only_when_asked(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es")
    Simulator(paths.simulator_dir()).write_file(savefile.SAVE, savefile.encode(state(name="Ada")))
    assert played(monkeypatch) == ("classic", "en")
    assert played(monkeypatch, "--language", "es") == ("classic", "es")
    assert (kept()["name"], kept()["settings"]["language"]) == ("Ada", "es")


def test_the_demonstration_has_a_relaxed_pet_in_the_language_asked_for(monkeypatch):
    sims = []
    monkeypatch.setattr(demo, "Simulator", lambda **how: sims.append(how) or Simulator(**how))
    assert main(["run", "--demo", "--language", "es"]) == 0
    assert sims == [{"pace": "relaxed", "language": "es", "display": None}]


@pytest.mark.parametrize("mode", ["--terminal", "--demo"])
def test_a_broken_firmware_is_an_error(monkeypatch, tmp_path, capsys, mode):
    break_firmware(monkeypatch, tmp_path, "boot.py", "1 // 0")
    play_with(monkeypatch, lambda session: session.tick())
    assert main(["run", mode]) == 1
    assert "ZeroDivisionError" in capsys.readouterr().err


@posix_only
@pytest.mark.parametrize("way_out", [b"q", b"\x03", "SIGTERM", "hang up"])
def test_every_way_out_of_the_terminal_saves(way_out):
    ours, theirs = os.openpty()
    child = subprocess.Popen([*COMMAND, "--terminal"], stdin=theirs, stdout=theirs, stderr=theirs)
    os.close(theirs)

    def read_until(text):
        seen, deadline_s = b"", time.monotonic() + PATIENCE_S
        while text not in seen:
            assert time.monotonic() < deadline_s, seen[-2000:]  # frames may come for ever
            assert select.select([ours], [], [], PATIENCE_S)[0], seen
            seen += os.read(ours, 4096)

    try:
        read_until(b"started")
        os.write(ours, b"S")
        read_until(b"12 h")
        if way_out == "hang up":
            os.close(ours)
            child.send_signal(signal.SIGHUP)
        else:
            child.terminate() if way_out == "SIGTERM" else os.write(ours, way_out)
            read_until(b"Your pet is saved")
            assert child.wait(PATIENCE_S) == 0
            os.close(ours)
        child.wait(PATIENCE_S)
    finally:
        child.kill()
    assert kept()["day_hours"] == 12


@posix_only
def test_ctrl_c_closes_the_window_and_saves():
    with subprocess.Popen([*COMMAND, "--window"], stdout=subprocess.PIPE, text=True) as child:
        deadline_s = time.monotonic() + PATIENCE_S
        while not (paths.simulator_dir() / savefile.SAVE[1:]).exists() and child.poll() is None:
            if time.monotonic() > deadline_s:
                child.kill()
            time.sleep(0.05)
        child.send_signal(signal.SIGINT)
        assert "Your pet is saved" in child.communicate(timeout=PATIENCE_S)[0]
    assert child.returncode == 0


def test_with_a_clock_the_pet_lives_on_between_runs(monkeypatch, capsys):
    play_with(monkeypatch, lambda session: session.sim.wait(1000))
    ages_h = []
    for hour, options in ((1, ["--clock"]), (3, ["--clock"]), (5, []), (7, ["--clock"])):
        now = partial(datetime, 2027, 1, 1, hour, tzinfo=UTC)
        monkeypatch.setattr(launch, "ComputerClock", partial(ComputerClock, now))
        assert main(["run", "--terminal", *options]) == 0
        assert ("lives on" in capsys.readouterr().out) == bool(options)
        ages_h.append(kept()["pet"]["age_ms"] // 3_600_000)
    assert ages_h == [0, 2, 2, 2]


@pytest.mark.parametrize("year", [1970, 2100])
def test_a_computer_with_a_wrong_date_plays_with_no_clock(monkeypatch, capsys, year):
    seen = []
    monkeypatch.setattr(terminal, "unusable", lambda: "")
    monkeypatch.setattr(terminal, "play", lambda session: seen.append(session.sim.rtc))
    now = partial(datetime, year, 1, 1, tzinfo=UTC)
    monkeypatch.setattr(launch, "ComputerClock", partial(ComputerClock, now))
    assert main(["run", "--terminal", "--clock"]) == 0
    out, err = capsys.readouterr()
    assert seen == [None] and "has no clock" in err and "stands still" in out


def test_a_date_that_goes_wrong_during_play_only_takes_the_clock_away(sim):
    year = [2027]
    sim.rtc = ComputerClock(lambda: datetime(year[0], 1, 1, tzinfo=UTC))
    sim.boot()
    assert sim.world.parts.rtc.minutes == 0
    year[0] = 1970
    sim.wait(61_000)
    assert sim.world.parts.rtc.minutes == -1
