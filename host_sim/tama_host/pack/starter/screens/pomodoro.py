"""A work timer. Play starts and pauses it, and Feed and Speed set the minutes."""

from tama.art.font_numbers_12 import FONT
from tama.art.tomato import TOMATO
from tama.gfx import mascot, widgets
from tama.scenes import CHOOSE, LEFT, RIGHT, Scene

TITLE = "Pomodoro"  # its name in the menu
ALARM = (2093, 120, 0, 60, 2093, 120, 0, 60, 2637, 300, 0, 400) * 3  # Hz, ms, Hz, ms, ...
MINUTE_MS = 60_000


class Pomodoro(Scene):
    idle_ms = 0  # stay open: otherwise a minute without a press leads back to the pet

    minutes = 25
    left_ms = 25 * MINUTE_MS
    running = False

    def press(self, button):
        if button == CHOOSE and self.left_ms == 0:
            self.set_timer(self.minutes)
        elif button == CHOOSE:
            self.running = not self.running
        elif button == LEFT and not self.running:
            self.set_timer(max(self.minutes - 5, 5))
        elif button == RIGHT and not self.running:
            self.set_timer(min(self.minutes + 5, 60))
        super().press(button)  # Reset goes back to the menu

    def set_timer(self, minutes):
        self.minutes = minutes
        self.left_ms = minutes * MINUTE_MS

    def update(self, real_ms):
        if self.running:
            self.left_ms = max(self.left_ms - real_ms, 0)
            if self.left_ms == 0:
                self.finish()

    def finish(self):
        self.running = False
        world = self.world
        world.play_tune(ALARM, alarm=True)  # an alarm sounds even while the pet sleeps
        world.life.earn(self.minutes // 5, "pomodoro")  # coins for the shop
        world.records["pomodoro"] = world.records.get("pomodoro", 0) + 1  # kept in the save
        world.save_soon()

    def draw(self, canvas):
        widgets.title(canvas, TITLE)
        self.draw_pet(canvas)
        self.draw_time(canvas)
        canvas.sprite(TOMATO, 48, 29)
        canvas.number(self.world.records.get("pomodoro", 0), 62, 31)
        widgets.hints(canvas, sides=not self.running)

    def draw_pet(self, canvas):
        if self.left_ms == 0:
            mood = mascot.HAPPY
        elif self.world.life.pet.asleep:
            mood = mascot.ASLEEP
        else:
            mood = mascot.CALM
        pet = mascot.of(self.world.life)
        pet.draw(canvas, 18 - pet.width // 2, 41 - pet.height, mood)

    def draw_time(self, canvas):
        seconds = (self.left_ms + 999) // 1000  # rounded up
        x = canvas.number(seconds // 60, 40, 13, font=FONT, digits=2)
        if not self.running or seconds % 2 == 1:  # the colon blinks while the timer runs
            canvas.fill_rect(x, 16, 2, 2, 1)
            canvas.fill_rect(x, 21, 2, 2, 1)
        canvas.number(seconds % 60, x + 3, 13, font=FONT, digits=2)

    def frame_ms(self):
        return self.left_ms % 1000 or 1000  # draw again when the next second is up


SCENE = Pomodoro
