// What the editor says. words.js takes in EDITOR_WORDS.

/** @typedef {Record<string, import("./language.js").Phrase>} Phrases */

/** @satisfies {Phrases} */
export const EDITOR_WORDS = {
  drawYourOwn: ["Draw your own pet", "Dibuja tu mascota"],
  closeDialog: ["Close", "Cerrar"],
  cells: [
    "The grid. Arrows move, Space draws, and Shift with an arrow draws a line.",
    "La cuadrícula. Las flechas mueven, Espacio dibuja y Mayús con una flecha traza una línea.",
  ],
  darkCell: ["Column {0}, row {1}: dark", "Columna {0}, fila {1}: oscura"],
  lightCell: ["Column {0}, row {1}: light", "Columna {0}, fila {1}: clara"],
  leftEye: ["Left eye. Arrows move it.", "Ojo izquierdo. Las flechas lo mueven."],
  rightEye: ["Right eye. Arrows move it.", "Ojo derecho. Las flechas lo mueven."],
  mouth: ["Mouth. Arrows move it.", "Boca. Las flechas la mueven."],
  crown: ["The place for hats. Arrows move it.", "El lugar del sombrero. Las flechas lo mueven."],
  tools: ["Tools", "Herramientas"],
  pencil: ["Pencil", "Lápiz"],
  eraser: ["Eraser", "Goma"],
  fill: ["Fill", "Rellenar"],
  mirror: ["Mirror", "Espejo"],
  undo: ["Undo", "Deshacer"],
  happy: ["Happy", "Feliz"],
  hungry: ["Hungry", "Con hambre"],
  atNight: ["At night", "De noche"],
  inAHat: ["In a hat", "Con gorro"],
  alive: [
    "It is alive! Draw more, drag the eyes and mouth, or press Use it.",
    "¡Cobró vida! Dibuja más, arrastra los ojos y la boca, o presiona Usarla.",
  ],
  closeGap: ["Close it", "Cerrarlo"],
  creatureName: ["Name of the drawing", "Nombre del dibujo"],
  use: ["Use it", "Usarla"],
  share: ["Share", "Compartir"],
  draftUnstored: [
    "This browser cannot store your drawing. To keep it, press Share and download it.",
    "El navegador no puede guardar tu dibujo. Para conservarlo, presiona Compartir y descárgalo.",
  ],

  morePictures: ["Draw more pictures, if you like", "Haz más dibujos, si quieres"],
  oneIsEnough: [
    "One drawing is enough. A form that you do not draw looks like the one before it.",
    "Con un dibujo basta. Cada etapa que no dibujes se ve como la anterior.",
  ],
  form: ["Form", "Etapa"],
  resting: ["At rest", "En reposo"],
  cheering: ["Cheering", "Celebrando"],
  noSprout: ["No sprout", "Sin brote"],
  ownFace: ["I draw the face myself", "Yo dibujo la cara"],
  forgetPicture: ["Remove this picture", "Quitar este dibujo"],

  toStarts: [
    "Start from another pet, a file or a link",
    "Empezar con otra mascota, archivo o enlace",
  ],
  myDrawings: ["My drawings", "Mis dibujos"],
  noName: ["No name", "Sin nombre"],
  discard: ["Delete the open drawing", "Borrar el dibujo abierto"],
  reallyDiscard: ["Delete “{0}” for good?", "¿Borrar «{0}» para siempre?"],
  startFrom: ["Start a new drawing from", "Empieza otro dibujo desde"],
  blank: ["Blank", "En blanco"],
  openDrawing: ["Open a file", "Abrir un archivo"],
  orDrop: [
    "A PNG, a pack's zip or a shared creature. You can also drop it on the grid.",
    "Un PNG, el zip de un paquete o una criatura compartida. También puedes soltarlo en la cuadrícula.",
  ],
  paste: ["Paste a friend's link or text", "Pega el enlace o el texto que te enviaron"],
  notALink: ["That is not a tama link.", "Eso no es un enlace de tama."],
  fileTooLarge: ["This file is too large.", "Este archivo es demasiado grande."],
  fileUnreadable: [
    "This file is damaged, or is not a picture, a pack or a creature.",
    "Este archivo está dañado, o no es una imagen, un paquete ni una criatura.",
  ],
  nothingDrawn: ["This picture has no dark lines.", "Esta imagen no tiene líneas oscuras."],
  noBody: [
    "No creature could be read from this file ({0}).",
    "No se pudo leer ninguna criatura de este archivo ({0}).",
  ],

  dressed: ["Your pet has its new look. Feed it!", "Tu mascota estrena aspecto. ¡Dale de comer!"],
  lookUndone: ["Your pet looks as it did before.", "Tu mascota se ve como antes."],
  takenOff: ["Your pet has its own body again.", "Tu mascota vuelve a tener su propio cuerpo."],
  undoLook: ["Undo my pet's new look", "Deshacer el nuevo aspecto de mi mascota"],
  takeOff: ["Take the drawing off my pet", "Quitarle el dibujo a mi mascota"],

  shareIt: ["Share your creature", "Comparte tu criatura"],
  byLink: [
    "A friend can scan this code or open the link. The drawing is inside the link, and no server sees it.",
    "Pueden escanear este código o abrir el enlace. El dibujo va dentro del enlace, y ningún servidor lo ve.",
  ],
  byText: [
    "Send this text or the file. Your friend presses Draw your own pet, and pastes or opens it there.",
    "Envía este texto o el archivo. Quien lo reciba presiona Dibuja tu mascota, y lo pega o lo abre allí.",
  ],
  byFile: [
    "So many pictures do not fit in a link, so send the file. Your friend presses Draw your own pet, and opens it there.",
    "Tantos dibujos no caben en un enlace, así que envía el archivo. Quien lo reciba presiona Dibuja tu mascota y lo abre allí.",
  ],
  creatureQr: ["The link as a QR code", "El enlace como código QR"],
  copyLink: ["Copy the link", "Copiar el enlace"],
  copyText: ["Copy the text", "Copiar el texto"],
  copied: ["Copied.", "Copiado."],
  copyYourself: ["It is selected: now copy it.", "Ya está seleccionado: ahora cópialo."],
  asFile: ["Download a file", "Descargar un archivo"],
  asPack: ["Download a pack", "Descargar un paquete"],
  fileMade: ["Downloaded {0}.", "Se descargó {0}."],
  packMade: [
    "Downloaded. Play it with: tama run --pack {0}",
    "Descargado. Úsalo con: tama run --pack {0}",
  ],

  meet: ["Meet {0}", "Te presentamos a {0}"],
  meetIt: ["Somebody drew this", "Alguien dibujó esto"],
  wantIt: [
    "Do you want your pet to look like this? It keeps its name, its age and its things, and you can undo it.",
    "¿Quieres que tu mascota se vea así? Conserva su nombre, su edad y sus cosas, y puedes deshacerlo.",
  ],
  alter: ["Open in the editor", "Abrir en el editor"],
  noThanks: ["No, thanks", "No, gracias"],
  badLink: ["This link does not open", "Este enlace no se abre"],
  creatureDamaged: [
    "A part of it is missing or damaged. Ask for it again. Nothing here has changed.",
    "Le falta una parte o está dañado. Pídelo otra vez. Aquí no cambió nada.",
  ],
  creatureNewer: [
    "It is from a newer tama, and needs a newer page. Nothing here has changed.",
    "Es de un tama más reciente y necesita una página más nueva. Aquí no cambió nada.",
  ],
};

