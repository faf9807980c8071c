"""Helpers for stories off the cable."""

from tests.support import boot_with

FRESH = 3.15  # volts, of two alkaline cells
CALM_MS = 10_100
SWITCHED = "sensor_power = 8"


def on_cells(sim, pet=None, volts=FRESH, **fields):
    """Power up with no USB, and wait until it has been left alone."""
    sim.cells(volts)
    sim.usb(False)
    boot_with(sim, pet, **fields)
    sim.wait(CALM_MS)
    return sim


def share_asleep(sim, real_ms):
    before = sim.light_sleep_ms
    sim.wait(real_ms)
    return (sim.light_sleep_ms - before) / real_ms


def wake_ups(sim, real_ms):
    before = sim.light_sleeps
    sim.wait(real_ms)
    return sim.light_sleeps - before


def count_writes(sim):
    writes = []
    sim.flash.before_change = writes.append
    return writes
