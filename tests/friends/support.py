"""Pets that have friends."""

from tama.pet import friends, guestbook
from tama_host.navigation import go_to
from tama_host.players.friends import keep_the_name, type_code
from tests.support import boot_with, state

MOMO = guestbook.card(1, "sage", 4, 6)
FULL = [(guestbook.card(10 + n, "teen", n, -1), f"Pal {n}", 1 + n) for n in range(6)]


def start(device, book=(), pet=None, form="star", **fields):
    device.light(True)
    keeps = state()["keeps"] | fields.pop("keeps", {})
    pet = {"age_days": 5} | (pet or {})
    return boot_with(device, pet, form=form, keeps=keeps, friends=guestbook.as_text(book), **fields)


def press(device, *buttons):
    for button in buttons:
        device.press(button)


def call(sim, card):
    """By its code, and under the name that is offered."""
    go_to(sim, "pet")
    go_to(sim, "friends")
    type_code(sim, friends.code(card))
    if type(sim.scene.page).__name__ == "Name":
        keep_the_name(sim)


def book(sim):
    return guestbook.load(sim.world.life)


def guests(device):
    return [event["guest"] for event in device.events if event["event"] == "friend"]