/** By the keys of `mistake` in portable/drafts.py. @type {Phrases} */
export const MISTAKES = {
  empty: ["Draw a body all the way around the face.", "Dibuja un cuerpo alrededor de la cara."],
  open: [
    "Keep going, until the line goes all the way around the face.",
    "Sigue hasta que la línea rodee toda la cara.",
  ],
  gap: [
    "The line has a hole, at the red squares.",
    "La línea tiene un hueco, en los cuadros rojos.",
  ],
  outside: [
    "The face has fallen out! Drag the red marks inside the body.",
    "¡La cara se salió! Arrastra las marcas rojas dentro del cuerpo.",
  ],
  face: [
    "Put the eyes side by side, and the mouth below them.",
    "Pon los ojos uno al lado del otro, y la boca debajo.",
  ],
  crown: ["Drag the hat's mark above the eyes.", "Arrastra la marca del sombrero sobre los ojos."],
  tall: [
    "It is too tall to wear a hat. Erase the red squares.",
    "No le cabe un sombrero de tan alta. Borra los cuadros rojos.",
  ],
};

/** As the game's album has them. @type {Phrases} */
export const FORM_NAMES = {
  baby: ["Baby", "Bebé"],
  child: ["Child", "Cría"],
  teen: ["Teen", "Joven"],
  star: ["Star", "Estrella"],
  owl: ["Owl", "Búho"],
  wild: ["Wild one", "Salvaje"],
  bard: ["Bard", "Juglar"],
  sage: ["Sage", "Sabia"],
  chief: ["Chief", "Jefa"],
  cloud: ["Cloud", "Nube"],
  comet: ["Comet", "Cometa"],
};
