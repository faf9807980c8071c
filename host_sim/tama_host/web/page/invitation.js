// Shows the creature in a link, and asks before anything is done with it.

import { byId, setText } from "./dom.js";
import { storeOnce } from "./drafts.js";
import { onLink, READ_CHARACTERS } from "./links.js";
import { Previews } from "./previews.js";
import { refusal, startStudio, studio } from "./studio.js";
import { say } from "./words.js";

/** @typedef {import("./drafts.js").Draft} Draft */

const dialog = byId("invitation", HTMLDialogElement);
const previews = new Previews("invited");

/** @param {import("./wardrobe.js").Wardrobe} wardrobe @param {(draft: Draft) => void} edit */
export function listenForCreatures(wardrobe, edit) {
  onLink("creature", async (text) => {
    await startStudio();
    /** @type {Draft} */
    let draft;
    let file;
    try {
      draft = studio("from_link", text.slice(0, READ_CHARACTERS));
      file = studio("to_file", draft);
    } catch (error) {
      const why = refusal(error);
      return ask(
        false,
        () => say("badLink"),
        () => say(why),
      );
    }
    const { name } = draft;
    ask(
      true,
      () => (name ? say("meet", name) : say("meetIt")),
      () => say("wantIt"),
    );
    previews.show(draft.forms.baby, "baby");
    byId("accept").onclick = () => {
      storeOnce(draft);
      wardrobe.wear(file);
    };
    byId("alter").onclick = () => {
      dialog.close();
      edit(storeOnce(draft));
    };
  });
}

/** @param {boolean} whole @param {() => string} title @param {() => string} question */
function ask(whole, title, question) {
  for (const id of ["invited", "invitation-answers"]) byId(id).hidden = !whole;
  setText("invitation-title", title);
  setText("invitation-text", question);
  if (!dialog.open) dialog.showModal();
}
