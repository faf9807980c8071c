# Written by `tama art` from assets/words/office_party.toml. Edit that file.
# fmt: off
FATES = (
    (b'Mr. Snooze wakes up.\nEveryone has gone.', b'Don Siesta despierta.\nYa no queda nadie.'),
    (b'Ms. Peek has nobody\nleft to watch.', b'Do\xf1a Lupa ya no tiene a\nqui\xe9n vigilar.'),
    (b'Mr. Crunch must do the\nwork himself.', b'A Don Prisas le toca\nhacerlo todo \xe9l solo.'),
)
CLEARED = (b'Company cleared!', b'\xa1Empresa superada!')
NO_BOSSES = (b'Three bosses, and not\none project shipped.', b'Tres jefes y ni un solo\nproyecto entregado.')
HOLIDAY = (b'Saturday is saved.\nNobody is at work.', b'El s\xe1bado est\xe1 a salvo.\nHoy nadie trabaja.')
THE_END = (b'THE END', b'FIN')
THANKS = (b'A job well undone!', b'\xa1Descanso merecido!')
