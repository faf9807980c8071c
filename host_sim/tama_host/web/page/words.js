// All that the page says, in English and Spanish, but for the other *-words.js.

import { EDITOR_WORDS } from "./editor-words.js";
import { FRIENDS_WORDS } from "./friends-words.js";
import { language, word } from "./language.js";

/** @satisfies {Record<string, import("./language.js").Phrase>} */
export const WORDS = {
  // The device.
  reset: ["Reset", "Reiniciar"],
  feed: ["Feed", "Alimentar"],
  play: ["Play", "Jugar"],
  speed: ["Speed", "Acelerar"],
  back: ["back", "volver"],
  left: ["left", "izquierda"],
  choose: ["choose", "elegir"],
  right: ["right", "derecha"],
  space: ["Space", "Espacio"],
  helpCare: [
    "Feed it and play with it four times a day.",
    "Aliméntala y juega con ella 4 veces al día.",
  ],
  helpMenu: ["Hold Speed for the menu and the games.", "Mantén Acelerar para ver el menú."],
  helpSleep: [
    "It sleeps after 3 minutes of dark and quiet, and wakes after 10 seconds of light or noise.",
    "Se duerme en 3 min a oscuras y en silencio. Despierta con 10 s de luz o ruido.",
  ],
  hintLock: [
    "The buttons are locked. Hold Reset and Speed, let go, and tap Play.",
    "Botones bloqueados. Mantén Reiniciar y Acelerar, suelta y toca Jugar.",
  ],
  unlock: ["Unlock", "Desbloquear"],
  hintSitter: [
    "Time stands still while the sitter is in. Hold Play to come back.",
    "Con la niñera, el tiempo no pasa. Mantén Jugar para volver.",
  ],
  endSitter: ["I am back", "Ya volví"],
  hintDuet: [
    "Repeat its rhythm with Play or Clap. To clap with your own hands, switch on Mic.",
    "Repite su ritmo con Jugar o Aplaudir. Para aplaudir con tus manos, enciende Micrófono.",
  ],
  hintName: [
    "Pick each letter with the buttons. With a keyboard, type the name and press Enter.",
    "Elige cada letra con los botones. Con un teclado, escribe el nombre y presiona Enter.",
  ],
  openMenu: ["Open the menu", "Abrir el menú"],
  otherLanguage: ["Español", "English"],
  chosen: ["{0}, selected", "{0}, seleccionado"],
  coins: ["{0} coins", "{0} monedas"],
  purse: ["(you have {0} coins)", "(tienes {0} monedas)"],
  gauges: [
    "Health {0} of 3, happiness {1} of 3, energy {2} %.",
    "Salud {0} de 3, felicidad {1} de 3, energía {2} %.",
  ],
  screen: ["Screen: {0}.", "Pantalla: {0}."],
  noStart: [
    "The game could not start ({0}). Try a newer browser.",
    "El juego no pudo empezar ({0}). Prueba con un navegador más reciente.",
  ],
  crashed: [
    "The game stopped ({0}). Reload the page to go on.",
    "El juego se detuvo ({0}). Recarga la página para seguir.",
  ],

  // The room.
  room: ["The room", "La habitación"],
  light: ["Light", "Luz"],
  noise: ["Noise", "Ruido"],
  clap: ["Clap", "Aplaudir"],
  microphone: ["Mic", "Micrófono"],
  buzzer: ["Buzzer", "Sonido"],
  sensitivity: ["Nothing is recorded. Sensitivity:", "No se graba nada. Sensibilidad:"],
  microphoneRefused: [
    "The microphone was not allowed. Allow it in the browser's settings for this page, or use Noise and Clap.",
    "No hay permiso para usar el micrófono. Dáselo a esta página en los ajustes del navegador, o usa Ruido y Aplaudir.",
  ],
  noMicrophone: [
    "No microphone could be opened. Noise and Clap work without one.",
    "No se pudo abrir ningún micrófono. Ruido y Aplaudir funcionan sin él.",
  ],
  microphoneInsecure: [
    "The microphone needs an https:// address, or this page opened from disk. Noise and Clap work without it.",
    "El micrófono necesita una dirección https://, o abrir esta página desde el disco. Ruido y Aplaudir funcionan sin él.",
  ],
  microphoneLost: [
    "The microphone was unplugged or switched off.",
    "El micrófono se desconectó o se apagó.",
  ],

  // The tour.
  tour: ["See a month in a minute", "Mira un mes en un minuto"],
  endTour: ["Back to my pet", "Volver a mi mascota"],
  guest: ["This is a guest. Your pet is paused.", "Es una invitada. Tu mascota está en pausa."],
  day: ["Day {0}", "Día {0}"],
  tourHatch: ["A guest hatches.", "Nace una mascota invitada."],
  tourFeed: ["A meal gives it a heart.", "Una comida le da un corazón."],
  tourPlay: ["A game of ball gives it a smile.", "Jugar a la pelota le da una sonrisa."],
  tourChild: ["In eight hours, the baby is a child.", "En ocho horas, ya no es un bebé."],
  tourSleep: ["Lights out, and it sleeps.", "Se apaga la luz, y a dormir."],
  tourDream: ["It brings keepsakes from its dreams.", "De sus sueños trae tesoros."],
  tourShop: ["Visits earn coins, and coins buy hats.", "Las visitas dan monedas para la tienda."],
  tourAdult: [
    "Your care decides which of eight adults it becomes.",
    "Tus cuidados deciden cuál de ocho adultos será.",
  ],
  tourDays: ["Four visits a day, and the days go by.", "Cuatro visitas al día, y los días pasan."],
  tourBirthday: ["One week old. There is cake!", "¡Cumple una semana! Hay pastel."],
  tourRoom: ["Little by little, its room fills up.", "Poco a poco, su cuarto se llena."],
  tourFlower: ["The sprout on its head flowers.", "El brote de su cabeza florece."],
  tourToy: ["It plays with what you give it.", "Juega con lo que le regalas."],
  tourSeed: ["It bears a seed, with an heir inside.", "Da una semilla, con su sucesora dentro."],
  tourHabits: ["There is something new on most days.", "Casi cada día hay algo nuevo."],
  tourEnd: ["A month together. Now it is your turn!", "Un mes en compañía. ¡Ahora te toca a ti!"],

  // Keeping the pet.
  yourPet: ["Your pet", "Tu mascota"],
  kept: [
    "It lives in this browser, and time away does not kill it. But a browser can erase what it stores, so download a copy now and then.",
    "Vive en este navegador, y tu ausencia no la mata. Pero un navegador puede borrar lo que guarda, así que descarga una copia de vez en cuando.",
  ],
  mayErase: [
    "This browser has not promised to keep your pet. Safari, for one, erases it after seven days without a visit.",
    "Este navegador no promete conservar tu mascota. Safari, por ejemplo, la borra tras siete días sin visitas.",
  ],
  onDisk: [
    "Your pet may be tied to this file's name and folder, and stay behind if you change them.",
    "Tu mascota puede estar ligada al nombre y la carpeta de este archivo, y quedarse atrás si los cambias.",
  ],
  keepCopy: ["Download a copy now and then.", "Descarga una copia de vez en cuando."],
  keepHome: [
    "Put the page on your home screen, or download a copy.",
    "Pon la página en tu pantalla de inicio, o descarga una copia.",
  ],
  toHome: ["Home screen", "Pantalla de inicio"],
  understood: ["OK", "Entendido"],
  homeScreen: ["Put it on your home screen", "Ponla en tu pantalla de inicio"],
  homeCopy: [
    "Press Download, as an iPhone gives the app a new pet.",
    "Presiona Descargar, porque un iPhone le da a la app otra mascota.",
  ],
  homeAdd: [
    "In the browser's menu, or under Share, choose Add to Home Screen or Install.",
    "En el menú del navegador, o en Compartir, elige Agregar a inicio o Instalar.",
  ],
  homeLoad: [
    "Open it from there. If your pet has not come along, press Load a file.",
    "Ábrela desde allí. Si tu mascota no llegó, presiona Cargar un archivo.",
  ],
  update: [
    "There is a new version of this page. Your pet comes along.",
    "Hay una versión nueva de esta página. Tu mascota se conserva.",
  ],
  reload: ["Use it now", "Usarla ahora"],
  download: ["Download", "Descargar"],
  load: ["Load a file", "Cargar un archivo"],
  aside: ["Pets put aside", "Mascotas apartadas"],
  newPet: ["New pet", "Nueva mascota"],
  bringBack: ["Bring back", "Recuperar"],
  remove: ["Remove", "Eliminar"],
  aged: ["Age: {0}", "Edad: {0}"],
  lived: ["Lived {0}", "Vivió {0}"],
  unreadable: ["Unreadable data", "Datos ilegibles"],
  reallyRemove: [
    "Remove “{0}” for good? Only a downloaded copy could bring it back.",
    "¿Eliminar «{0}» para siempre? Solo podría volver con una copia descargada.",
  ],
  no: ["No", "No"],
  yes: ["Yes", "Sí"],
  removed: ["“{0}” was removed.", "Se eliminó «{0}»."],
  downloaded: ["Look for {0} in your downloads.", "Busca {0} en tus descargas."],
  noPetYet: ["There is no pet to download yet.", "Aún no hay mascota que descargar."],
  loaded: ["Loaded {0}.", "Se cargó {0}."],
  broughtBack: ["{0} is back.", "{0} volvió."],
  hatched: ["A new pet has hatched.", "Nació otra mascota."],
  putAside: [
    "The pet that was here is put aside, below.",
    "La mascota que estaba aquí quedó apartada, más abajo.",
  ],
  undressed: [
    "Its drawing is damaged or from a newer tama, so it came without it.",
    "Su dibujo está dañado o es de un tama más reciente, así que llegó sin él.",
  ],
  unstored: [
    "This browser could not store that change, so it lasts only until you close the page. Download any pet that you want to keep.",
    "El navegador no pudo guardar ese cambio, así que solo dura hasta que cierres la página. Descarga las mascotas que quieras conservar.",
  ],
  lost: [
    "What this browser had stored was damaged, so a new pet has started.",
    "Lo que este navegador guardaba estaba dañado, así que empezó otra mascota.",
  ],
  mended: [
    "Part of what this browser had stored was damaged. The pet here is the latest that could be read.",
    "Parte de lo que este navegador guardaba estaba dañado. Esta mascota es la última que se pudo leer.",
  ],
  seeDamage: ["See what was kept", "Ver lo que se conservó"],
  damaged: [
    "{0} is not a pet's save, or is damaged ({1}). Your pet is as it was.",
    "{0} no es una mascota guardada, o está dañado ({1}). Tu mascota sigue igual.",
  ],
  newer: [
    "{0} is from a newer tama, and needs a newer page. Your pet is as it was.",
    "{0} es de un tama más reciente y necesita una página más nueva. Tu mascota sigue igual.",
  ],
  elsewhere: [
    "Your pet is open in another tab or window. Close that one, and it comes here.",
    "Tu mascota está abierta en otra pestaña o ventana. Ciérrala y vendrá aquí.",
  ],
  blocked: [
    "This browser does not let the page save. You can play, but download your pet before you leave.",
    "Este navegador no deja que la página guarde. Puedes jugar, pero descarga tu mascota antes de irte.",
  ],
  full: [
    "This browser's storage is full, so your pet is not being saved. You can play, but download it before you leave.",
    "El almacenamiento del navegador está lleno y tu mascota no se está guardando. Puedes jugar, pero descárgala antes de irte.",
  ],

  // The board.
  board: ["Put it on a Pico", "Llévala a una Pico"],
  boardIntro: [
    "The same game runs on a Raspberry Pi Pico. Plug it in with a USB cable that carries data, as some only charge. Installing keeps the pet and the files that are on the board.",
    "El mismo juego funciona en una Raspberry Pi Pico. Conéctala con un cable USB de datos, porque algunos solo cargan. Al instalarlo se conservan la mascota y los archivos de la placa.",
  ],
  install: ["Install", "Instalar"],
  sendPet: ["Send my pet", "Enviar mi mascota"],
  fetchPet: ["Fetch its pet", "Traer su mascota"],
  goOn: ["Go on", "Continuar"],
  cancel: ["Cancel", "Cancelar"],
  noSerial: [
    "This page cannot reach a USB port from here.",
    "Desde aquí, esta página no puede usar un puerto USB.",
  ],
  takeAlong: [
    "To take your pet along, press Download here and Load a file there.",
    "Para llevar tu mascota, presiona Descargar aquí y Cargar un archivo allá.",
  ],
  newPico: ["A new Pico needs MicroPython first", "Una Pico nueva necesita MicroPython"],
  bootsel: [
    "Hold its BOOTSEL button while you plug it in. A drive called RPI-RP2 or RP2350 appears.",
    "Conéctala mientras mantienes su botón BOOTSEL. Aparece una unidad llamada RPI-RP2 o RP2350.",
  ],
  getUf2: ["Download the .uf2 file for your board:", "Descarga el archivo .uf2 de tu placa:"],
  copyUf2: ["Copy it to the drive, which goes away.", "Cópialo a la unidad, que desaparece."],
  thenInstall: [
    "Press Install, and pick the board from the list.",
    "Presiona Instalar y elige la placa en la lista.",
  ],
  wiring: ["Wire it", "Conéctala"],
  parts: [
    "You need a Pico, a USB data cable, a Nokia 5110 screen, four push buttons, light and sound modules, a breadboard and wires; if you like, a passive buzzer. Everything runs on 3V3, never 5 V.",
    "Necesitas una Pico, un cable USB de datos, una pantalla Nokia 5110, cuatro pulsadores, módulos de luz y de sonido, una protoboard y cables; si quieres, un zumbador pasivo. Todo va a 3V3, nunca a 5 V.",
  ],
  holeByHole: [
    "Build it hole by hole, in five steps. None has been tried with real parts.",
    "Constrúyela agujero por agujero, en cinco pasos. Ninguno se ha probado con piezas reales.",
  ],
  wiringPicture: [
    "Which pin of the Pico each part is wired to",
    "A qué pin de la Pico va cada pieza",
  ],

  ...EDITOR_WORDS,
  ...FRIENDS_WORDS,

  about: [
    "The Pico's own firmware, on MicroPython. Nothing leaves this page.",
    "El mismo firmware de la Pico, sobre MicroPython. Nada sale de esta página.",
  ],
  licences: ["Licences", "Licencias"],
};

/** @typedef {keyof typeof WORDS} Key */

/** @type {(key: Key, ...values: unknown[]) => string} */
export const say = (key, ...values) => word(WORDS[key], ...values);

/** Give index.html its words. A name that is not in the table throws. */
export function fillPage() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = say(/** @type {Key} */ (element.getAttribute("data-say")));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const key = /** @type {Key} */ (element.getAttribute("data-label"));
    element.setAttribute(element.matches("img") ? "alt" : "aria-label", say(key));
  }
}
