# Written by `tama art` from assets/words/office.toml. Edit that file.
# fmt: off
DAYS = (
    (b'Mon', b'Lun'),
    (b'Tue', b'Mar'),
    (b'Wed', b'Mi\xe9'),
    (b'Thu', b'Jue'),
    (b'Fri', b'Vie'),
)
PLACES = (
    (b'Door', b'Puerta'),
    (b'Status board', b'Pizarra'),
    (b'Plant', b'Planta'),
    (b'Window', b'Ventana'),
    (b'My desk', b'Mi escritorio'),
    (b'Coffee', b'Cafetera'),
    (b"Boss's desk", b'Direcci\xf3n'),
)
LIKES = (
    (b'naps', b'siestas'),
    (b'food', b'comer'),
    (b'parties', b'fiestas'),
    (b'money', b'dinero'),
    (b'gossip', b'chismes'),
    (b'calm', b'calma'),
)
STATS = (
    (b'Energy', b'Energ\xeda'),
    (b'Stress', b'Estr\xe9s'),
    (b'Impact', b'Impacto'),
    (b'Alignment', b'Alineamiento'),
)
OBSTACLES = (
    (b'No energy left', b'No te queda energ\xeda'),
    (b'Only from', b'Solo de'),
    (b'No more today', b'Basta por hoy'),
    (b'Nobody here', b'No hay nadie'),
    (b"There's no tomorrow", b'Hoy es el \xfaltimo d\xeda'),
    (b'Shh! Nap time', b'\xa1Shh! Est\xe1 dormido'),
)
UNTIL = (b'to', b'a')
WOULD_FIRE = (b"You'd be FIRED!", b'\xa1Te DESPEDIR\xcdAN!')
WOULD_CALL = (b"You'd be called in!", b'\xa1Te rega\xf1ar\xedan!')
WOULD_BACKFIRE = (b'It would backfire!', b'\xa1Saldr\xeda mal!')
EFFECT = (b'Effect', b'Efecto')
WEAK_SPOT = (b'Weak spot!', b'\xa1Punto d\xe9bil!')
OLD_TRICK = (b'Same old trick', b'Truco viejo')
MINUTES_OFF = (b'Minutes off', b'Minutos libres')
TOMORROW = (b'Next day energy', b'Energ\xeda de ma\xf1ana')
YOUR_ENERGY = (b'Your energy', b'Tu energ\xeda')
PRODUCTIVITY = (b'Productivity', b'Productividad')
CONFLICT = (b'Conflict', b'Conflicto')
LOOK_BUSY = (b"I'd better look busy\nat my desk.", b'Mejor vuelvo un rato\na mi escritorio.')
LIE_LOW = (b"Uh-oh. I'll lie low by\nthe window.", b'Uy. Mejor disimulo\njunto a la ventana.')
ACTIONS = (
    (b'Take a break', b'Un descanso'),
    (b'Heavy lunch', b'Gran almuerzo'),
    (b'Night out', b'Salir de fiesta'),
    (b'Job offer', b'Oferta de empleo'),
    (b'Start a rumour', b'Lanzar un rumor'),
    (b'Hurry up!', b'\xa1M\xe1s r\xe1pido!'),
    (b'Stay late', b'Horas extra'),
    (b'Work', b'Trabajar'),
    (b'Gaze outside', b'Mirar afuera'),
    (b'Have a coffee', b'Tomar un caf\xe9'),
    (b'Swap to decaf', b'Caf\xe9 sin cafe\xedna'),
    (b'Fool about', b'Hacer payasadas'),
    (b'Flatter', b'Adular'),
    (b'Ask for a speech', b'Pedir un discurso'),
)
PROMISES = (
    (b'They rest for 3 hours', b'No trabaja por 3 horas'),
    (b"They're sleepy all day", b'Le da sue\xf1o todo el d\xeda'),
    (b'Both tired tomorrow', b'Ambos cansados ma\xf1ana'),
    (b'They sour on the job', b'Se opone a la empresa'),
    (b'Sours the whole team', b'Desanima al equipo'),
    (b'A sprint, then stress', b'Corre y se estresa'),
    (b'+1h now, tired later', b'M\xe1s hoy, menos ma\xf1ana'),
    (b'Keeps your job, but\nhelps the project', b'Cuidas tu empleo,\npero todo avanza'),
    (b'Tempers cool down', b'Se calman los \xe1nimos'),
    (b'Two more tricks today', b'Dos trucos m\xe1s hoy'),
    (b'Everyone gets drowsy', b'A todos les da sue\xf1o'),
    (b'All stop for an hour', b'Todos paran una hora'),
    (b'The boss trusts you', b'Ya no te vigilan'),
    (b'Stresses everyone', b'Estresa a todos'),
)
REPLIES = (
    (b'Well, it IS still\ncompiling...', b'Bueno, a\xfan est\xe1\ncompilando...'),
    (b'Just one cat video. Or\nforty.', b'Un video de gatos. O\ncuarenta.'),
    (b'A third dessert? If\nyou insist.', b'\xbfUn tercer postre? Si\ninsistes.'),
    (b'I am now 80% lasagne.', b'Ya soy 80% lasa\xf1a.'),
    (b'Karaoke? Just one\nsong, then.', b'\xbfKaraoke? Bueno,\nsolo una canci\xf3n.'),
    (b'Home by ten. Ten a.m.,\nright?', b'A las diez en casa. De\nla ma\xf1ana.'),
    (b'They pay HOW much?\nIn money?', b'\xbfPagan CU\xc1NTO? \xbfEn\ndinero?'),
    (b'Chairs with all five\nwheels? Wow.', b'\xbfSillas con todas las\nruedas? Guau.'),
    (b'Outsourced? To a\nparrot?!', b'\xbfNos cambian por un\nloro?'),
    (b"So THAT's why they\nmeasured my desk.", b'\xa1Por ESO midieron mi\nescritorio!'),
    (b'Typing with my elbows\ntoo!', b'\xa1Ya tecleo hasta con\nlos codos!'),
    (b'Due yesterday? Which\nyesterday?', b'\xbfPara ayer? \xbfQu\xe9\nayer?'),
    (b'Tell my cactus I love\nit.', b'Dile a mi cactus que lo\nquiero.'),
    (b'Who needs a bed? I\nhave a keyboard.', b'\xbfCama? Ya tengo un\nteclado.'),
    (b'Oops. I fixed a bug by\naccident.', b'Uy. Arregl\xe9 un error\nsin querer.'),
    (b'Tap tap tap. Very\nprofessional.', b'Tac, tac, tac. Muy\nprofesional.'),
    (b'That cloud has no\ndeadlines.', b'Esa nube no tiene\nplazos.'),
    (b'Good morning,\ncolleague pigeon.', b'Buenos d\xedas, colega\npaloma.'),
    (b'I can hear colours\nnow!', b'\xa1Ahora oigo los\ncolores!'),
    (b'Tastes of printer.\nPerfect.', b'Sabe a impresora.\nPerfecto.'),
    (b'Nobody will notice a\nthing. Heh.', b'Nadie va a notar nada.\nJe, je.'),
    (b'One pot of warm\nbrown nothing.', b'Una jarra de agua con\ncolor.'),
    (b'I name this fern Head\nof Sales!', b'\xa1Nombro al helecho\njefe de ventas!'),
    (b'And now: the tango,\nwith a fern!', b'Y ahora: \xa1un tango con\nel helecho!'),
    (b'A genius? Me? Do go\non.', b'\xbfBrillante, yo? Sigue,\nsigue.'),
    (b'Yes, I did invent the\nmeeting.', b'S\xed, yo invent\xe9 las\nreuniones.'),
    (b"We're a family! Of\nreplaceable people.", b'\xa1Somos una familia! De\nreemplazables.'),
    (b"Chin up! You're all\nreplaceable!", b'\xa1\xc1nimo! \xa1Nadie es\nimprescindible!'),
)
NEWS = (
    (b'You AGAIN? Leave me\nalone!', b'\xbfOTRA vez t\xfa?\n\xa1D\xe9jame en paz!'),
    (b'I have my eye on you\nnow.', b'Te voy a estar\nvigilando.'),
    (b"That's it. I quit! I'll\nkeep bees.", b'\xa1Basta, renuncio!\nCriar\xe9 abejas.'),
    (b'Ground floor!\nFreedom! Wheee!', b'\xa1Planta baja!\n\xa1Libertad! \xa1Yupi!'),
    (b'Reminder: you are all\nreplaceable!', b'Aviso: \xa1aqu\xed nadie es\nimprescindible!'),
    (b"We're behind!\nEveryone stays late!", b'\xa1Hay retraso! \xa1Nadie\nse va a casa!'),
    (b"Hi, I'm new! Why is\nthis chair warm?", b'\xa1Hola! Esta silla a\xfan\nest\xe1 tibia...'),
    (b'My office. NOW. Last\nwarning!', b'A mi oficina. YA.\n\xa1\xdaltimo aviso!'),
)
