# Written by `tama art` from assets/words/lock.toml. Edit that file.
# fmt: off
STEPS = (
    (b'Keys locked', b'Botones bloqueados'),
    (b'Hold Reset + Speed', b'Reset + Acelerar: 1 s'),
    (b'Let go and tap Play', b'Suelta y toca Jugar'),
)
