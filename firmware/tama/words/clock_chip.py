# Written by `tama art` from assets/words/clock_chip.toml. Edit that file.
# fmt: off
TITLE = (b'Clock chip', b'Chip de reloj')
VERDICTS = (
    (b'The DS3231 works.', b'El DS3231 funciona.'),
    (b'It has lost its time.\nSet it in Settings.\nIf this comes back,\nchange its coin cell.', b'Perdi\xf3 la hora. Ponla\nen Ajustes. Si vuelve\na pasar, cambia su\npila de bot\xf3n.'),
    (b'It holds a date that\ndoes not exist.\nSet it in Settings.', b'Tiene una fecha que\nno existe. Ponlo en\nhora en Ajustes.'),
    (b'It no longer answers.\nCheck its four wires:\nVCC, GND, SDA, SCL.', b'Ya no responde.\nRevisa sus cables:\nVCC, GND, SDA y SCL.'),
    (b'Its bus is jammed:\nSDA or SCL is held\nlow. Check for a\nshort, or no VCC.', b'Bus bloqueado: SDA\no SCL sigue en bajo.\nBusca un corto o\nrevisa VCC.'),
)
