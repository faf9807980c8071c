import pytest

from tama import pins
from tama_host import paths
from tama_host.errors import UserError
from tama_host.play import home
from tama_host.play.session import FAST_GAME_MIN, Session
from tests.host.broken_firmware import break_firmware
from tests.support import MINUTE, names


def age_ms(session):
    return session.sim.world.life.pet.age_ms


def hurry(session, clock, seconds):
    session.fast = True
    clock.run(session.tick, seconds)
    session.fast = False


@pytest.mark.parametrize("taps", range(4))
def test_fast_forward_has_one_pace_and_the_room_starts_lit(session, clock, taps):
    for _ in range(taps):
        session.press("speed", 60)
    clock.run(session.tick, 0.2)
    hurry(session, clock, 1)
    assert age_ms(session) == pytest.approx(FAST_GAME_MIN * MINUTE, rel=0.02)
    assert names(session.sim).count("speed") == taps
    assert "slept" not in names(session.sim)


def test_a_tap_during_fast_forward_is_still_a_tap(session, clock):
    session.press("reset", 60)
    hurry(session, clock, 0.5)
    assert "reset" not in names(session.sim)


def test_a_clap_does_not_wake_it_even_in_fast_forward_but_noise_does(session, clock):
    session.switch_light()
    hurry(session, clock, 0.3)
    session.clap()
    clock.run(session.tick, 0.04)
    assert session.sim.world.sound
    hurry(session, clock, 0.5)
    assert session.sim.status["state"] == "asleep"
    session.switch_noise()
    hurry(session, clock, 0.5)
    assert (session.sim.status["state"], session.sim.status["happiness"]) == ("awake", 1)


def test_no_time_passes_while_the_computer_is_suspended(session, clock):
    clock.now_s += 8 * 3600
    clock.run(session.tick, 2)
    assert 1000 < age_ms(session) < 2300


def test_presses_within_one_frame_all_count(session, clock):
    for _ in range(3):
        session.hold("speed", "key")
        session.let_go("speed", "key")
    clock.run(session.tick, 0.4)
    assert session.sim.status["day_hours"] == 1


def test_a_button_stays_down_until_its_last_holder_lets_go(session, clock):
    session.hold("speed", "key")
    session.hold("speed", "pointer")
    session.let_go("speed", "key")
    clock.run(session.tick, 0.8)
    assert session.sim.screen_name == "menu"


def test_the_pet_is_kept_to_the_last_moment(session, clock):
    hurry(session, clock, 0.2)
    clock.run(session.tick, 3)
    last_step_ms = age_ms(session)
    while (lived_ms := age_ms(session)) == last_step_ms:  # the age only moves at the game's steps
        session.sim.wait(1)
    session.stop()
    assert session.saved
    again = Session(paths.simulator_dir(), clock)
    clock.run(again.tick, 0.1)
    assert age_ms(again) == pytest.approx(lived_ms, abs=200)
    again.stop()


def test_a_guest_outlasts_a_restart_and_leaves_nothing(clock):
    guest = Session(None, clock)
    clock.run(guest.tick, 0.2)
    guest.press("speed", 60)
    clock.run(guest.tick, 0.2)
    guest.restart()
    clock.run(guest.tick, 0.2)
    assert guest.sim.status["day_hours"] == 12
    guest.stop()
    assert not paths.data_dir().exists()


@pytest.mark.parametrize(("text", "feed"), [("FEED = gp5\r\n", 5), ("feed = 99", 11)])
def test_the_board_is_wired_as_the_firmware_reads_pins_txt(session, clock, text, feed):
    session.stop()
    (paths.simulator_dir() / "pins.txt").write_text(text, encoding="utf-16")
    session.restart()
    clock.run(session.tick, 0.2)
    assert session.sim.wiring == session.sim.world.board.wiring == pins.STANDARD | {"feed": feed}


def test_a_firmware_that_stopped_can_be_started_again(session, clock):
    session.hold("reset", "key")
    session.restart()
    session.let_go("reset", "key")
    hurry(session, clock, 0.2)
    assert "stopped" in session.controls().news
    assert not session.failed
    session.restart()
    clock.run(session.tick, 0.2)
    assert session.sim.screen_name == "pet"


def test_repeated_crashes_are_a_failure_with_a_traceback(clock, monkeypatch, tmp_path):
    break_firmware(monkeypatch, tmp_path, "app.py", "1 // 0")
    session = Session(None, clock)
    clock.run(session.tick, 1)
    assert "ZeroDivisionError" in session.controls().news
    clock.run(session.tick, 9)
    assert session.failed
    assert any("ZeroDivisionError" in line for line in session.report)


def test_only_one_program_has_the_pet_at_a_time():
    with home.occupy(), pytest.raises(UserError, match="another `tama run`"), home.occupy():
        pass
    with home.occupy() as folder:
        assert folder == paths.simulator_dir()


def test_one_key_goes_round_the_supplies_and_quitting_on_cells_still_saves(session, clock):
    seen = []
    for _ in range(4):
        session.switch_supply()
        clock.run(session.tick, 1)
        hurry(session, clock, 1)
        seen.append((session.sim.world.charge >= 0, session.sim.world.cells_low))
    assert seen == [(True, False), (True, True), (False, False), (True, False)]
    assert session.controls().news.startswith("[cells, 3.10 V]")
    session.restart()
    assert (session.saved, session.sim.supply.usb) == (True, True)
