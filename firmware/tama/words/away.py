# Written by `tama art` from assets/words/away.toml. Edit that file.
# fmt: off
LINES = (
    (b"You're back!\nIt has been", b'\xa1Volviste!\nPasaron'),
    (b'I slept\nand slept\nand slept...', b'Dorm\xed\ny dorm\xed\ny dorm\xed...'),
    (b'I slept, and\ndreamt up a\ngift for you!', b'\xa1So\xf1\xe9 con\nun regalo\npara ti!'),
    (b"I think I'm\nabout to\ngrow!", b'\xa1Creo que\nvoy a\ncrecer!'),
    (b'I had a\nbirthday!', b'\xa1Fue mi\ncumplea\xf1os!'),
    (b'Look at my\nsprout!', b'\xa1Mira mi\nbrote!'),
    (b'I saved my\nlast heart.\nFeed me!', b'Me queda un\ncoraz\xf3n.\n\xa1A comer!'),
    (b"I'm hungry.\nIs it time\nto eat?", b'Tengo\nhambre.\n\xbfComemos?'),
    (b'I got bored.\nShall we\nplay?', b'Me aburr\xed\nun poco.\n\xbfJugamos?'),
    (b"I'm just\nfine!", b'\xa1Estoy\nmuy bien!'),
)
