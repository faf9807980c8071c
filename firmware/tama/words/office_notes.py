# Written by `tama art` from assets/words/office_notes.toml. Edit that file.
# fmt: off
POINTS = (b'points', b'puntos')
DUE = (b'Deadline', b'Entrega')
TODAY = (b'Today', b'Hoy')
DAY_OVER = (b'Home time!', b'\xa1A casa!')
ON_TIME = (b'On schedule. Uh-oh.', b'Va a tiempo. \xa1Ay, no!')
LATE = (b'Running late. Lovely!', b'Va con retraso. \xa1Bien!')
PLAN = (b'The plan', b'El plan')
DEVELOPERS = (b'Developers:', b'Equipo:')
NEEDED = (b'Keep points under', b'Que sumen menos de')
BOSS = (b'The boss', b'Qui\xe9n manda')
RESTART = (b'Start again?', b'\xbfVolver a empezar?')
RESTART_TEXT = (b'Slip out, and begin this\nproject afresh with a\nnew team.', b'Sal sin hacer ruido y\nempieza de cero con\notro equipo.')
HABITS = (
    (b'Mr. Snooze naps from\n13 to 15h, and misses\nhalf of the trouble you\ncause.', b'Don Siesta duerme de\n13 a 15h y solo ve la\nmitad de tus trucos.'),
    (b'Ms. Peek hovers over\nsomeone each hour.\nTricks there cause\ntwice the conflict.', b'Do\xf1a Lupa vigila a\nalguien cada hora. Ah\xed\ntus trucos causan el\ndoble de conflicto.'),
    (b'Mr. Crunch demands\noutput, orders\novertime and replaces\nanyone who leaves.', b'Don Prisas exige m\xe1s,\nimpone horas extra y\nreemplaza a quien se va.'),
)
LESSON_TITLES = (
    (b'Your mission', b'Tu misi\xf3n'),
    (b'Buttons', b'Botones'),
    (b'Energy', b'Energ\xeda'),
    (b'Productivity', b'Productividad'),
    (b'Conflict', b'Conflicto'),
    (b'The project', b'El proyecto'),
    (b'Impact', b'Impacto'),
    (b'Stress', b'Estr\xe9s'),
)
LESSONS = (
    (b'Make the project\nMISS its deadline\nwithout getting\nfired.', b'Logra que el\nproyecto llegue\nTARDE sin que\nte despidan.'),
    (b'walk, browse\nact: takes 1 hour\ngo back', b'caminar, elegir\nactuar: 1 hora\nvolver'),
    (b'The tricks you have left\ntoday. Desk and window\nare free.', b'Tus trucos de hoy. El\nescritorio y la ventana\nson gratis.'),
    (b"Empty: you're fired.\nWork at your desk, but\nnot too well.", b'Vac\xeda: te despiden. Usa\ntu escritorio, pero sin\nexagerar.'),
    (b'Full: the boss calls you\nin. Twice: fired. The\nwindow helps.', b'Lleno: un rega\xf1o. Otra\nvez: te despiden. La\nventana lo baja.'),
    (b'Keep the bar behind the\nmark, and the project\nwill be late.', b'Si la barra no alcanza\nla marca, hay retraso.\n\xa1Eso buscas!'),
    (b'Each trick wears out\nyour impact on that\nperson. Vary your\ntricks and targets.', b'Cada truco gasta tu\nimpacto en esa persona.\nCambia de truco y de\npersona.'),
    (b'Stress builds up and\nslows people down. Too\nmuch, and they hop out\nthe window.', b'El estr\xe9s se acumula y\nlos frena. Si es mucho,\nse escapan por la\nventana.'),
)
