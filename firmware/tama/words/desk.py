# Written by `tama art` from assets/words/desk.toml. Edit that file.
# fmt: off
GREETINGS = (
    (b'Good morning!', b'\xa1Buenos d\xedas!'),
    (b'Good afternoon!', b'\xa1Buenas tardes!'),
    (b'Good evening!', b'\xa1Ya cae la tarde!'),
    (b'The stars are out!', b'\xa1Buenas noches!'),
)
ADVICE = (b'Change the AA cells', b'Cambia las pilas AA')
