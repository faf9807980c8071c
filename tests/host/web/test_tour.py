"""The guest's month. It is lived in full, but only its beginning is watched."""

from playwright.sync_api import expect

from tests.host.web.face import events, until, until_pressed
from tests.host.web.kept import computer, saved

LIVE_IT = """async () => {
  const { Guest, FRAME_MS } = await import("tama/guest.js");
  const { liveMonth } = await import("tama/month.js");
  const guest = new Guest(new AbortController().signal);
  const ask = (code) => guest.pico.evaluate(code);
  // What the firmware has on show at the end of each caption's first scene.
  const scenes = {};
  const scene = guest.scene.bind(guest);
  guest.scene = async (caption, ...rest) => {
    await scene(caption, ...rest);
    scenes[caption] ??= ask(`{
      "form": world.life.diary.form, "sprout": world.life.diary.sprout,
      "asleep": world.life.pet.asleep, "days": world.life.pet.age_days,
      "hat": world.life.keeps.hat, "goods": bin(world.life.keeps.owned).count("1"),
      "card": (world.life.keeps.news or [["another"]])[0][0]
        if any(getattr(part, "card", None) for part in app.scene.__dict__.values()) else None,
      "alive": world.life.pet.alive}`);
  };
  await guest.pico.start({}, { virtual: true });
  await liveMonth(guest);
  return { scenes, seconds: (guest.film.length * FRAME_MS) / 1000 };
}"""
NOTE_CAPTIONS = """() => {
  window.captions = [];
  const note = () => captions.push(caption.textContent);
  new MutationObserver(note).observe(caption, {childList: true});
}"""


def test_a_month_takes_about_a_minute_and_each_caption_is_true(tab):
    month = tab.evaluate(LIVE_IT)
    assert 50 <= month["seconds"] <= 65
    for caption, facts in {
        "tourHatch": {"form": "baby"},
        "tourChild": {"form": "child", "card": None},
        "tourSleep": {"asleep": True},
        "tourDream": {"card": "found"},
        "tourShop": {"hat": 0},
        "tourAdult": {"form": "star", "card": None},
        "tourBirthday": {"card": "birthday", "days": 7},
        "tourFlower": {"sprout": 2, "card": None},
        "tourToy": {"goods": 5, "card": None},
        "tourSeed": {"card": "seed"},
        "tourEnd": {"alive": True, "days": 29, "goods": 7},
    }.items():
        assert {fact: month["scenes"][caption][fact] for fact in facts} == facts, caption


def test_the_tour_pauses_the_kept_pet_and_reset_ends_it(visit):
    tab = visit(before=computer())
    tab.evaluate(NOTE_CAPTIONS)
    tab.click("#tour")
    age_ms = saved(tab)["pet"]["age_ms"]
    tab.evaluate("hide(true), hide(false), skip(90_000)")
    until(tab, "captions.includes('A guest hatches.')")
    for key in "fplsn":
        tab.keyboard.press(key)
    until(tab, "captions.includes('A meal gives it a heart.')")
    assert not tab.evaluate("main.pico.running") and saved(tab)["pet"]["age_ms"] == age_ms
    tab.keyboard.press("Escape")
    expect(tab.locator("#help")).to_be_visible()
    until_pressed(tab)
    assert len(events(tab, "boot")) == 1  # so a game would have gone on where it was
    assert not events(tab, "fed", "played", "speed", "grew", "reset")
    assert tab.evaluate("main.pico.evaluate('[world.light, world.sound]')") == [True, False]
    tab.keyboard.press("f")
    expect(tab.locator("#news")).to_have_text("Pipo had a meal.")
