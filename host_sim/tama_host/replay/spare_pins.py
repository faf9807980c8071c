"""The story steps that drive a spare pin, and that expect something of one."""

import re
from dataclasses import dataclass

from tama import pins
from tama_host.device import AFTER_PRESS_MS, Device
from tama_host.portable import gpio
from tama_host.replay.words import Mistake, number, one_of

_LEVELS = {"high": True, "low": False, "on": True, "off": False, "1": True, "0": False}
_PIN = re.compile(r"(?:(led)|(?:gp(?:io)? ?)?([0-9]{1,9}))\b[ =:]*(.*)")
_AMOUNT = re.compile(r"(.*?) ?(v|volts?|hz|%)")


@dataclass(frozen=True)
class DrivePin:
    number: int
    to: bool | float | None  # a level, volts, or an open circuit


@dataclass(frozen=True)
class ExpectPin:
    number: int
    fact: str  # as `_facts` words it


def drive_step(text: str) -> DrivePin:
    pin, value = _pin(text)
    if refusal := gpio.refusal(pins.STANDARD, pin):
        raise Mistake(refusal)
    if value in _LEVELS or not re.search("[0-9]", value):
        return DrivePin(pin, _LEVELS.get(one_of(value, (*_LEVELS, "open"), "a level")))
    amount, unit = _amount(value)
    if unit != "V":
        raise Mistake(f"a pin cannot be set to {value}: use high, low, open, or such as 1.5 V")
    return DrivePin(pin, amount)


def expect_step(text: str) -> ExpectPin:
    pin, value = _pin(text)
    if pin != gpio.LED and (refusal := gpio.refusal(pins.STANDARD, pin)):
        raise Mistake(refusal)
    if value.startswith("light"):
        found = [int(digits) for digits in re.findall("[0-9]+", value)]
        if len(found) not in (4, 5) or max(found[1:]) > 255 or re.search(r"[-.]", value):
            raise Mistake("give the light's number and its colour, such as light 0 at 255 128 0")
        return ExpectPin(pin, _light(found[0], tuple(found[1:])))
    if value in _LEVELS or not re.search("[0-9]", value):
        level = _LEVELS.get(one_of(value, (*_LEVELS, "unused"), "a level"))
        return ExpectPin(pin, {True: "high", False: "low", None: "unused"}[level])
    amount, unit = _amount(value)
    return ExpectPin(pin, f"{round(amount, 2 if unit == 'V' else None):g} {unit}")


def drive(device: Device, step: DrivePin) -> None:
    """As after a press, the firmware gets a moment."""
    if isinstance(step.to, float):
        device.set_voltage(step.number, step.to)
    else:
        device.drive_pin(step.number, step.to)
    device.wait(AFTER_PRESS_MS)


def instead(device: Device, step: ExpectPin) -> str:
    """What the pin does in place of what was expected, or "" if it does that."""
    facts = _facts(device, step.number)
    return "" if step.fact in facts else ", ".join(facts)


def _facts(device: Device, pin: int) -> list[str]:
    match device.spare_pins().get(pin):
        case "pwm", (hz, duty):
            steady = {0: ["low"], 65535: ["high"]}.get(duty, [])
            return [f"{hz:g} Hz", f"{round(duty / 655.35)} %", *steady]
        case "adc", volts:
            return [f"{volts:g} V"]
        case "neopixel", colours:
            return [_light(index, colour) for index, colour in enumerate(colours)]
        case _, level:
            return ["high" if level else "low"]
    return ["unused"]


def _light(index: int, colour: tuple[int, ...]) -> str:
    return f"light {index} at {' '.join(map(str, colour))}"


def _pin(text: str) -> tuple[int, str]:
    found = _PIN.fullmatch(text)
    if not found:
        raise Mistake("name the pin first, as in pin GP2 high")
    return gpio.LED if found[1] else int(found[2]), found[3]


def _amount(text: str) -> tuple[float, str]:
    found = _AMOUNT.fullmatch(text)
    amount = found and number(found[1])
    if found is None or amount is None:
        raise Mistake(f"{text!r} is not a number with its unit, such as 1.5 V, 50 % or 440 Hz")
    unit, most = {"h": ("Hz", gpio.CLOCK_HZ), "%": ("%", 100)}.get(
        found[2][0], ("V", gpio.SUPPLY_VOLTS)
    )
    if float(amount) > most:
        raise Mistake(f"{text} is too much for a pin: the limit is {most:,} {unit}")
    return float(amount), unit
