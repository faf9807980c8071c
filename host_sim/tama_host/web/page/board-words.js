// What is said while the page talks to a Pico, by board.js's codes. {0} is the code's detail.

/**
 * @template {string} Key
 * @typedef {Record<Key, import("./language.js").Phrase>} Phrases
 */

/** @type {import("./language.js").Phrase} */
const OWN_TAB = [
  "Open the page in a tab of its own, by an https:// address or as a file on your computer. If it is, allow serial ports in the browser's settings, or ask whoever manages it.",
  "Abre la página en su propia pestaña, con una dirección https:// o como archivo en tu equipo. Si ya es así, permite los puertos serie en los ajustes del navegador, o pídeselo a quien lo administra.",
];

/** @type {Phrases<Exclude<ReturnType<typeof import("./board.js").obstacle>, "">>} */
export const WAYS_ROUND = {
  browser: [
    "This browser has no Web Serial. Open the page in one that has, such as Chrome or Edge on a computer or a Chromebook.",
    "Este navegador no tiene Web Serial. Abre la página en uno que sí, como Chrome o Edge en una computadora o un Chromebook.",
  ],
  insecure: [
    "Open it by an https:// address, or download the .html file and open that.",
    "Ábrela con una dirección https://, o descarga el archivo .html y ábrelo.",
  ],
  forbidden: OWN_TAB,
};

/** @type {Phrases<import("./board.js").Stage | "stopping">} */
export const STAGES = {
  connecting: ["Connecting…", "Conectando…"],
  looking: ["Looking at the board…", "Revisando la placa…"],
  copying: ["Copying. Leave the cable in.", "Copiando. No desconectes el cable."],
  starting: ["Starting the game…", "Iniciando el juego…"],
  stopping: ["Stopping…", "Deteniendo…"],
};

/** @type {Phrases<import("./board.js").Question>} */
export const QUESTIONS = {
  hiding: [
    "{0} on the board would keep the game from starting. Go on to rename it, with my_ in front.",
    "En la placa, {0} impediría iniciar el juego. Continúa para ponerle my_ delante del nombre.",
  ],
  edited: [
    "These files on the board are not as tama wrote them, and will be replaced: {0}. A copy has just been downloaded. Go on once you have it.",
    "Estos archivos de la placa no están como los escribió tama y serán reemplazados: {0}. Se acaba de descargar una copia. Continúa cuando la tengas.",
  ],
  pack: [
    "The board has a pack that this page cannot carry over (tama flash can). It has just been downloaded as pack.zip. Once you have it, go on to replace it.",
    "La placa tiene un paquete que esta página no puede conservar (tama flash sí). Se acaba de descargar como pack.zip. Cuando lo tengas, continúa para reemplazarlo.",
  ],
  pet: [
    "The board's pet cannot be kept in this page, so it has just been downloaded ({0}). Go on once you have it.",
    "La mascota de la placa no se puede guardar en esta página, así que se acaba de descargar ({0}). Continúa cuando la tengas.",
  ],
  creature: [
    "The Pico's pet wears another drawing, which has just been downloaded as creature.bin. Go on to give it yours, or cancel to leave it its own.",
    "La mascota de la Pico lleva otro dibujo, que se acaba de descargar como creature.bin. Continúa para ponerle el tuyo, o cancela para dejarle el suyo.",
  ],
  boot: [
    "boot.py on the board fails or is slow, and the game starts only after it. Go on to rename it my_boot.py, or cancel to leave it.",
    "El boot.py de la placa falla o es lento, y el juego solo empieza después. Continúa para llamarlo my_boot.py, o cancela para dejarlo así.",
  ],
};

/** @type {Phrases<import("./board.js").Note>} */
export const NOTES = {
  renamed: [
    "Your file was renamed on the board: {0}",
    "Tu archivo cambió de nombre en la placa: {0}",
  ],
  "stand-in": [
    "{0} replaces one of MicroPython's modules. If the game fails, rename it in Thonny.",
    "{0} reemplaza un módulo de MicroPython. Si el juego falla, cámbiale el nombre con Thonny.",
  ],
  clock: [
    "The clock chip was set to this computer's time.",
    "El chip de reloj quedó con la hora de este equipo.",
  ],
  "no-clock": [
    "The clock chip did not take the time. Check that it is a DS3231.",
    "El chip de reloj no aceptó la hora. Comprueba que sea un DS3231.",
  ],
  installed: [
    "The game is running on the Pico. You can send it your pet now.",
    "El juego ya funciona en la Pico. Ahora puedes enviarle tu mascota.",
  ],
  shelved: [
    "{0}, who was on the board, is among the pets put aside.",
    "{0}, que estaba en la placa, quedó entre las mascotas apartadas.",
  ],
  sent: ["{0} is on the Pico now.", "{0} ya está en la Pico."],
  "no-game": [
    "{0} is on the Pico, but the game is not: press Install.",
    "{0} está en la Pico, pero falta el juego: presiona Instalar.",
  ],
  dressed: ["The Pico has your drawing now.", "La Pico ya tiene tu dibujo."],
  undressed: [
    "Its drawing is damaged or from a newer tama, so it came without it.",
    "Su dibujo está dañado o es de un tama más reciente, así que llegó sin él.",
  ],
  older: [
    "The latest save was damaged, so this is the one before.",
    "Lo último que se guardó estaba dañado, así que esta es la copia anterior.",
  ],
  fetched: ["{0} is here now.", "{0} ya está aquí."],
};

