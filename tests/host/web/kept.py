"""Works the page's keeper, and the computer under it."""

from tama import savefile
from tests.support import state

# `skip` moves the computer's clock. `hide` is another tab in front.
COMPUTER = """
const now = Date.now;
let skipped = 0;
Date.now = () => now() + skipped;
window.skip = (ms) => { skipped += ms; };
window.hide = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
"""

LOAD = """(bytes) => main.keeper.load(new Uint8Array(bytes)).then(
  () => null, (error) => [error.kind, error.message])"""


def computer(*scripts):
    """For `visit(before=...)`."""
    return lambda page: page.add_init_script("\n".join([COMPUTER, *scripts]))


def load(page, data):
    """None, or the kind of the refusal and its reason."""
    return page.evaluate(LOAD, list(data))


def adopt(page, name, pet=None, **fields):
    pet = {"age_days": 2} | (pet or {})
    assert load(page, savefile.encode(state(pet, name=name, form="child", **fields))) is None


def saved(page):
    return savefile.decode(bytes(page.evaluate("[...main.keeper.save()]")))


def shelf(page):
    return page.evaluate("main.keeper.shelf.map((pet) => pet.name)")


def keeping(page):
    return page.evaluate("[main.keeper.keeping, main.pico.running]")


def until_running(page, running=True):
    page.wait_for_function("(running) => main.pico.running === running", arg=running)


def reload(page):
    page.reload()
    page.evaluate("async () => { window.main = await import('tama/main.js') }")
    until_running(page)


def creature(page):
    """The file of the pet's drawn creature, or None."""
    return bytes(page.evaluate("[...main.keeper.creature ?? []]")) or None
