# Written by `tama art` from assets/words/settings.toml. Edit that file.
# fmt: off
TITLE = (b'Settings', b'Ajustes')
LABELS = (
    (b'Language', b'Idioma'),
    (b'Contrast', b'Contraste'),
    (b'Buzzer', b'Zumbador'),
    (b'Backlight', b'Luz de fondo'),
    (b'Backlight pin', b'Luz de fondo'),
    (b'Light sensor', b'Sensor de luz'),
    (b'Pin when lit', b'Sensor con luz'),
    (b'Microphone', b'Micr\xf3fono'),
    (b'Mic at rest', b'Mic. en reposo'),
)
UPSIDE_DOWN = (b'Upside down', b'Al rev\xe9s')
BRIGHT = (b'Full brightness', b'Brillo m\xe1ximo')
CLOCK = (b'Set the clock', b'Poner en hora')
CELLS = (b'Batteries', b'Pilas')
PINS = (b'Pin levels', b'Nivel de los pines')
PACE = (b'Pace', b'Ritmo')
RELAXED = (b'relaxed', b'relajado')
CLASSIC = (b'classic', b'cl\xe1sico')
RELAXED_PACE = (b'< Relaxed pace >', b'< Ritmo relajado >')
CLASSIC_PACE = (b'< Classic pace >', b'< Ritmo cl\xe1sico >')
RELAXED_ASKS = (b'Four visits a day.\nIt fits around a job or\nschool.', b'Cuatro visitas al d\xeda.\nDeja tiempo para\ntrabajar o estudiar.')
CLASSIC_ASKS = (b'Six visits a day,\nevenly spread.\nKeep it with you.', b'Seis visitas al d\xeda,\nbien repartidas.\nTenla siempre cerca.')
LANGUAGE = (b'English', b'Espa\xf1ol')
ON = (b'on', b's\xed')
OFF = (b'off', b'no')
AUTO = (b'auto', b'auto')
HIGH = (b'high', b'alto')
LOW = (b'low', b'bajo')
QUIET = (b'quiet', b'suave')
LOUD = (b'loud', b'fuerte')
