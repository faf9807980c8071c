# Written by `tama art` from assets/words/wiring_light.toml. Edit that file.
# fmt: off
STEPS = (
    (b'With the light on and\nthe sensor bare, press\nPlay.', b'Con luz y el sensor\ndestapado, presiona\nJugar.'),
    (b'Now cover it, and press\nPlay while it is dark.', b'Ahora t\xe1palo y, sin\ndestaparlo, presiona\nJugar.'),
    (b'It hardly changed.\nCheck its resistor and\nthe wire to', b'Casi no cambi\xf3. Revisa\nla resistencia y el cable\nque va a'),
)
