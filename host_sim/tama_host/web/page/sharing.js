// A draft as a link with its QR code, as a file, and as a pack.

import { byId, conclude, setText } from "./dom.js";
import { download, plain } from "./download.js";
import { offerLink } from "./links.js";
import { studio } from "./studio.js";
import { say } from "./words.js";
import { zip } from "./zip.js";

const OUTCOME = "share-outcome";

/** Opens the dialog. @param {import("./drafts.js").Draft} draft It has no mistake. */
export function share(draft) {
  const fragment = studio("to_link", draft);
  const name = plain(draft.name) || "creature";
  const how = offerLink(fragment, {
    box: "link",
    qr: "creature-qr",
    copy: "copy",
    outcome: OUTCOME,
  });
  setText("how-to-share", () => say(how));
  byId("as-file").onclick = () => {
    download(`${name}.txt`, new TextEncoder().encode(`${fragment}\n`));
    conclude(OUTCOME, () => say("fileMade", `${name}.txt`));
  };
  byId("as-pack").onclick = () => {
    download(`${name}-pack.zip`, zip({ "art/bodies.txt": studio("to_pack", draft) }));
    conclude(OUTCOME, () => say("packMade", `${name}-pack.zip`));
  };
  byId("sharing", HTMLDialogElement).showModal();
}
