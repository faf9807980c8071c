"""What the firmware needs of the page's Pico when things go wrong, and over a long time."""

from tama import savefile
from tests.support import MINUTE, state

START = """async (files) => {
  const { Pico } = await import("tama/pico.js");
  window.events = [];
  window.pico = new Pico({ event: ({ event, name_of_pet }) => events.push([event, name_of_pet]) });
  pico.onSave = (files) => { window.kept = Object.keys(files).sort(); };
  for (const path in files) files[path] = new TextEncoder().encode(files[path]);
  await pico.start(files, { virtual: true });
  pico.wait(3000);
}"""
MOCHI = savefile.encode(state({"age_days": 3}, name="Mochi", form="child")).decode()


def test_a_damaged_save_and_a_crash_cost_no_pet(tab):
    tab.evaluate(START, {savefile.SAVE: MOCHI[:99], savefile.PREVIOUS: MOCHI})
    tab.evaluate("""pico.evaluate("setattr(world.life, 'advance', None)"), pico.wait(8000)""")
    starts = [event for event in tab.evaluate("events") if event[0] in ("boot", "crash")]
    assert starts == [["boot", "Mochi"], ["crash", None], ["boot", "Mochi"]]
    tab.evaluate("pico.stop()")
    names = ("crash.log", "damaged1.sav", "pet.bak", "pet.sav")
    assert tab.evaluate("kept") == [f"/data/{name}" for name in names]


def test_its_memory_does_not_grow(tab):
    tab.evaluate(START, {savefile.SAVE: MOCHI})
    in_use = []
    for _ in range(2):
        tab.evaluate(f"pico.wait({5 * MINUTE}), pico.save()")
        in_use.append(tab.evaluate("""pico.evaluate("__import__('gc').mem_alloc()")"""))
    assert in_use[1] < in_use[0] + 20_000 < 400_000
