"""For the same story, the page's Pico and the simulator show the same pixels and say the same."""

import base64

from tama import savefile
from tama_host.navigation import go_to, menu_screens
from tama_host.picture import Picture
from tama_host.sim import Simulator
from tests.support import HOUR, MINUTE, state

REPLAY = """async ([save, steps]) => {
  const { Pico } = await import("tama/pico.js");
  const { fromBase64, toBase64 } = await import("tama/bytes.js");
  const [seen, events] = [[], []];
  let screen, tone;
  const pico = new Pico({
    screen: (now) => { screen = now; },
    event: (event) => events.push(event),
    tone: (hz) => { tone = hz; },
  });
  pico.light(false);
  await pico.start({ "/data/pet.sav": fromBase64(save) }, { virtual: true });
  for (const [action, argument] of steps) {
    pico[action](argument);
    const { pixels, contrast, backlight } = screen;
    if (action === "wait") seen.push([toBase64(pixels), contrast, backlight, tone]);
  }
  return { seen, events };
}"""


class Recorder(Simulator):
    """Notes the story in the page's terms, and what is seen and heard after each wait."""

    def __init__(self, pet=None, **fields):
        super().__init__()
        self.steps, self.seen = [], []
        self.save = savefile.encode(state(pet, **fields))
        self.write_file(savefile.SAVE, self.save)
        self.power_on()

    def down(self, button):
        self.steps.append(("down", button))
        super().down(button)

    def up(self, button):
        self.steps.append(("up", button))
        super().up(button)

    def light(self, on):
        self.steps.append(("light", on))
        super().light(on)

    def sound(self, on):
        self.steps.append(("sound", on))
        super().sound(on)

    def wait(self, real_ms):
        super().wait(real_ms)
        self.steps.append(("wait", real_ms))
        self.seen.append((self.screen(), self.lcd.vop, self.backlight, self.board.tone_hz))

    def watch(self, real_ms):
        for _ in range(real_ms // 250):
            self.wait(250)


def replay(tab, sim, steps=None):
    return tab.evaluate(REPLAY, [base64.b64encode(sim.save).decode(), steps or sim.steps])


def compare(tab, sim):
    page = replay(tab, sim)
    assert page["events"] == sim.events
    seen = [(Picture(base64.b64decode(pixels)), *rest) for pixels, *rest in page["seen"]]
    for number, (there, here) in enumerate(zip(seen, sim.seen, strict=True)):
        assert there == here, f"look {number}\n{there[0].text()}\n{here[0].text()}"
    sim.power_off()
    return len({picture for picture, *_ in seen})


def test_a_meal_and_every_screen(tab):
    pet = {"age_days": 4, "hearts": [2, 9000]}
    sim = Recorder(pet, form="owl", settings={"language": "es"})
    sim.light(True)
    sim.watch(3000)
    sim.press("feed")
    sim.watch(3000)
    for name in menu_screens():
        go_to(sim, name)
        sim.watch(500)
        sim.press("speed")
        sim.press("play")
        sim.watch(1000)
    assert compare(tab, sim) > 50


def test_darkness_a_clap_and_a_din(tab):
    sim = Recorder({"age_days": 1, "battery": [2, 9000]}, form="child", day_hours=1)
    sim.watch(12_000)
    for noise_ms, then in ((100, "asleep"), (1000, "awake")):
        sim.sound(True)
        sim.wait(noise_ms)
        sim.sound(False)
        sim.watch(1000)
        assert sim.status["state"] == then
    assert compare(tab, sim) > 5


def test_a_leap_gives_the_same_life(tab):
    sim = Recorder({"age_days": 1}, form="child")
    sim.light(True)
    steps = [*sim.steps, ("leap", 20 * HOUR + MINUTE)]
    sim.fast_forward(20 * HOUR + MINUTE)
    assert sim.status["state"] == "dead"
    assert replay(tab, sim, steps)["events"] == sim.events
    sim.power_off()
