"""Days on a set of cells. This is an estimate: only the shares of time are measured."""

from dataclasses import dataclass

from tama_host.parts.supply import DIODE_VOLTS

# Reported for a whole Pico on 5 V, so its converter's loss is in them.
ASLEEP_MW = 1.3 * 5  # the middle of reports of 1.0 to 1.6 mA; the first is in MicroPython #8832
IDLE_MW, BUSY_MW = 15 * 5, 18 * 5  # pico-sdk #1812

# The rest is assumed. These parts are on 3V3, behind the converter.
_MW_PER_MA = 3.3 / 0.8
SCREEN_MW = 0.3 * _MW_PER_MA
BACKLIGHT_MW = 3 * _MW_PER_MA
MODULES_MW = 2 * 3 * _MW_PER_MA
BASE_MW = 0.55 * _MW_PER_MA  # of the transistor
CELL_VOLTS, CELL_MAH = (
    1.3,
    2000,
)  # an alkaline AA: its mean, and what it gives before the game stops
IN_HAND, PET_ASLEEP = 20 / (24 * 60), 8 / 24  # of a day


@dataclass(frozen=True)
class Shares:
    """Of the time, 0 to 1."""

    light_sleep: float
    sensors_on: float


def days(cells: int, awake: Shares, asleep: Shares, switched: bool) -> float:
    def alone_mw(shares: Shares) -> float:
        pico_mw = shares.light_sleep * ASLEEP_MW + (1 - shares.light_sleep) * BUSY_MW
        return pico_mw + shares.sensors_on * sensors_mw

    sensors_mw = MODULES_MW + switched * BASE_MW
    alone = (1 - IN_HAND - PET_ASLEEP) * alone_mw(awake) + PET_ASLEEP * alone_mw(asleep)
    return _days_at(cells, SCREEN_MW + alone + IN_HAND * (BUSY_MW + BACKLIGHT_MW + sensors_mw))


def days_without_sleep(cells: int) -> float:
    return _days_at(cells, SCREEN_MW + IDLE_MW + MODULES_MW + IN_HAND * BACKLIGHT_MW)


def _days_at(cells: int, milliwatts: float) -> float:
    return CELL_MAH / (milliwatts / (cells * CELL_VOLTS - DIODE_VOLTS)) / 24
