"""Fingers, the mouse and the keyboard, through to the firmware."""

import pytest

from tama_host.play.keys import BUTTON_KEYS
from tests.host.web.face import (
    UPRIGHT,
    events,
    in_view,
    open_screen,
    press,
    until,
    until_firmware,
    until_pressed,
    until_screen,
)

# The browser's names for pygame's, where they differ by more than a capital.
KEY_NAMES = {"return": "Enter"} | {way: f"Arrow{way.title()}" for way in ("left", "right")}


@pytest.fixture
def tab(visit):
    return visit(stepped=True)


@pytest.fixture
def phone(visit):
    """`phone.touch(kind, *buttons)` has a finger on each of the buttons."""
    page = visit(stepped=True, **UPRIGHT)
    session = page.context.new_cdp_session(page)

    def finger(button):
        box = page.locator(f"#{button}").bounding_box()
        return {"id": len(button), "x": box["x"] + box["width"] / 2, "y": box["y"] + 30}

    page.touch = lambda kind, *buttons: session.send(
        "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [*map(finger, buttons)]}
    )
    return page


def test_a_tap_is_one_press_and_a_long_touch_is_a_hold(phone):
    for button in ("#feed", "#play"):
        phone.tap(button)
        phone.clock.run_for(200)
    phone.touch("touchStart", "speed")
    until_screen(phone, "Menu")
    phone.touch("touchEnd")
    until_pressed(phone)
    done = events(phone, "fed", "played", "refused", "speed")
    assert [event["event"] for event in done] == ["fed", "played"]


def test_each_finger_holds_its_own_button_and_a_cancelled_touch_lets_go(phone):
    phone.touch("touchStart", "feed")
    phone.touch("touchStart", "feed", "speed")
    until_pressed(phone, "feed", "speed")
    phone.touch("touchEnd", "feed")
    until_pressed(phone, "speed")
    phone.touch("touchCancel")
    until_pressed(phone)


def test_the_keys_are_those_of_the_window(tab):
    for key, button in BUTTON_KEYS.items():
        if key in ("up", "down"):  # here they move in a list, or scroll
            continue
        name = KEY_NAMES.get(key, key.title() if len(key) > 1 else key)
        tab.keyboard.down(name)
        until_pressed(tab, button)
        tab.keyboard.up(name)
        until_pressed(tab)
    assert tab.evaluate("scrollY") == 0
    tab.keyboard.press("m")
    until_screen(tab, "Menu")


def test_a_button_is_down_until_its_last_holder_or_the_focus_leaves(tab):
    tab.hover("#feed")
    tab.mouse.down()
    tab.keyboard.down("f")
    tab.mouse.move(5, 5)
    tab.mouse.up()
    tab.keyboard.down("p")
    until_pressed(tab, "feed", "play")
    tab.evaluate("dispatchEvent(new Event('blur'))")
    until_pressed(tab)


def test_the_keyboard_alone_reaches_everything_and_shows_where_it_is(tab):
    reached = []
    while "install" not in reached and len(reached) < 20:
        tab.keyboard.press("Tab")
        reached.append(tab.evaluate("document.activeElement.id"))
        assert tab.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    assert " ".join(reached) == (
        "reset feed play speed light noise clap microphone buzzer draw friends tour language "
        "download load new-pet install"
    )
    tab.focus("#feed")
    tab.keyboard.press("Space")
    tab.clock.run_for(200)
    tab.focus("#light")
    tab.keyboard.press("Enter")
    until_firmware(tab, "not world.light")
    assert [event["event"] for event in events(tab, "fed", "played", "refused")] == ["fed"]


def test_space_plays_after_the_mouse_has_used_a_switch(tab):
    tab.click("#noise")
    until_firmware(tab, "world.sound")
    tab.keyboard.press("Space")
    until(tab, "news.textContent.includes('played')")
    assert tab.get_attribute("#noise", "aria-pressed") == "true"
    tab.keyboard.press("n")
    until_firmware(tab, "not world.sound")


def test_a_screen_reader_presses_a_button_and_hears_of_it_once(tab):
    until(tab, "spoken.textContent.includes('Health 3 of 3, happiness 3 of 3, energy 100 %.')")
    assert tab.get_by_role("img", name="Pipo is awake. Health 3 of 3").count() == 1
    tab.evaluate("feed.click()")
    until(tab, "spoken.textContent.includes('meal')")
    assert tab.text_content("#spoken") == "Pipo had a meal."  # not the coins, nor the gauges again


def test_two_keys_lock_it_and_a_mouse_frees_it(tab):
    for move in (tab.keyboard.down, tab.keyboard.up):
        move("r")
        move("s")
        tab.clock.run_for(200)
    until(tab, "spoken.textContent.includes('Screen: Key lock.')")
    assert "Hold Reset and Speed" in tab.inner_text("#hint")
    tab.get_by_role("button", name="Unlock").dblclick()
    until_screen(tab, "Home")
    until(tab, "hint.hidden")
    assert tab.is_visible("#help") and "3 minutes" in tab.inner_text("#help")


def test_up_and_down_move_in_a_list_which_has_no_clock_to_set(tab):
    open_screen(tab, "settings")
    press(tab, "ArrowDown", "ArrowDown", "ArrowUp")
    seen = "[app.scene.chosen, world.settings['language'], 'clock' in app.scene.rows]"
    assert tab.evaluate("(code) => main.pico.evaluate(code)", seen) == [1, "en", False]


def test_on_the_name_screen_the_keys_type(tab):
    session = tab.context.new_cdp_session(tab)

    def key(letter, code):
        for kind in ("keyDown", "keyUp"):
            session.send("Input.dispatchKeyEvent", {"type": kind, "key": letter, "code": code})

    open_screen(tab, "name")
    tab.clock.run_for(200)
    tab.keyboard.type("Lunr2")
    tab.keyboard.press("Backspace")
    tab.keyboard.type("a ")
    key("ñ", "Semicolon")
    key("ü", "KeyU")
    tab.keyboard.type("xyz")  # a name has eight letters at most
    until(tab, "spoken.textContent.includes('Luna Ñüx')")
    press(tab, "Enter")
    assert tab.text_content("#news") == "Luna Ñüx is awake."
    assert tab.get_attribute("#light", "aria-pressed") == "true"

    key("ф", "KeyA")  # no key of ours
    key("а", "KeyF")
    tab.clock.run_for(200)
    key("p", "KeyR")  # Dvorak
    tab.clock.run_for(200)
    assert [event["event"] for event in events(tab, "fed", "played")] == ["fed", "played"]


def test_arrows_scroll_all_the_way_back_and_a_turned_phone_shows_the_pet(visit):
    tab = visit(viewport=UPRIGHT["viewport"], reduced_motion="reduce")
    tab.keyboard.press("ArrowDown")
    until(tab, "scrollY > 0")
    open_screen(tab, "status")
    tab.evaluate("scrollTo(0, 300)")
    for _ in range(12):
        tab.keyboard.down("ArrowUp")  # which repeats
    tab.keyboard.up("ArrowUp")
    until(tab, "scrollY === 0")
    assert tab.evaluate("main.pico.evaluate('app.scene.page')") == 0

    tab.evaluate("scrollTo(0, 150)")
    tab.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))")
    tab.set_viewport_size({"width": 664, "height": 320})
    until(tab, "scrollY === 0")
    assert in_view(tab, "#glass")
