# An LED on GP16 blinks while the pet is on its last heart.
from machine import Pin

led = Pin(16, Pin.OUT)


def on_event(world, event, details):
    led.off()
    world.every(500 if details["health"] == 1 else 0)


def on_tick(world):
    led.toggle()
