# Written by `tama art` from assets/words/cells.toml. Edit that file.
# fmt: off
TITLE = (b'Batteries', b'Pilas')
LABELS = (
    (b'2 AA cells', b'2 pilas AA'),
    (b'3 AA cells', b'3 pilas AA'),
    (b'Alkaline', b'Alcalinas'),
    (b'NiMH', b'NiMH'),
    (b'Runs on USB', b'Usa el USB'),
    (b'Runs on cells', b'Usa las pilas'),
)
LINES = (
    (b'On USB now', b'Ahora por USB'),
    (b'No reading', b'Sin lectura'),
)
