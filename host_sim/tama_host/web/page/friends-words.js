// What the page says of friends, in English and Spanish.

/** @satisfies {Record<string, import("./language.js").Phrase>} */
export const FRIENDS_WORDS = {
  friends: ["Friends", "Amigos"],
  theirCode: ["A friend's code or link", "El código o el enlace de alguien"],
  call: ["Call", "Llamar"],
  codeOf: ["{0}'s code is", "El código de {0} es"],
  callByLink: [
    "A friend can type it here or on a Pico. The link below also carries the name, and your drawing.",
    "Se puede marcar aquí o en una Pico. El enlace de abajo lleva también el nombre y tu dibujo.",
  ],
  callByText: [
    "A friend can type it here or on a Pico. The text below, pasted here, also carries the name and your drawing.",
    "Se puede marcar aquí o en una Pico. El texto de abajo, pegado aquí, lleva también el nombre y tu dibujo.",
  ],
  friendQr: ["The QR code of your pet's link", "El código QR del enlace de tu mascota"],
  nobodyThere: [
    "Nobody there. A code has eight signs: check each one.",
    "No hay nadie. Un código tiene ocho signos: revísalos uno por uno.",
  ],
  newerCode: [
    "That code is from a newer tama, and needs a newer page.",
    "Ese código es de un tama más reciente y necesita una página más nueva.",
  ],
  atTheDoor: ["{0} is at the door", "{0} llama a la puerta"],
  wantAVisit: [
    "Your pet stays as it is, and gets a visit.",
    "Tu mascota sigue igual, y recibe una visita.",
  ],
  letIn: ["Open the door", "Abrir la puerta"],
  ownCall: [
    "That is your own pet. Give this to a friend.",
    "Esa es tu propia mascota. Dale esto a otra persona.",
  ],
  nobodyHome: [
    "Only a living pet can have a visit. Start a new pet, and try again.",
    "Solo una mascota viva recibe visitas. Empieza con una nueva y vuelve a intentarlo.",
  ],
  notNow: [
    "Send the sitter home or unlock the keys, and try again.",
    "Despide a la niñera o desbloquea los botones, y vuelve a intentarlo.",
  ],
};
