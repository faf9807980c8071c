// All that the page says, in English and Spanish, but for pet-words.js and board-words.js.

import { language, word } from "./language.js";

/** @satisfies {Record<string, import("./language.js").Phrase>} */
export const WORDS = {
  // The device.
  reset: ["Reset", "Reset"],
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
  helpSleep: ["It sleeps when the room is dark and quiet.", "Se duerme a oscuras y en silencio."],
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
  guest: ["This is a guest. Your pet is safe.", "Es una invitada. Tu mascota está a salvo."],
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
    "It lives in this browser. Time passes while the page is closed, but that never kills it. Download a copy to keep it safe, or to take it somewhere else.",
    "Vive en este navegador. El tiempo pasa con la página cerrada, pero eso nunca la mata. Descarga una copia para tenerla a salvo o llevarla a otro lugar.",
  ],
  download: ["Download", "Descargar"],
  load: ["Load a file", "Cargar un archivo"],
  aside: ["Pets put aside", "Mascotas apartadas"],
  bringBack: ["Bring back {0}", "Recuperar a {0}"],
  loaded: [
    "Loaded {0}. The pet that was here is put aside, below.",
    "Se cargó {0}. La mascota que estaba aquí quedó apartada, más abajo.",
  ],
  broughtBack: ["{0} is back.", "{0} volvió."],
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
    "The same game runs on a Raspberry Pi Pico. Installing keeps the pet and the files that are on the board.",
    "El mismo juego funciona en una Raspberry Pi Pico. Al instalarlo se conservan la mascota y los archivos de la placa.",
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
    "You need a Pico, a Nokia 5110 screen, four push buttons, light and sound modules, a breadboard and wires; if you like, a passive buzzer. Everything runs on 3V3, never 5 V.",
    "Necesitas una Pico, una pantalla Nokia 5110, cuatro pulsadores, módulos de luz y de sonido, una protoboard y cables; si quieres, un zumbador pasivo. Todo va a 3V3, nunca a 5 V.",
  ],
  wiringPicture: [
    "Which pin of the Pico each part is wired to",
    "A qué pin de la Pico va cada pieza (en inglés)",
  ],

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
