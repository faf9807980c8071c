# Written by `tama art` from assets/words/menu.toml. Edit that file.
# fmt: off
TITLE = (b'Menu', b'Men\xfa')
STATUS = (b'Status', b'Estado')
NUMBERS = (b'Game: Numbers', b'Juego: N\xfameros')
OFFICE = (b'Game: Office', b'Juego: Oficina')
SITTER = (b'Sitter (pause)', b'Ni\xf1era (pausa)')
NAME = (b'Name', b'Nombre')
MEMORIAL = (b'Memorial', b'Recuerdos')
SETTINGS = (b'Settings', b'Ajustes')
WIRING = (b'Wiring check', b'Probar cableado')
