"""Random inputs for 400 game days. Power cuts stop halfway, so that a leak has time to show."""

import gc
import json
import random

from flash_chip import FlashChip  # first, as it moves the folders that imports come from

# isort: split
from breadboard import machine, time

# isort: split
from tama import modules, pins
from tama.app import App
from tama.board import Board
from tama.scenes import registry

DAY = 86_400_000
AT_POWER_UP = modules.loaded()


class Soak:
    def __init__(self):
        self.flash = FlashChip(32).format()
        self.game_ms = 0
        self.power_up()
        self.first_state = json.dumps(self.app.world.to_state())

    def power_up(self):
        modules.unload(AT_POWER_UP)
        self.flash.mount()
        board = Board(pins.STANDARD)
        board.seed = 400
        self.app = App(board)
        assert not self.app.world.notice[0]

    def wait(self, real_ms, leap=False):
        self.game_ms += real_ms * self.app.world.life.clock.speed
        while real_ms > 0:
            due_ms = max(1, self.app.step())
            slept_ms = real_ms if leap else min(real_ms, due_ms)
            time.sleep_ms(slept_ms)
            real_ms -= slept_ms

    def drive(self, wire, level):
        machine.wire(wire).drive(level)
        self.app.on_input()

    def press(self, button, real_ms):
        for level, duration_ms in ((0, real_ms), (1, 40)):
            self.drive(button, level)
            self.wait(duration_ms)

    def visit(self):
        if random.random() < 0.3:
            self.press("speed", 750)
        elif random.random() < 0.1:  # chance alone would seldom reach those deep in the menu
            world = self.app.world
            world.open(random.choice(registry.in_menu(world.life.pet.alive)).name)
        for _ in range(random.choice((1, 3, 25))):
            self.press(random.choice(pins.BUTTONS + ("play", "speed")), random.choice((30, 400)))
        for wire in ("light", "sound"):
            self.drive(wire, random.randrange(2))
        self.wait(random.randrange(3000))
        self.wait(random.randrange(DAY // 3) // self.app.world.life.clock.speed, leap=True)

    def start_afresh(self):
        """Forms, goods and records take heap too, so only like can be compared with like."""
        world = self.app.world
        world.restore(json.loads(self.first_state))
        world.settings_changed = True
        for name in ("status", "settings", "wiring"):  # the first two stay once they are opened
            world.open(name)
            self.wait(100)

    def heap_at_home(self):
        self.app.world.life.set_sitter(False)
        self.app.world.open("pet")
        self.wait(3000)
        gc.collect()
        return gc.mem_alloc()


def main(every_module):
    for path in every_module:  # MicroPython keeps their names, however late they first load
        modules.load(path)
    random.seed(400)
    soak = Soak()
    for day in range(1, 401):
        while soak.game_ms < day * DAY:
            soak.visit()
            if day < 200 and random.random() < 0.2:
                soak.power_up()
        if day % 10 == 0 and day > 200:
            soak.start_afresh()
        heap = soak.heap_at_home()
        print("\nheap", heap)
