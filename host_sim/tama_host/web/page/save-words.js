// The reasons why a save is refused. The firmware's decoder gives them in English.

import { word } from "./language.js";

/** @type {import("./language.js").Phrase[]} */
export const REASONS = [
  ["it does not start with a tama-save line", "no empieza con una línea tama-save"],
  ["its format number makes no sense", "su número de formato no tiene sentido"],
  ["its format number is damaged", "su número de formato está dañado"],
  ["it is larger than {0} bytes", "ocupa más de {0} bytes"],
  ["its checksum does not match", "su suma de verificación no coincide"],
  ["its content is not JSON", "su contenido no es JSON"],
  ["its field '{0}' makes no sense", "su campo '{0}' no tiene sentido"],
  ["it is not a whole zip with one save", "no es un zip completo con una sola mascota"],
  ["it cannot be read", "no se puede leer"],
];

/** In the page's language. Any other text stays as it is. @param {string} english */
export function reason(english) {
  for (const phrase of REASONS) {
    const match = english.match(`^${phrase[0].replace("{0}", "(.*)")}$`);
    if (match) return word(phrase, match[1]);
  }
  return english;
}
