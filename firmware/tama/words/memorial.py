# Written by `tama art` from assets/words/memorial.toml. Edit that file.
# fmt: off
TITLE = (b'Memorial', b'Recuerdos')
LONGEST = (b'Longest life', b'Vida m\xe1s larga')
NOBODY = (b'Nobody to\nmiss yet.\nKeep it up!', b'Nadie a quien\nextra\xf1ar.\n\xa1Sigue as\xed!')
CALL_BACK = (b'Call it back?', b'\xbfLa llamamos?')
RETURNS = (b' returns', b' vuelve')
LEAVES = (b' leaves', b' se va')
CONFIRM = (b'Play: yes  Reset: no', b'Jugar: s\xed  Reset: no')
HUNGER = (b'Died of\nhunger', b'Muri\xf3 de\nhambre')
SAD = (b'Died of\nsorrow', b'Muri\xf3 de\ntristeza')
TIRED = (b'Died of\nfatigue', b'Muri\xf3 de\nfatiga')
LEFT = (b'Went to see\nthe world', b'Se fue a ver\nel mundo')
RETIRED = (b'Retired\nwith honour', b'Se retir\xf3\ncon honores')
