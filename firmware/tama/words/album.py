# Written by `tama art` from assets/words/album.toml. Edit that file.
# fmt: off
TITLE = (b'Album', b'\xc1lbum')
PARTS = (
    (b'Keepsakes', b'Tesoros'),
    (b'Forms', b'Formas'),
    (b'Sprout', b'Brote'),
)
MISSING = (b'Still in a dream.\nLet it sleep\nwell.', b'A\xfan est\xe1 en un\nsue\xf1o. D\xe9jala\ndormir bien.')
PLANT = (b'Plant the seed', b'Plantar la semilla')
QUESTION = (b'Plant the seed?', b'\xbfPlantar la semilla?')
RETIRES = (b' retires', b' se retira')
FOR_GOOD = (b'with honour, for good.', b'con honores. No vuelve.')
STAGES = (
    (b'Two small\nleaves. Some\nday it will\nbud.', b'Dos hojitas.\nAlg\xfan d\xeda\ndar\xe1 una flor.'),
    (b'A bud! It will\nopen before\nlong.', b'\xa1Un bot\xf3n de\nflor! Pronto\nse abrir\xe1.'),
    (b'In flower!\nNext comes a\nseed.', b'\xa1En flor!\nLuego dar\xe1\nuna semilla.'),
    (b'An heir is\ninside. Plant\nit now, later\nor never.', b'Lleva dentro\na su sucesora.\nPl\xe1ntala si\nquieres.'),
)
NAMES = (
    (b'Baby', b'Beb\xe9'),
    (b'Child', b'Cr\xeda'),
    (b'Teen', b'Joven'),
    (b'Star', b'Estrella'),
    (b'Owl', b'B\xfaho'),
    (b'Wild one', b'Salvaje'),
)
HINTS = (
    (b'It comes out\nof the egg.', b'Sale del\nhuevo.'),
    (b'Give the baby\na few hours.', b'Dale unas\nhoras al beb\xe9.'),
    (b'Give the child\na day or so.', b'Dale un d\xeda a\nla cr\xeda.'),
    (b'Raise it on\nmeals, play\nand sleep.', b'Cr\xedala con\ncomida, juego\ny sue\xf1o.'),
    (b'Keep it up\nlate while it\nis young.', b'De joven, haz\nque se\ndesvele.'),
    (b'Left hungry\nor bored, it\ngoes its own\nway.', b'Con hambre o\nsin jugar,\ncrece a su\nmanera.'),
    (b'Clap many\nduets while it\nis young.', b'De joven, haz\nmuchos\nduetos con\nella.'),
    (b'Win at\nNumbers\nwhile it is\nyoung.', b'Mientras sea\njoven, gana en\nN\xfameros.'),
    (b'Win at Office\nwhile it is\nyoung.', b'Mientras sea\njoven, gana en\nOficina.'),
    (b'Let it sleep\nvery long\nwhile it is\nyoung.', b'De joven,\nd\xe9jala dormir\nmuch\xedsimo.'),
    (b'Shh! This one\nis a secret.', b'\xa1Shh! Es un\nsecreto.'),
)
ABOUT = (
    (b'All is new,\nand most of it\nis food.', b'Todo es\nnuevo, y casi\ntodo se come.'),
    (b'Asks why.\nThen asks\nagain.', b'Pregunta por\nqu\xe9. Y otra\nvez.'),
    (b'Its eyes hint\nat what it\nwill be.', b'Sus ojos dicen\nen qu\xe9 se\nconvertir\xe1.'),
    (b'Well loved,\nand it shows.', b'La quieren\nmucho, y se le\nnota.'),
    (b'Knows the\nmoon by its\nfirst name.', b'Se sabe todos\nlos chismes\nde la luna.'),
    (b'Combs its hair\nwith the wind.', b'Se peina con\nel viento.'),
    (b'Has a song\nfor every\nmeal.', b'Le canta a\ncada comida.'),
    (b'Counts sheep,\nand checks\nthe total.', b'Cuenta ovejas\ny revisa la\nsuma.'),
    (b'Calls a\nmeeting about\nlunch.', b'Convoca una\nreuni\xf3n para\ncomer.'),
    (b'Softer than\nits own\npillow.', b'M\xe1s suave que\nsu almohada.'),
    (b'Did it all, and\nshines for it.', b'Hizo de todo,\ny por eso\nbrilla.'),
)
LINES = (
    (b'Hold it close:\nthe sea is\nsnoring.', b'Ac\xe9rcala: se oye\nroncar al mar.'),
    (b'From a bird that\nflew off with a\nyawn.', b'De un p\xe1jaro que\nse llev\xf3 un\nbostezo.'),
    (b'It opens a door\nthat is only\nthere at night.', b'Abre una puerta\nque solo existe\nde noche.'),
    (b'In case the big\none ever goes\nout.', b'Por si alg\xfan d\xeda\nse apaga la\ngrande.'),
    (b'It crossed a\nwhole puddle\nwithout a map.', b'Cruz\xf3 todo un\ncharco sin mapa.'),
    (b'So this is where\nthey all go!', b'\xa1As\xed que aqu\xed\nterminan todos!'),
    (b'It dreams of\nbeing very, very\ntall.', b'Sue\xf1a con ser\nmuy, muy alta.'),
    (b'It asked for a\nlift. It likes the\nview.', b'Pidi\xf3 venir. Le\nencanta la\nvista.'),
    (b'It flies best on\na sigh.', b'Vuela mejor con\nun suspiro.'),
    (b'Knock first.\nSomebody lives\nhere.', b'Toca antes de\nentrar. Aqu\xed\nvive alguien.'),
    (b'Still warm, and\nit never runs\nout.', b'Sigue tibio, y\nnunca se acaba.'),
    (b'It set off on\nMonday to say\nhello.', b'Sali\xf3 el lunes\npara venir a\nsaludarte.'),
    (b'Full of one good\nsecret.', b'Est\xe1 inflado con\nun buen secreto.'),
    (b'It says: Wish\nyou were here.', b'Dice: Ojal\xe1\nestuvieras aqu\xed.'),
    (b'Four leaves. One\nis for you.', b'Cuatro hojas.\nUna es para ti.'),
    (b'A small winter.\nShake well.', b'Un invierno\npeque\xf1ito.\nAg\xedtese bien.'),
    (b'It only rings\nwhen nobody\nlistens.', b'Solo suena\ncuando nadie\nescucha.'),
    (b'It rains\nunderneath,\njust a little.', b'Debajo llueve,\npero poquito.'),
    (b'Tell it your\ntroubles. It\nfixes bugs.', b'Cu\xe9ntale tus\nproblemas. Sabe\nescuchar.'),
    (b'It always\npoints to dinner.', b'Siempre apunta\nhacia la cena.'),
    (b'Warm. Now and\nthen it hiccups.', b'Est\xe1 tibio. A\nveces le da hipo.'),
    (b'A year there\nlasts one nap.', b'All\xed un a\xf1o dura\nuna siesta.'),
    (b'Folded with\ncare. Colours\nnot included.', b'Bien doblado.\nColores no\nincluidos.'),
    (b'It keeps watch\nwhile you sleep.', b'Se queda\ndespierto para\nque t\xfa duermas.'),
)
