"""A work timer. Play starts and pauses it, and Feed and Speed set the minutes."""

from tama.art.font_numbers_12 import FONT
from tama.art.tomato import TOMATO
from tama.gfx import mascot, widgets
from tama.scenes import BACK, CHOOSE, RIGHT, Scene

TITLE = ("Pomodoro", "Pomodoro")  # in the menu: English, Spanish
ALARM = (2093, 120, 0, 60, 2093, 120, 0, 60, 2637, 300, 0, 400) * 3  # Hz, ms, Hz, ms, ...
MINUTE = 60_000


class Pomodoro(Scene):
    idle_ms = 0  # stay open: otherwise a minute without a press leads back to the pet

    def __init__(self, world):
        super().__init__(world)
        self.minutes = 25
        self.left_ms = self.minutes * MINUTE
        self.running = False

    def press(self, button):
        if button == BACK:
            super().press(button)
        elif button == CHOOSE and self.left_ms:
            self.running = not self.running
        elif not self.running:
            if button != CHOOSE:
                self.minutes = max(5, min(60, self.minutes + (5 if button == RIGHT else -5)))
            self.left_ms = self.minutes * MINUTE

    def update(self, real_ms):
        if self.running:
            self.left_ms = max(0, self.left_ms - real_ms)
            if not self.left_ms:
                self.finish()

    def finish(self):
        self.running = False
        world = self.world
        world.play_tune(ALARM, alarm=True)  # an alarm sounds even while the pet sleeps
        world.life.earn(self.minutes // 5, "pomodoro")  # coins for the shop
        world.records["pomodoro"] = world.records.get("pomodoro", 0) + 1  # kept for good
        world.save_soon()

    def draw(self, canvas):
        widgets.title(canvas, TITLE)
        life = self.world.life
        mood = mascot.ASLEEP if life.pet.asleep else mascot.CALM
        pet = mascot.of(life)
        pet.draw(
            canvas, 18 - pet.width // 2, 41 - pet.height, mood if self.left_ms else mascot.HAPPY
        )

        seconds = (self.left_ms + 999) // 1000
        x = canvas.number(seconds // 60, 40, 13, font=FONT, digits=2)
        if not self.running or seconds % 2:
            canvas.fill_rect(x, 16, 2, 2, 1)
            canvas.fill_rect(x, 21, 2, 2, 1)
        canvas.number(seconds % 60, x + 3, 13, font=FONT, digits=2)

        canvas.sprite(TOMATO, 48, 29)
        canvas.number(self.world.records.get("pomodoro", 0), 62, 31)
        widgets.hints(canvas, sides=not self.running)

    def frame_ms(self):
        return self.left_ms % 1000 or 1000  # when the next second is up


SCENE = Pomodoro
