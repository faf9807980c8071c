"""Chromium plays a synthetic recording as the microphone: a din, and then steady clapping."""

import random
import struct
import wave

import pytest

from tests import browser as chromium
from tests.host.web.face import events, open_screen, until_firmware
from tests.host.web.kept import adopt

RATE = 48_000
CLAP_GAP_S = 0.675  # near enough to both of the gaps that a first rhythm may have


def noise(seconds, fading_s):
    chance = random.Random(1)
    fade = 0.37 ** (1 / (RATE * fading_s))
    return [int(chance.uniform(-20_000, 20_000) * fade**at) for at in range(int(RATE * seconds))]


@pytest.fixture(scope="module")
def browser(browser, tmp_path_factory):
    samples = noise(1.5, 100) + [0] * (RATE // 2) + noise(CLAP_GAP_S, 0.015) * 12
    recording = tmp_path_factory.mktemp("microphone") / "claps.wav"
    with wave.open(str(recording), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))
    with chromium.hearing(browser, recording) as launched:
        yield launched


def test_a_recording_wakes_the_pet_and_answers_a_duet(visit):
    tab = visit(permissions=["microphone"])
    tab.keyboard.press("l")
    adopt(tab, "Mochi", {"asleep": True}, day_hours=1)  # so half a second of noise is too much
    tab.click("#microphone")
    until_firmware(tab, "not world.life.pet.asleep")
    tab.keyboard.press("l")
    open_screen(tab, "duet")
    until_firmware(tab, "world.life.keeps.duets > 0")
    assert [event["cause"] for event in events(tab, "woke")] == ["sound"]
