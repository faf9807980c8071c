# Written by `tama art` from assets/words/empty.toml. Edit that file.
# fmt: off
TITLE = (b'The cells are empty', b'Pilas agotadas')
ADVICE = (b'Your pet is\nsafe. Put in\nnew cells, or\nplug in USB.', b'Tu mascota\nest\xe1 a salvo.\nC\xe1mbialas o\nusa el USB.')
