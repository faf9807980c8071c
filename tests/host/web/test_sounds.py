"""The buzzer, a clap, and the microphone, for which Chromium plays a steady hum."""

import wave

import pytest

from tests import browser as chromium
from tests.host.web.face import until, until_firmware

# Notes each frequency that the page's oscillator is given.
LISTENER = """
window.tones = [];
const set = AudioParam.prototype.setValueAtTime;
AudioParam.prototype.setValueAtTime = function (hz, at) {
  tones.push(hz);
  return set.call(this, hz, at);
};
"""
TONE = "async (hz) => (await import('tama/buzzer.js')).tone(hz)"


@pytest.fixture(scope="module")
def browser(browser, tmp_path_factory):
    hum = tmp_path_factory.mktemp("microphone") / "hum.wav"
    with wave.open(str(hum), "wb") as file:
        file.setparams((1, 2, 48_000, 0, "NONE", ""))
        file.writeframes((b"\x00\x08" * 60 + b"\x00\xf8" * 60) * 400)  # 24 dB below full scale
    with chromium.hearing(browser, hum) as launched:
        yield launched


def test_the_buzzer_sounds_until_it_is_muted_and_the_mute_is_kept(visit):
    tab = visit(before=lambda page: page.add_init_script(LISTENER), stepped=True)
    tab.click("#feed")
    until(tab, "new Set(tones).size > 1")
    tab.keyboard.press("b")
    tab.evaluate("tones.length = 0")
    tab.evaluate(TONE, 440)
    assert tab.evaluate("tones") == []
    tab.reload()
    tab.wait_for_selector("#buzzer[aria-pressed=false]")


def test_a_clap_is_one_clap_and_counts_as_the_finger_lands(visit):
    tab = visit(stepped=True)
    tab.clock.run_for(5000)  # it hatches, with a tune
    until_firmware(tab, "not world.next_tune and not world.board.buzzer.busy")
    tab.evaluate("""main.pico.evaluate("setattr(world, 'claps', 0)")""")
    tab.keyboard.press("c")
    until_firmware(tab, "world.claps and not world.sound")
    tab.hover("#clap")
    tab.mouse.down()
    until_firmware(tab, "world.claps == 2 and not world.sound")
    tab.mouse.up()
    tab.clock.run_for(500)
    assert tab.evaluate("main.pico.evaluate('world.claps')") == 2


def test_the_microphone_is_the_sound_sensor_but_not_while_the_buzzer_sounds(visit):
    tab = visit(permissions=["microphone"])
    tab.evaluate("""() => {
      const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
      navigator.mediaDevices.getUserMedia = async (wish) => (window.stream = await ask(wish));
    }""")
    tab.click("#microphone")
    until_firmware(tab, "world.sound")
    for quieten, restore in (
        (lambda: tab.evaluate(TONE, 440), lambda: tab.evaluate(TONE, 0)),
        (lambda: tab.fill("#sensitivity", "15"), lambda: tab.fill("#sensitivity", "30")),
    ):
        quieten()
        until_firmware(tab, "not world.sound")
        restore()
        until_firmware(tab, "world.sound")
    tab.click("#microphone")
    until_firmware(tab, "not world.sound")
    assert tab.evaluate("stream.active") is False


def test_a_refused_microphone_is_said(tab):
    tab.click("#microphone")
    until(tab, "notices.innerText.includes('The microphone was not allowed')")
    assert tab.get_attribute("#microphone", "aria-pressed") == "false"
