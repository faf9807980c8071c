# Written by `tama art` from assets/words/menu.toml. Edit that file.
# fmt: off
TITLE = (b'Menu', b'Men\xfa')
STATUS = (b'Status', b'Estado')
SETTINGS = (b'Settings', b'Ajustes')
GAMES = (b'Games', b'Juegos')
NUMBERS = (b'Numbers', b'N\xfameros')
OFFICE = (b'Office', b'Oficina')
MORE = (b'More', b'M\xe1s')
SITTER = (b'Sitter (pause)', b'Ni\xf1era (pausa)')
NAME = (b'Name', b'Nombre')
MEMORIAL = (b'Memorial', b'Recuerdos')
WIRING = (b'Wiring check', b'Probar cableado')
