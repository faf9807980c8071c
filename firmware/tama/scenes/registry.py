"""Every screen: its name, its label in the menu and its weight. `add` brings in another."""

from tama import const
from tama.phrases import menu as words
from tama.scenes import HOME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.gfx.canvas import Text

# The weights.
EVERYDAY = const(0)  # so small that it opens at once
OCCASIONAL = const(1)  # loads behind an hourglass, beside the pet's screen and the menu
LARGE = const(2)  # the same as OCCASIONAL
HEAVY = const(3)  # replaces the pet's screen and the menu, which are slow to reload


class Screen:
    """The arguments of `add`, by name. Its module is spelt out only when asked for."""

    def __init__(
        self,
        name: str,
        label: "Text | None",
        weight: int,
        needs_life: bool,
        module: str,
        group: "Text | None" = None,
    ) -> None:
        self.name = name
        self.label = label
        self.weight = weight
        self.needs_life = needs_life
        self._module = module
        self.group = group

    @property
    def module(self) -> str:
        return self._module or "tama.scenes." + self.name


SCREENS: "list[Screen]" = []  # in the menu's order


def add(
    name: str,
    label: "Text | None" = None,
    weight: int = OCCASIONAL,
    needs_life: bool = False,
    module: str = "",
    group: "Text | None" = None,
) -> None:
    """Make a screen known, in place of any other of that name.

    It is the `SCENE` of `module`, or else of `tama.scenes.NAME`. With a `label` it is in the menu;
    if it `needs_life`, only while the pet lives. Screens with the same `group`, which is a label
    too, fold into one entry, where the first of them would be.
    """
    if isinstance(group, tuple):  # it may be one of the game's own groups, given by its text
        from tama.words import menu

        group = words.GAMES if group == menu.GAMES else words.MORE if group == menu.MORE else group
    screen = Screen(name, label, weight, needs_life, module, group)
    for index in range(len(SCREENS)):
        if SCREENS[index].name == name:
            SCREENS[index] = screen
            return
    SCREENS.append(screen)


def find(name: str) -> Screen:
    """A name that was never added stands for an occasional screen in `tama.scenes`."""
    for screen in SCREENS:
        if screen.name == name:
            return screen
    return Screen(name, None, OCCASIONAL, False, "")


def in_menu(alive: bool) -> "list[Screen]":
    return [screen for screen in SCREENS if screen.label and (alive or not screen.needs_life)]


add(HOME, weight=EVERYDAY)
add("menu", weight=EVERYDAY)
add("notice")
add("away")
add("clock")
add("cells")
add("status", words.STATUS, EVERYDAY, needs_life=True)
add("numbers", words.NUMBERS, HEAVY, needs_life=True, group=words.GAMES)
add("office", words.OFFICE, HEAVY, needs_life=True, group=words.GAMES)
add("duet", words.DUET, needs_life=True, group=words.GAMES)
add("friends", words.FRIENDS, HEAVY, needs_life=True, group=words.GAMES)
add("album", words.ALBUM, HEAVY)
add("shop", words.SHOP, HEAVY, needs_life=True)
add("settings", words.SETTINGS, EVERYDAY)
add("sitter", words.SITTER, needs_life=True, group=words.MORE)
add("lock", words.LOCK, group=words.MORE)
add("name", words.NAME, needs_life=True, group=words.MORE)
add("memorial", words.MEMORIAL, group=words.MORE)
add("wiring", words.WIRING, HEAVY, group=words.MORE)
