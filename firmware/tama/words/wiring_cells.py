# Written by `tama art` from assets/words/wiring_cells.toml. Edit that file.
# fmt: off
TITLE = (b'Batteries', b'Pilas')
VERDICTS = (
    (b'They are fine.', b'Est\xe1n bien.'),
    (b'Low, or not the cells\nchosen in Settings.', b'Bajas, o no son las\nelegidas en Ajustes.'),
    (b'Too high for two.\nChoose 3 in Settings.', b'Mucho para dos pilas.\nElige 3 en Ajustes.'),
    (b'No reading. Is VSYS\nwired to the cells?', b'Sin lectura. \xbfVan las\npilas a VSYS?'),
    (b'They will not last:\nupdate MicroPython.', b'Durar\xe1n pocos d\xedas:\nactualiza MicroPython.'),
)
