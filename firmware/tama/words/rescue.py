# Written by `tama art` from assets/words/rescue.toml. Edit that file.
# fmt: off
RESET_HELD = (b'Reset was down at\npower-up. Let go and\nplug in again to play.', b'Reset presionado al\nencender. Su\xe9ltalo y\nconecta de nuevo.')
ALL_DOWN = (b'All 4 are pressed', b'\xbfLos 4 presionados?')
TO_SUPPLY = (b'Wired to 3V3? Then put\nin pins.txt:', b'Si van a 3V3, escribe en\npins.txt:')
TO_GROUND = (b'Wired to GND? Then put\nin pins.txt:', b'Si van a GND, escribe en\npins.txt:')
MORE_HELP = (b'More: tama doctor', b'M\xe1s: tama doctor')
CRASHED = (b'Oops! A crash', b'\xa1Uy! Un error')
RESTARTING = (b'Restarting...', b'Reiniciando...')
STOPPED = (b'Run: tama doctor', b'Usa: tama doctor')
