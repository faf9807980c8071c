// What is said of the pet, by its state and its event lines. {0} is its name.

/** @typedef {Record<string, import("./language.js").Phrase>} Phrases */

/** @type {Phrases} */
export const STATES = {
  awake: ["{0} is awake.", "Tu mascota {0} está despierta."],
  asleep: ["{0} is asleep.", "{0} duerme."],
  bored: ["{0} is bored.", "{0} se aburre."],
  hungry: ["{0} is hungry.", "{0} tiene hambre."],
  starving: ["{0} is on its last heart. Feed it!", "A {0} le queda un corazón. ¡Dale de comer!"],
  frail: [
    "{0} is on its last heart, but has only just eaten.",
    "A {0} le queda un corazón, pero acaba de comer.",
  ],
  sitter: ["The sitter is with {0}.", "La niñera cuida a {0}."],
  dead: ["{0} has died. Reset brings a new pet.", "{0} murió. Reiniciar trae otra mascota."],
};

/**
 * By the event, or by the event and its `cause`, `button`, `on` or `granted`. Others go untold.
 * @type {Phrases}
 */
export const EVENTS = {
  away: ["{0} missed you.", "{0} te extrañó."],
  fed: ["{0} had a meal.", "{0} comió."],
  played: ["{0} played ball.", "{0} jugó a la pelota."],
  "refused feed": ["{0} has only just eaten.", "{0} acaba de comer."],
  "refused play": ["{0} has only just played.", "{0} acaba de jugar."],
  slept: ["{0} fell asleep.", "{0} se durmió."],
  woke: ["{0} woke up.", "{0} se despertó."],
  "woke sound": ["The noise woke {0}, who is cross.", "El ruido despertó a {0}, y se enojó."],
  speed: ["A day now lasts {1} h.", "Ahora un día dura {1} h."],
  "sitter false": ["The sitter went home.", "La niñera se fue."],
  grew: ["{0} grew!", "¡{0} creció!"],
  found: ["{0} dreamt of a keepsake.", "{0} soñó con un tesoro."],
  bought: ["{0} has a present.", "{0} tiene un regalo."],
  treat: ["{0} had a treat.", "{0} se dio un gusto."],
  wish: ["{0} has a wish.", "{0} tiene un deseo."],
  "wish true": ["{0}'s wish came true.", "Se cumplió el deseo de {0}."],
  friend: ["{1} has come to see {0}.", "{1} vino a ver a {0}."],
  birthday: ["{0} is {1} days old!", "¡{0} cumple {1} días!"],
  sprout: ["{0}'s sprout has grown.", "El brote de {0} creció."],
  planted: ["{0} retired with honour.", "{0} se retiró con honores."],
  reset: ["{0} has hatched!", "¡Nació {0}!"],
  returned: ["{0} is back.", "{0} volvió."],
};

/**
 * A pack's screen goes by its own name.
 * @type {Phrases}
 */
export const SCREENS = {
  pet: ["Pet", "Mascota"],
  menu: ["Menu", "Menú"],
  away: ["While you were away", "Mientras no estabas"],
  notice: ["Notice", "Aviso"],
  status: ["Status", "Estado"],
  numbers: ["Numbers", "Números"],
  office: ["Office", "Oficina"],
  duet: ["Duet", "Dueto"],
  album: ["Album", "Álbum"],
  shop: ["Shop", "Tienda"],
  friends: ["Friends", "Amigos"],
  settings: ["Settings", "Ajustes"],
  sitter: ["Sitter", "Niñera"],
  lock: ["Key lock", "Bloquear botones"],
  cells: ["Cells", "Pilas"],
  name: ["Name", "Nombre"],
  memorial: ["Memorial", "Homenaje"],
  wiring: ["Wiring check", "Probar cableado"],
};
