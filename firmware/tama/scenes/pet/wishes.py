"""Chooses the wish of the day, and tells of it. `Life.grant` sees it come true."""

from tama import const
from tama.gfx import mascot
from tama.pet import shop, treats
from tama.pet.keeps import WISH_COINS, WISHES
from tama.phrases import shop as hat_names
from tama.phrases import treats as treat_names
from tama.phrases import wishes as words
from tama.pictures import hats
from tama.pictures import talk as art
from tama.pictures import treats as treat_art
from tama.scenes import registry
from tama.scenes.news import Card

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.pet.keeps import Keeps
    from tama.pet.life import Life
    from tama.world import World

# `Keeps.hope`
_NONE = const(0)
_NEW = const(1)
_TOLD = const(2)
_GRANTED = const(3)

_ROUND_DAYS = const(6)  # about how long it takes a kind of wish to come round again
_PICTURES = (
    treat_art.PICTURE, art.HAND, art.DIGITS, hats.HAT, art.MOON, art.NOTES, art.NOTES, art.BRIEFCASE
)  # fmt: skip


def senses(world: "World", sensor: str) -> bool:
    """Whether "light" or "sound" is fitted and switched on."""
    return bool(world.settings[sensor + "_sensor"] and world.parts.has(sensor))


def _choices(world: "World", name: str) -> "list[int]":
    """The hats or treats that this owner could give it now. Any other wish has [0], or nothing."""
    keeps = world.life.keeps
    if name == "night":
        return [0]
    if name == "peekaboo":  # a pin map may name a sensor that is not there, so it must have worked
        return [0] * (senses(world, "light") and world.lit_once)
    if name == "dance":
        return [0] * (senses(world, "sound") and keeps.heard)
    if registry.find("shop" if name in ("treat", "hat") else name) not in registry.SCREENS:
        return []
    if name == "treat":
        return [each for each in range(keeps.treats) if treats.PRICES[each] <= keeps.coins]
    if name == "hat":
        return [
            hat
            for hat in range(shop.HATS)
            if hat != keeps.hat and (keeps.owned >> hat & 1 or shop.PRICES[hat] <= keeps.coins)
        ]
    return [0]


def make(world: "World") -> None:
    """If today has none yet, wish for the next kind of thing that can be had."""
    keeps = world.life.keeps
    if keeps.wished == keeps.days or keeps.hope == _GRANTED:
        return
    keeps.wished, keeps.hope = keeps.days, _NONE
    for step in range(1, len(WISHES)):
        kind = ((keeps.wish >> 4) + step) % len(WISHES)
        if choices := _choices(world, WISHES[kind]):
            keeps.wish = kind << 4 | choices[keeps.days // _ROUND_DAYS % len(choices)]
            keeps.hope = _NEW
            world.life.tell_wish()
            return


def lines(keeps: "Keeps") -> "tuple[int, ...]":
    """The wish, and two captions on how to grant it."""
    kind, thing = keeps.wish >> 4, keeps.wish & 15
    names = {"treat": treat_names.NAMES, "hat": hat_names.NAMES}
    return (
        words.TITLES + kind,
        names.get(WISHES[kind], words.HOW + kind) + thing,
        words.WHERE + kind,
    )


def card(life: "Life") -> "Card | None":
    """For a wish that is new, or has come true."""
    keeps = life.keeps
    hope = keeps.hope

    def done() -> None:
        if keeps.hope == hope:  # it may have come true under its own card
            keeps.hope = _TOLD if hope == _NEW else _NONE

    if hope == _GRANTED:
        thanks = words.GRANTED, words.COINS, words.GRANTED + 1
        return Card(mascot.of(life), art.STAR, thanks, done, WISH_COINS)
    if hope == _NEW:
        picture = _PICTURES[keeps.wish >> 4] + (keeps.wish & 15)
        return Card(mascot.of(life), picture, lines(keeps), done)
    return None
