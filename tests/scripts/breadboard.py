"""Just enough `machine` and `time` to step the real app on the unix port, in virtual time."""

import asyncio  # noqa: F401  (it must keep the real `time`)
import sys

_PERIOD = 1 << 30


class Time:
    now_ms = _PERIOD - 100_000

    @staticmethod
    def ticks_ms():
        return Time.now_ms % _PERIOD

    @staticmethod
    def ticks_diff(later, earlier):
        return (later - earlier + _PERIOD // 2) % _PERIOD - _PERIOD // 2

    @staticmethod
    def ticks_add(ticks, delta):
        return (ticks + delta) % _PERIOD

    @staticmethod
    def sleep_us(_):
        pass


class Pin:
    IN, OUT, PULL_UP, IRQ_FALLING, IRQ_RISING = 0, 1, 1, 4, 8
    by_number = {}

    def __init__(self, number, mode=None, pull=None, value=1):
        self.level = value
        self.handler = None
        self.armed = 0
        Pin.by_number[number] = self

    def value(self):
        return self.level

    def __call__(self, level):
        self.level = level

    def irq(self, handler, trigger=0, hard=False):
        self.handler = handler
        self.armed = trigger
        return self

    def trigger(self, trigger):
        self.armed = trigger

    def drive(self, level):
        if level != self.level:
            self.level = level
            if self.armed:
                self.handler(self)


class Sink:
    def __init__(self, *_, **__):
        pass

    write = freq = duty_u16 = __init__


class I2C(Sink):
    def writeto(self, address, *_):
        raise OSError(5)  # nothing is on the bus

    readfrom_mem_into = writeto


class Machine:
    Pin = Pin
    I2C = I2C
    SPI = PWM = ADC = Sink
    mem32 = {0x50110048: 0}  # USB has never had a frame

    @staticmethod
    def disable_irq():
        return 0

    @staticmethod
    def enable_irq(state):
        pass


sys.modules["time"] = Time
sys.modules["machine"] = Machine
