import pytest

from tama_host.navigation import open_screen
from tests.support import MINUTE, boot_with, power_cycle, saved

languages = pytest.mark.parametrize("language", ["en", "es"])


def go_to(sim, setting):
    if setting not in sim.scene.rows:
        if "pins" in sim.scene.rows:
            go_to(sim, "pins")
            sim.press("play")
        else:
            sim.press("reset")
    assert setting in sim.scene.rows
    while sim.scene.rows[sim.scene.chosen] != setting:
        sim.press("speed")


@pytest.fixture
def settings(sim):
    sim.light(True)
    sim.boot()
    open_screen(sim, "settings")
    return sim


@languages
def test_the_screens(sim, golden, language):
    boot_with(sim, settings={"language": language})
    open_screen(sim, "menu")
    golden(f"menu-{language}", sim.screen())
    sim.press("reset")
    open_screen(sim, "settings")
    golden(f"settings-{language}", sim.screen())
    sim.press("feed")
    golden(f"settings-end-{language}", sim.screen())
    sim.press("play")
    golden(f"settings-pins-{language}", sim.screen())
    go_to(sim, "pace")
    for button, pace in (("play", "classic"), ("speed", "relaxed")):
        sim.press(button)
        golden(f"settings-{pace}-{language}", sim.screen())


def test_the_pace_is_explained_then_kept_or_dropped(settings):
    go_to(settings, "pace")
    for last, kept in [("reset", "classic"), ("play", "relaxed")]:
        settings.press("play")
        assert settings.shows("Six visits a day")
        settings.press("speed")
        assert settings.shows("Four visits a day")
        settings.press(last)
        settings.wait(2000)
        assert settings.shows(kept) and saved(settings)["pace"] == kept


@languages
def test_no_label_touches_any_of_its_values(sim, language):
    boot_with(sim, settings={"language": language})
    open_screen(sim, "settings")
    canvas = sim.interpreter.load("tama.gfx.canvas").Canvas()
    canvas.language = ["en", "es"].index(language)
    choices = sim.interpreter.load("tama.settings").CHOICES
    elsewhere = {"oled", "threshold", "cells", "cell_kind", "batteries", "locked", "clock_hours"}
    for setting in sorted(set(choices) - {"contrast", "language", "volume"} - elsewhere):
        go_to(sim, setting)
        for _ in range(3):
            sim.press("play")
            canvas.clear()
            sim.scene._draw_row(canvas, sim.scene.chosen, 0)
            *_, label, value = sim.texts
            assert canvas.measure(label) + canvas.measure(value) <= 75


def test_the_language_changes_at_once_and_lasts(settings):
    settings.press("play")
    assert settings.shows("Ajustes")
    settings.wait(2000)
    power_cycle(settings)
    open_screen(settings, "menu")
    assert settings.shows("Menú")


def test_contrast_is_previewed_then_kept_or_dropped(settings):
    go_to(settings, "contrast")
    for last, kept in [("reset", 63), ("play", 65)]:
        for button in ("play", "speed", "speed"):
            settings.press(button)
        assert settings.lcd.vop == 65
        settings.press(last)
        settings.wait(2000)
        assert settings.lcd.vop == saved(settings)["settings"]["contrast"] == kept
    power_cycle(settings)
    assert settings.lcd.vop == 65


@pytest.mark.parametrize(("button", "limit"), [("feed", 49), ("speed", 90)])
def test_a_contrast_that_hides_the_screen_goes_away_by_itself(settings, button, limit):
    go_to(settings, "contrast")
    settings.press("play")
    settings.press(button, 5000)
    assert settings.lcd.vop == limit
    settings.wait(MINUTE + 1000)
    assert (settings.screen_name, settings.lcd.vop) == ("pet", 63)


@pytest.mark.parametrize("active", ["high", "low"])
@pytest.mark.parametrize(
    ("mode", "lit"), [("auto", [False, True, False]), ("on", [True] * 3), ("off", [False] * 3)]
)
def test_the_backlight_comes_on_at_a_press_and_times_out(sim, active, mode, lit):
    boot_with(sim, settings={"backlight": mode, "backlight_active": active})
    sim.wait(11_000)
    seen = [sim.backlight]
    sim.press("feed")
    for real_ms in (9000, 2000):
        sim.wait(real_ms)
        seen.append(sim.backlight)
    assert seen == [on == (active == "high") for on in lit]


@pytest.mark.parametrize("setting", ["light_sensor", "light_active"])
def test_a_sensor_setting_acts_at_once(settings, setting):
    go_to(settings, setting)
    for lit in (False, True, False):
        settings.press("play")
        settings.wait(700)
        assert settings.world.light == lit
    while settings.screen_name != "pet":
        settings.press("reset")
    settings.fast_forward(3 * MINUTE)
    assert settings.status["state"] == "asleep"


@pytest.mark.parametrize(
    ("pet", "buzzer", "sounds"),
    [({}, True, True), ({}, False, False), ({"asleep": True}, True, False)],
)
def test_the_buzzer_is_silent_when_muted_or_the_pet_sleeps(sim, pet, buzzer, sounds):
    tones = []
    sim.board.on_tone = tones.append
    boot_with(sim, pet, settings={"buzzer": buzzer})
    sim.world.play_tune((440, 100))
    sim.wait(1000)
    assert (440 in tones) == sounds
    assert sim.board.tone_hz == 0


def test_nonsense_settings_become_the_defaults(sim):
    boot_with(sim, settings={"contrast": 127, "language": ["es"], "buzzer": 1, "backlight": None})
    assert sim.lcd.vop == 63
    assert sim.world.settings == sim.interpreter.load("tama.settings").restore({})
