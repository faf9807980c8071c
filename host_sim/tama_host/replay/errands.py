"""Buys, dresses, plants and grants wishes by the real buttons, and goes back to the pet."""

from tama.pet import treats
from tama.pet.keeps import WISHES
from tama.pet.shop import PRICES
from tama.scenes import HOME
from tama_host import navigation
from tama_host.board.readable import GOODS, TREATS
from tama_host.errors import UserError
from tama_host.replay import games
from tama_host.sim import Simulator

_AGREE = ("play", "speed", "play")  # ask, move from No to Yes, and answer
_OPEN_HOPES = (1, 2)  # of `Keeps.hope`
_CALM_MS = 3500  # for the pet to finish what it is doing
_HIDING_MS = 2000
_MUSIC_MS = 6000


def buy(sim: Simulator, good: int | None) -> None:
    """With None, the cheapest that is for sale, or nothing if the coins do not reach it."""
    keeps = sim.world.life.keeps
    for_sale = [each for each in range(len(PRICES)) if not keeps.owned >> each & 1]
    if good is None:
        good = min(for_sale, key=PRICES.__getitem__, default=None)
        if good is None or PRICES[good] > keeps.coins:
            return
    if good >= len(PRICES):
        _buy_treat(sim, good - len(PRICES))
        return
    if good not in for_sale:
        raise UserError(f"you have the {GOODS[good]} already")
    _visit(sim, "shop", ("speed",) * good + _AGREE)
    if not keeps.owned >> good & 1:
        raise UserError(f"it costs {PRICES[good]} and you have {keeps.coins}")


def _buy_treat(sim: Simulator, treat: int) -> None:
    keeps = sim.world.life.keeps
    if treat >= keeps.treats:
        raise UserError(f"the shop does not have the {TREATS[treat]} yet")
    if treats.PRICES[treat] > keeps.coins:
        raise UserError(f"it costs {treats.PRICES[treat]} and you have {keeps.coins}")
    _visit(sim, "shop", ("feed",) * (keeps.treats - treat) + _AGREE)


def wear(sim: Simulator, hat: int) -> None:
    """-1 takes off the one that it wears."""
    keeps = sim.world.life.keeps
    if hat >= 0 and not keeps.owned >> hat & 1:
        raise UserError(f"you have not bought the {GOODS[hat]}")
    if hat != keeps.hat:
        _visit(sim, "shop", ("speed",) * (keeps.hat if hat < 0 else hat) + ("play",))


def plant(sim: Simulator) -> None:
    life = sim.world.life
    if life.diary.sprout < 3 or not life.pet.alive:
        raise UserError("there is no seed")
    _visit(sim, "album", ("feed", "play", *_AGREE, "play"))  # the last says No to a friend's eyes


def grant(sim: Simulator) -> None:
    """Do what today's wish asks, if it is open. An early night is left to the story's lights."""
    keeps = sim.world.life.keeps
    if keeps.hope not in _OPEN_HOPES:
        return
    wish, thing = WISHES[keeps.wish >> 4], keeps.wish & 15
    if wish == "treat":
        _buy_treat(sim, thing)
    elif wish == "hat":
        (wear if keeps.owned >> thing & 1 else buy)(sim, thing)
    elif wish in games.GAMES:
        games.win(sim, wish, 1)
    elif wish != "night":
        _play_with_the_room(sim, wish)


def _play_with_the_room(sim: Simulator, wish: str) -> None:
    """Peekaboo or a dance. The light and the sound end as they were."""
    lit, noisy = sim.world.light, sim.world.sound
    navigation.go_to(sim, "menu")  # which ends whatever it was telling
    navigation.go_to(sim, HOME)
    sim.light(True)
    sim.wait(_CALM_MS)
    if wish == "peekaboo":
        sim.light(False)
        sim.wait(_HIDING_MS)
        sim.light(True)
        sim.wait(_CALM_MS)
    else:
        sim.sound(True)
        sim.wait(_MUSIC_MS)
        sim.sound(noisy)
    sim.light(lit)


def _visit(sim: Simulator, screen: str, buttons: tuple[str, ...]) -> None:
    navigation.go_to(sim, HOME)  # so that the screen opens at its first page
    navigation.go_to(sim, screen)
    for button in buttons:
        sim.press(button)
    navigation.go_to(sim, HOME)
