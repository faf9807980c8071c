# Written by `tama art` from assets/words/office_lobby.toml. Edit that file.
# fmt: off
BOSSES = (
    (b'Mr. Snooze', b'Don Siesta'),
    (b'Ms. Peek', b'Do\xf1a Lupa'),
    (b'Mr. Crunch', b'Don Prisas'),
)
LOCKED = (b'First win', b'Primero gana')
RESUME = (b'Continue', b'Continuar')
NO_LEVELS = (b'No levels found. Install\nagain.', b'No hay niveles. Vuelve a\ninstalar.')
DROP_JOB = (b'Drop the project you\nare in, and start this\none?', b'\xbfDejar el proyecto en\ncurso y empezar este?')
REASONS = (
    (b'too big; max bytes:', b'm\xe1ximo de bytes:'),
    (b'not valid JSON', b'no es JSON v\xe1lido'),
    (b'is missing', b'falta'),
    (b'no such field', b'no existe ese campo'),
    (b'use a whole number', b'usa un n\xfamero entero'),
    (b'use one of:', b'elige entre:'),
    (b'needs text in quotes', b'necesita un texto'),
    (b'the font has no', b'no existe la letra'),
    (b'too long, from:', b'no cabe a partir de:'),
    (b'cannot be read', b'no se puede leer'),
)
