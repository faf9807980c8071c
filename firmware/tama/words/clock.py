# Written by `tama art` from assets/words/clock.toml. Edit that file.
# fmt: off
TITLES = (
    (b'Hour', b'Hora'),
    (b'Minute', b'Minutos'),
    (b'Year', b'A\xf1o'),
    (b'Month', b'Mes'),
    (b'Day', b'D\xeda'),
    (b'12 or 24 hours', b'12 o 24 horas'),
    (b'The clock is set', b'Reloj en hora'),
)
