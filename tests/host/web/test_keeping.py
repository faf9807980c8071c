"""The pet lasts: through reloads, absences, other tabs and storage that fails."""

import json

import pytest
from playwright.sync_api import expect

from tests.host.loopback import serving
from tests.host.web import kept
from tests.host.web.face import events, in_view, press, until_firmware, until_pressed, until_screen
from tests.host.web.kept import adopt, computer, keeping, reload, saved, until_running
from tests.support import DAY, HOUR

NO_LOCKS = "delete Navigator.prototype.locks"  # as on plain http
BLOCKED = """
const refuse = () => { throw new DOMException("denied", "SecurityError"); };
Object.defineProperty(window, "localStorage", { get: refuse });
LockManager.prototype.request = async () => refuse();
"""
HOLD_UP_LOCKS = """() => {
  const answered = new Promise((resolve) => { window.answer = resolve; });
  for (const name of ["request", "query"]) {
    const ask = navigator.locks[name].bind(navigator.locks);
    navigator.locks[name] = (...values) => answered.then(() => ask(...values));
  }
}"""
FILL = """() => {
  for (let size = 1 << 22, n = 0; size; ) {
    try { localStorage.setItem(`other ${n++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def age_ms(page):
    pet = saved(page)["pet"]
    return pet["age_days"] * DAY + pet["age_ms"]


def test_a_reload_keeps_even_the_last_press(visit):
    page = visit()
    adopt(page, "Mochi", {"hearts": [2, HOUR]})
    page.evaluate("main.pico.down('feed'), main.pico.up('feed')")
    reload(page)
    boot = events(page, "boot")[-1]
    assert (boot["name_of_pet"], boot["health"]) == ("Mochi", 3)


def closed(page, real_ms):
    page.add_init_script(f"skip({real_ms})")
    reload(page)


def hidden(page, real_ms):
    page.evaluate("hide(true)")
    assert not page.evaluate("main.pico.running")
    page.evaluate(f"skip({real_ms}), hide(false)")
    until_running(page)


def suspended(page, real_ms):
    with page.expect_console_message(lambda message: '"event": "away"' in message.text):
        page.evaluate(f"skip({real_ms})")


@pytest.mark.parametrize("absence", [closed, hidden, suspended])
def test_an_absence_is_time_away_and_never_kills(visit, absence):
    page = visit(before=computer(), timezone_id="America/Bogota")
    adopt(page, "Mochi")
    absence(page, 2 * HOUR)
    assert age_ms(page) == pytest.approx(2 * DAY + 2 * HOUR, abs=60_000)
    absence(page, 40 * DAY)
    assert saved(page)["pet"]["hearts"][0] == 1
    assert not events(page, "died")


def test_coming_back_to_a_dark_or_noisy_room_does_not_wake_it(visit):
    page = visit(before=computer(), stepped=True)
    adopt(page, "Mochi")
    press(page, "l", "n")
    for absence in (hidden, closed):
        absence(page, 10 * 60_000 if absence is closed else 5 * 60_000)
        page.clock.run_for(12_000)
        pet = saved(page)["pet"]
        assert (pet["asleep"], pet["faces"][0]) == (True, 3)
        assert page.locator("#controls [aria-pressed=true]").all_inner_texts() == ["Buzzer\nB"]
    press(page, "l")
    until_firmware(page, "world.light")


def test_a_glance_at_another_tab_only_pauses_it(visit):
    page = visit(before=computer(), stepped=True)
    page.keyboard.down("s")
    until_screen(page, "Menu")
    before_ms = age_ms(page)
    hidden(page, 50_000)
    until_pressed(page)
    assert page.evaluate("main.pico.evaluate('type(app.scene).__name__')") == "Menu"
    assert len(events(page, "boot")) == 1
    assert age_ms(page) == pytest.approx(before_ms, abs=1000)


def test_a_browser_that_is_slow_to_grant_the_lock_is_not_another_tab(visit):
    page = visit(before=computer(), stepped=True)
    page.evaluate(HOLD_UP_LOCKS)
    page.evaluate("hide(true), hide(false)")
    page.clock.run_for(5000)
    assert keeping(page) == ["kept", False]
    page.evaluate("answer()")
    until_running(page)


def test_the_clock_chip_shows_local_time_and_summer_time_ages_nothing(visit):
    page = visit(before=computer(), timezone_id="Europe/Madrid")
    page.evaluate("hide(true), skip(Date.parse('2031-03-30T00:40:00Z') - Date.now()), hide(false)")
    until_running(page)
    adopt(page, "Mochi")
    assert page.evaluate("main.pico.evaluate('world.parts.rtc.now')")[:5] == [2031, 3, 30, 1, 40]
    hidden(page, HOUR // 2)
    assert page.evaluate("main.pico.evaluate('world.parts.rtc.now')")[:5] == [2031, 3, 30, 3, 10]
    assert age_ms(page) == pytest.approx(2 * DAY + HOUR // 2, abs=60_000)


@pytest.mark.parametrize("script", ["", NO_LOCKS], ids=["locks", "none"])
def test_a_second_tab_waits_for_the_first(visit, script):
    first = visit(before=computer(script))
    adopt(first, "Mochi")
    second = visit(beside=first, before=computer(script))
    assert keeping(second) == ["elsewhere", False]
    assert kept.load(second, first.evaluate("[...main.keeper.save()]"))[0] == "elsewhere"
    assert keeping(first) == ["kept", True]

    adopt(first, "Tofu")
    first.evaluate("hide(true)")
    until_running(second)
    second.wait_for_function("() => main.pico.evaluate('world.life.name') === 'Tofu'")
    adopt(second, "Miso")
    first.evaluate("hide(false)")
    first.wait_for_function("() => main.keeper.keeping === 'elsewhere'")
    second.close()
    first.wait_for_function("() => main.pico.evaluate('world.life.name') === 'Miso'")
    assert kept.shelf(first)[:2] == ["Tofu", "Mochi"]


def test_a_later_pet_in_the_storage_is_never_overwritten(tab):
    adopt(tab, "Tofu")
    later = tab.evaluate("localStorage.getItem('tama:')")
    adopt(tab, "Mochi")
    tab.evaluate("(later) => { localStorage.setItem('tama:', later); main.pico.save() }", later)
    until_running(tab)
    assert saved(tab)["name"] == "Tofu"


def test_with_blocked_storage_the_game_goes_on(visit):
    page = visit(before=computer(BLOCKED))
    assert keeping(page) == ["blocked", True]
    adopt(page, "Mochi")
    hidden(page, HOUR)
    assert saved(page)["name"] == "Mochi"
    assert keeping(page) == ["blocked", True]
    assert not page.evaluate("main.keeper.shelve(main.keeper.save())")


def test_full_storage_keeps_its_pet_and_is_used_again_once_there_is_room(tab):
    adopt(tab, "Mochi")
    tab.evaluate(FILL)
    adopt(tab, "Tofu")
    assert keeping(tab) == ["full", True]
    reload(tab)
    assert saved(tab)["name"] == "Mochi"
    adopt(tab, "Tofu")
    tab.evaluate("localStorage.clear()")
    saved(tab)
    assert keeping(tab) == ["kept", True]
    reload(tab)
    assert (saved(tab)["name"], kept.shelf(tab)[0]) == ("Tofu", "Mochi")


def test_damaged_storage_is_said_and_what_was_kept_is_offered(visit):
    page = visit(before=computer())
    adopt(page, "Mochi")
    page.evaluate("main.keeper.save(), hide(true)")
    whole = page.evaluate("localStorage.getItem('tama:')")

    def come_back_to(text, key="tama:"):
        page.evaluate("hide(true), localStorage.clear()")
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
        reload(page)
        return page.inner_text("#damage"), saved(page)["name"], kept.shelf(page)

    # An earlier page left what it could not read under the second key.
    for text, key in ((whole[:-9], "tama:"), (whole[9:], "damaged tama:")):
        notice, name, shelf = come_back_to(text, key)
        assert "a new pet has started" in notice
        assert (name, shelf) == ("Pipo", ["Mochi", "Pipo", ""])
    page.click("#see-damage")
    assert in_view(page, "#shelf li >> nth=0")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download Unreadable data").click()
    assert download.value.path().read_text() == whole[9:]
    reload(page)
    assert not page.is_visible("#damage") and len(kept.shelf(page)) == 3

    stored = json.loads(whole)
    stored["files"]["/data/pet.sav"]["$"] = "dGFtYQ=="
    notice, name, shelf = come_back_to(json.dumps(stored))
    assert "the latest that could be read" in notice
    assert (name, shelf) == ("Mochi", ["", "Pipo"])
    assert come_back_to('{"files": {"/data/pet.sav": 7}, "shelf": []}')[2] == [""]


def test_storage_that_may_not_last_is_said_once(visit, page_file):
    def answering(granted):
        return computer(f"navigator.storage.persist = async () => (window.asked = 1, {granted})")

    def cared_for(page):
        page.click("#feed")
        page.clock.run_for(300)
        assert page.evaluate("asked")
        return page.inner_text("#risk") if page.is_visible("#risk") else ""

    with serving({"/": page_file.read_bytes()}) as (url, _):
        assert cared_for(visit(f"{url}/", before=answering("true"), stepped=True)) == ""
        page = visit(f"{url}/", before=answering("false"), stepped=True)
        said = cared_for(page)
        assert "seven days" in said and "file's name" not in said
        with page.expect_download():
            page.click("#risk-download")
        expect(page.locator("#risk")).to_be_hidden()
        reload(page)
        assert cared_for(page) == ""
    said = cared_for(visit(before=answering("true"), stepped=True))
    assert "file's name" in said and "seven days" not in said


def test_from_a_host_it_asks_for_nothing_and_may_not(visit, page_file):
    with serving({"/pets/tama.html": page_file.read_bytes()}) as (url, asked):
        page = visit(f"{url}/pets/tama.html")
        adopt(page, "Mochi")
        reload(page)
        assert saved(page)["name"] == "Mochi"
        unwatched = page.context.new_page()
        unwatched.goto(page.url)
        breach = unwatched.evaluate("""() => new Promise((resolve) => {
          addEventListener("securitypolicyviolation", (e) => resolve(e.effectiveDirective));
          fetch("other").then(() => resolve("fetched"), () => {});
        })""")
    assert breach == "connect-src"
    assert set(asked) == {"/pets/tama.html"}
