# Written by `tama art` from assets/words/notice.toml. Edit that file.
# fmt: off
ABOUT_SAVE = (b'About your pet', b'Sobre tu mascota')
RECOVERED = (b'The save was damaged,\nso this is the one just\nbefore it.', b'La partida estaba\nda\xf1ada; esta es la\nanterior.')
LOST = (b'The save was damaged.\nIt is kept aside, and a\nnew pet is here.', b'La partida estaba\nda\xf1ada. Queda aparte y\nllega otra mascota.')
NEWER = (b'The save is from a\nnewer tama: please\nupdate. Until then\nnothing is saved.', b'La partida es de un\ntama m\xe1s nuevo:\nactualiza. Hasta\nentonces no se guarda.')
UNREADABLE = (b'The save cannot be\nread. Plug in again.\nUntil then nothing is\nsaved.', b'No se puede leer la\npartida. Vuelve a\nconectar. Hasta\nentonces no se guarda.')
SET_ASIDE = (b'Screen set aside', b'Pantalla con error')
PINS = (b'pins.txt is ignored', b'Se ignora pins.txt')
FULL = (b'Records are full', b'R\xe9cords llenos')
ERASE = (b'takes up the room.\nHold Play to erase its\nrecords.', b'ocupa el espacio.\nMant\xe9n Jugar para\nborrar sus r\xe9cords.')
