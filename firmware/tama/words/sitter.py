# Written by `tama art` from assets/words/sitter.toml. Edit that file.
# fmt: off
SIGN = (b'Back\nsoon!', b'Vuelvo\npronto')
PAUSED = (b'Paused', b'En pausa')
HINT = (b'Hold Play to return', b'Mant\xe9n Jugar: volver')
