# Written by `tama art` from assets/words/showcase.toml. Edit that file.
# fmt: off
ANSWERS = (
    (b'No', b'No'),
    (b'Yes', b'S\xed'),
)
