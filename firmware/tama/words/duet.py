# Written by `tama art` from assets/words/duet.toml. Edit that file.
# fmt: off
TITLE = (b'Duet', b'Dueto')
HELP = (b'Copy my beat:\nclap, or tap\nPlay', b'Im\xedtame:\naplaude o\npresiona\nJugar')
LISTEN = (b'Listen', b'Escucha')
YOUR_TURN = (b'Your turn', b'Tu turno')
RIGHT = (b'Bravo!', b'\xa1Bravo!')
AGAIN = (b'Once more', b'Otra vez')
NEW_DANCE = (b'A new dance!', b'\xa1Baile nuevo!')
DANCES = (b'Dances', b'Bailes')
