"""Emulated chips for tests. Each function skips the test when the MicroPython image is absent."""

import functools

import pytest

from tama import pins
from tama_host import build, image
from tama_host.chip import ChipDevice

firmware = functools.cache(build.board_files)


def micropython_image():
    found = image.find()
    if found is None:
        pytest.skip(
            "no MicroPython image: `make test-chip` downloads it, or set MICROPYTHON_UF2 to a copy"
        )
    return found


def blank_chip():
    """MicroPython and nothing else, unpowered."""
    return ChipDevice(micropython_image(), pace=None)


def installed_chip(extra_files=None, wiring=pins.STANDARD):
    """The firmware is on the flash, and the power is off."""
    return ChipDevice(micropython_image(), firmware() | (extra_files or {}), wiring)


def running_chip(extra_files=None, wiring=pins.STANDARD):
    """The firmware has shown its first screen."""
    chip = installed_chip(extra_files, wiring)
    chip.boot()
    return chip


def run_until(chip, condition, limit_ms=10_000):
    """Let emulated time pass until `condition()` holds."""
    end = chip.now_ms + limit_ms
    while not condition():
        assert chip.now_ms < end, "it never happened:\n" + "\n".join(chip.console[-20:])
        chip.wait(10)
