# Written by `tama art` from assets/words/office_result.toml. Edit that file.
# fmt: off
ENDINGS = (
    (b'Deadline missed!', b'\xa1Plazo incumplido!'),
    (b'It shipped. Oh no.', b'\xa1Ay! Se entreg\xf3.'),
    (b'Fired!', b'\xa1Te despidieron!'),
    (b'Fired!', b'\xa1Te despidieron!'),
)
MORALS = (
    (b'Slow the\nteam down\nmore.', b'Hay que\nfrenar m\xe1s\nal equipo.'),
    (b'Even the fern\ndid more\nwork.', b'Hasta la\nplanta rend\xeda\nm\xe1s.'),
    (b'Too much\nconflict. Lie\nlow!', b'Demasiado\nconflicto.\n\xa1Disimula!'),
)
ONLY = (b'Only', b'Solo')
WIDE_MARGIN = (b'Under 90%', b'Ni el 90%')
NO_WARNING = (b'No warning', b'Sin rega\xf1os')
