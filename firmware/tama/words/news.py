# Written by `tama art` from assets/words/news.toml. Edit that file.
# fmt: off
FOUND = (
    (b'From a dream!', b'\xa1Sali\xf3 de un sue\xf1o!'),
    (b'Kept in the Album', b'Ya est\xe1 en el \xc1lbum'),
)
BIRTHDAY = (
    (b'Happy birthday!', b'\xa1Feliz cumplea\xf1os!'),
    (b'Make a wish!', b'\xa1Pide un deseo!'),
)
SEED = (
    (b'A seed!', b'\xa1Una semilla!'),
    (b'Plant it if you like', b'Pl\xe1ntala si quieres'),
    (b'Its seed is in the Album', b'Semilla en el \xc1lbum'),
)
BACK_PAY = (
    (b'For your records!', b'\xa1Por tus r\xe9cords!'),
    (b'Visit the Shop', b'Visita la Tienda'),
)
DAYS = (b' days old!', b' d\xedas de vida')
COINS = (b' coins', b' monedas')