/** @type {Phrases<import("./trouble.js").Code>} */
export const TROUBLES = {
  "no-port": [
    "No Pico was chosen. If none was listed, use a cable that carries data, and see the steps below.",
    "No se eligió ninguna Pico. Si no aparecía, usa un cable de datos y revisa los pasos de abajo.",
  ],
  cancelled: ["Nothing was changed.", "No se cambió nada."],
  stopped: [
    "The install was stopped, so the game may not start. Its pet is as it was. Press Install to carry on.",
    "La instalación se detuvo, así que quizá el juego no empiece. Su mascota sigue igual. Presiona Instalar para continuar.",
  ],
  unstored: [
    "The board's pet is playing here, but this browser could not store it. It is still on the board.",
    "La mascota de la placa está jugando aquí, pero el navegador no pudo guardarla. Sigue en la placa.",
  ],
  forbidden: OWN_TAB,
  busy: [
    "The port would not open. Close Thonny, or another tab that uses it. On Linux, run this, then log out and in:\nsudo usermod -aG dialout $USER",
    "El puerto no se abrió. Cierra Thonny u otra pestaña que lo use. En Linux, ejecuta esto y vuelve a iniciar sesión:\nsudo usermod -aG dialout $USER",
  ],
  "no-prompt": [
    "The board does not answer as MicroPython. Plug it in again with the pet's Reset button held. If it runs something else, follow the steps below.",
    "La placa no responde como MicroPython. Vuelve a conectarla mientras mantienes el botón Reiniciar de la mascota. Si tiene otro programa, sigue los pasos de abajo.",
  ],
  locked: [
    "boot.py on the board never ends and ignores Ctrl-C. Only erasing helps, and every file is lost: with BOOTSEL held, copy Raspberry Pi's flash_nuke.uf2 to it, and then MicroPython.",
    "El boot.py de la placa nunca termina e ignora Ctrl-C. Solo queda borrarla, y se pierden todos sus archivos: con BOOTSEL presionado, cópiale flash_nuke.uf2, de Raspberry Pi, y luego MicroPython.",
  ],
  "not-micropython": [
    "The board runs {0}. Put MicroPython on it, by the steps below.",
    "La placa tiene {0}. Ponle MicroPython con los pasos de abajo.",
  ],
  "too-old": [
    "MicroPython {0} is too old: 1.25 or later is needed. Follow the steps below; your files stay.",
    "MicroPython {0} es muy antiguo: hace falta 1.25 o posterior. Sigue los pasos de abajo; tus archivos se conservan.",
  ],
  "too-new": [
    "MicroPython {0} cannot run this page's game. Put 1.27 on the board, by the steps below.",
    "MicroPython {0} no puede ejecutar el juego de esta página. Ponle 1.27 con los pasos de abajo.",
  ],
  "not-pico": [
    "That is not a Pico but {0}. Choose the Pico.",
    "Eso no es una Pico, sino {0}. Elige la Pico.",
  ],
  "too-full": [
    "Free {0} KB on the board (Thonny removes files), and try again.",
    "Libera {0} KB en la placa (Thonny borra archivos) y vuelve a intentarlo.",
  ],
  full: [
    "The board's flash is full. Remove some of your files with Thonny.",
    "La memoria de la placa está llena. Borra algunos de tus archivos con Thonny.",
  ],
  garbled: [
    "A file was damaged on the way, so it replaced nothing. Try another cable.",
    "Un archivo se dañó en el camino, así que no reemplazó nada. Prueba con otro cable.",
  ],
  lost: [
    "Contact was lost. Check the cable and press the button again: an install carries on where it stopped.",
    "Se perdió la conexión. Revisa el cable y vuelve a presionar el botón: la instalación sigue donde quedó.",
  ],
  "no-start": [
    "The game did not start ({0}). Plug the board in again; tama doctor tells more.",
    "El juego no empezó ({0}). Vuelve a conectar la placa; tama doctor da más detalles.",
  ],
  "no-pet": ["The board has no pet yet.", "La placa aún no tiene mascota."],
  damaged: [
    "The board's save is damaged ({0}).",
    "La mascota guardada en la placa está dañada ({0}).",
  ],
  newer: [
    "The board's pet is from a newer tama, and needs a newer page.",
    "La mascota de la placa es de un tama más reciente y necesita una página más nueva.",
  ],
  "no-pet-here": [
    "This tab has no pet to move. If it is open in another tab, use that one.",
    "Esta pestaña no tiene mascota. Si está abierta en otra, usa esa.",
  ],
  failed: [
    "Something unforeseen happened ({0}). Plug the board in again, and retry.",
    "Pasó algo imprevisto ({0}). Vuelve a conectar la placa e inténtalo de nuevo.",
  ],
};
