"""What a beginner's book does with a Pico. It must print the same wherever it runs.

Each `yield` hands the pins to the test, which looks at them, or drives them.
"""

import machine
import neopixel
import utime
from machine import ADC, PWM, Pin, Timer


def attempt(*lines):
    for line in lines:
        try:
            print(line, "->", repr(eval(line)))
        except Exception as error:
            print(line, "!!", type(error).__name__, error)


def outputs():
    led = Pin("LED", Pin.OUT)
    for change in (led.toggle, led.toggle, led.on, led.low, led.high):
        change()
        print(led.value(), led())
    attempt(
        "Pin(2)",
        "Pin(2).on()",
        "Pin(2, Pin.OUT).value()",
        "Pin('GP2').value(None)",
        "Pin.board.GP2.value()",
        "Pin(2, mode=Pin.OUT, value=7)",
        "Pin(25) == Pin('LED') != Pin(2)",
        "Pin(3, Pin.OPEN_DRAIN, Pin.PULL_UP)",
        "(Pin(3).value(), Pin(3).toggle(), Pin(3).value())",
        "Pin(30)",
        "Pin(2.0)",
        "Pin('led')",
        "Pin('GP23')",
        "Pin(2, 'OUT')",
    )
    yield


def inputs():
    seen = []
    up, down, bare = Pin(6, Pin.IN, Pin.PULL_UP), Pin(7, Pin.IN, Pin.PULL_DOWN), Pin(8, Pin.IN)
    up.irq(lambda pin: seen.append(("up", pin is up, pin.irq().flags())))
    down.irq(trigger=Pin.IRQ_RISING, handler=lambda pin: seen.append(("down", pin.value())))
    for _ in range(3):
        print(up, down, bare, up.value(), down.value(), bare.value(), sorted(seen))
        yield
    up.irq(None)
    yield
    print(len(seen))
    looped = Pin(2, Pin.OUT, value=0)
    looped.irq(lambda pin: print("own edge", pin.value()))
    looped.on()
    utime.sleep_ms(1)
    looped.irq(handler=None)


def voltages():
    knob, by_number, by_channel = ADC(Pin(26)), machine.ADC(27), ADC(2)
    for _ in range(2):
        print(knob, knob.read_u16(), by_number.read_u16(), by_channel.read_u16())
        yield
    volts = ADC(4).read_u16() * 3.3 / 65535
    print("degrees", round(27 - (volts - 0.706) / 0.001721))
    attempt("ADC(ADC.CORE_TEMP).read_u16()", "ADC(5)", "ADC(Pin(2))", "ADC(30)", "Pin(26)")


def waves():
    dimmer = PWM(Pin(16))
    print(dimmer, dimmer.freq(), dimmer.duty_u16(), Pin(16))
    yield
    for hz in (8, 50, 440, 1907, 1908, 38_000, 1000):
        dimmer.freq(hz)
        for duty in (0, 1, 12_345, 65_535, 70_000, -500, 32_768):
            dimmer.duty_u16(duty)
            print(dimmer.freq(), dimmer.duty_u16(), dimmer.duty_ns())
    yield
    servo = PWM(Pin(1), freq=50, duty_ns=1_500_000, invert=True)  # on the dimmer's slice
    print(servo, servo.duty_ns(), servo.duty_u16(), dimmer.freq())
    attempt("PWM(16).freq(7)", "PWM(16).freq(0)", "PWM(16, 440.0)", "PWM(16).duty_u16(65535 / 2)")
    yield
    servo.deinit()
    yield


def timers():
    rings = []
    every = Timer(mode=Timer.PERIODIC, period=20, callback=lambda timer: rings.append("every"))
    once = Timer()
    once.init(mode=Timer.ONE_SHOT, freq=20.0, callback=lambda timer: rings.append(timer is once))
    utime.sleep(0.09)
    every.deinit()
    utime.sleep_ms(40)
    print(every, once, rings)
    attempt("Timer(0)", "Timer(period=0.5)", "Timer(-1)")

    def slow(timer):
        rings.append("in")
        utime.sleep_ms(15)
        rings.append("out")
        if len(rings) == 4:
            timer.deinit()

    rings.clear()
    every.init(period=10, callback=slow)
    utime.sleep_ms(80)
    print(rings[:4])
    every.init(period=30, callback=lambda timer: Pin("LED").toggle() or timer.deinit())
    yield
    yield


def lights():
    strip = neopixel.NeoPixel(Pin(0), 3)
    strip.fill((1, 2, 3))
    strip[0], strip[-1] = (255, 128, 0), (256 + 9, 0, 170)
    print(len(strip), strip.n, strip[0], strip[1], strip[2], list(strip.buf))
    for index, colour in ((3, (0, 0, 0)), (1, (0.5, 0, 0)), (1, (1, 2))):
        try:
            strip[index] = colour
        except (IndexError, TypeError) as error:
            print(type(error).__name__)
    yield
    strip.write()
    yield
    strip.fill((0, 0, 40))
    yield


def book():
    for chapter in (outputs, inputs, voltages, waves, timers, lights):
        yield from chapter()
