# Written by `tama art` from assets/words/wiring_oled.toml. Edit that file.
# fmt: off
QUESTION = (b'Do you see a line at\nBOTH far edges?', b'\xbfVes una l\xednea en\nAMBOS extremos?')
YES = (b'Play: yes', b'Jugar: s\xed')
NO = (b'Speed: only at one', b'Acelerar: solo en uno')
