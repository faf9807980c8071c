"""The Office game's screens: `office` leads from one to the next."""

from tama.scenes.office.office import Office

TYPE_CHECKING = False
SCENE = Office
