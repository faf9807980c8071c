# Written by `tama art` from assets/words/wiring.toml. Edit that file.
# fmt: off
CONTRAST = (b'Contrast', b'Contraste')
PRESS_WHEN_CLEAR = (b'Press Play when this\nis easy to read', b'Presiona Jugar cuando\nse lea bien')
ALL_EDGES = (b'Four edges?', b'\xbfCuatro bordes?')
PRESS_EACH = (b'Press each button', b'Prueba cada bot\xf3n')
BUTTONS = (
    (b'Reset', b'Reset'),
    (b'Feed', b'Alimentar'),
    (b'Play', b'Jugar'),
    (b'Speed', b'Acelerar'),
)
HOLD_TO_SKIP = (b'Hold one to skip', b'Mant\xe9n uno: omitir')
ALL_WORK = (b'All four work!', b'\xa1Todos funcionan!')
STUCK = (b' stuck: GP', b' fijo: GP')
MISSING = (b'? Check GP', b': ver GP')
TURN_SCREWS = (b'Turn the screws', b'Gira los tornillos')
LIGHT = (b'Light', b'Luz')
SOUND = (b'Mic', b'Mic.')
STILL = (b' stuck? GP', b': revisa GP')
SWITCHED_OFF = (b'off in Settings', b'desactivado')
NOT_FITTED = (b'not fitted', b'no hay')
TRY_THEM = (b'Cover, and clap', b'Tapa y aplaude')
LIGHT_SENSOR = (b'Light sensor', b'Sensor de luz')
COVER = (b'Cover the sensor, and\npress Play while it is\ndark.', b'Tapa el sensor y, sin\ndestaparlo, presiona\nJugar.')
LEARNED = (b'Got it! Uncover it to\nsee. The room is:', b'\xa1Listo! Dest\xe1palo y\nmira. Ahora hay:')
LIT = (b'LIT', b'LUZ')
DARK = (b'DARK', b'OSCURIDAD')
NO_CHANGE = (b'It did not change. Turn\nits screw, or check the\nwire to', b'No cambi\xf3. Gira su\ntornillo o revisa el\ncable que va a')
