# Written by `tama art` from assets/words/status_adults.toml. Edit that file.
# fmt: off
NAMES = (
    (b'Bard', b'Juglar'),
    (b'Sage', b'Sabia'),
    (b'Chief', b'Jefa'),
    (b'Cloud', b'Nube'),
    (b'Comet', b'Cometa'),
)
HINTS = (
    (b'Sunny teen', b'Joven feliz'),
    (b'Night teen', b'Joven insomne'),
    (b'Unruly teen', b'Joven rebelde'),
    (b'Musical teen', b'Joven musical'),
    (b'Clever teen', b'Joven genial'),
    (b'Bossy teen', b'Joven audaz'),
    (b'Dreamy teen', b'Joven zen'),
    (b'Cosmic teen', b'Joven astral'),
)
FAVOURITES = (
    (b'Loves the toy\ntrain', b'Adora el tren'),
    (b'Loves the\nlamp', b'Adora la\nl\xe1mpara'),
    (b'Loves the rug', b'Adora la\nalfombra'),
    (b'Loves the\nradio', b'Adora la radio'),
    (b'Loves the\nwizard hat', b'Adora el\ngorro m\xe1gico'),
    (b'Loves the top\nhat', b'Adora el\nsombrero'),
    (b'Loves the bed', b'Adora la cama'),
    (b'Loves the fish\nbowl', b'Adora la\npecera'),
)
