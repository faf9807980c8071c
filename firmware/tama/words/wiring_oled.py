# Written by `tama art` from assets/words/wiring_oled.toml. Edit that file.
# fmt: off
QUESTION = (b'Is there a line at BOTH\nfar sides?', b'\xbfVes una l\xednea en\nAMBOS extremos?')
YES = (b'Play: yes', b'Jugar: s\xed')
NO = (b'Speed: only one', b'Acelerar: solo en uno')
