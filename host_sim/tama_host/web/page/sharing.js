// A draft as a link with its QR code, as a file, and as a pack.

import { byId, conclude, setText } from "./dom.js";
import { download, plain } from "./download.js";
import { hasAddress, linkTo } from "./links.js";
import { drawQr } from "./qr.js";
import { studio } from "./studio.js";
import { say } from "./words.js";
import { zip } from "./zip.js";

const LINK_LIMIT = 600; // characters; the QR code of a longer one is hard to scan
const OUTCOME = "share-outcome";

/** Opens the dialog. @param {import("./drafts.js").Draft} draft It has no mistake. */
export function share(draft) {
  const fragment = studio("to_link", draft);
  const link = linkTo(fragment);
  const fits = link.length < LINK_LIMIT;
  const name = plain(draft.name) || "creature";
  const box = byId("link", HTMLInputElement);
  box.value = fits ? link : "";
  box.hidden = byId("copy").hidden = !fits;
  byId("creature-qr").hidden = !(fits && hasAddress);
  if (fits && hasAddress) drawQr(byId("creature-qr", HTMLCanvasElement), link);
  setText("how-to-share", () => say(fits ? (hasAddress ? "byLink" : "byText") : "byFile"));
  setText("copy", () => say(hasAddress ? "copyLink" : "copyText"));
  setText(OUTCOME, () => "");

  byId("copy").onclick = async () => {
    box.select();
    try {
      await navigator.clipboard.writeText(link);
      conclude(OUTCOME, () => say("copied"));
    } catch {
      conclude(OUTCOME, () => say("copyYourself")); // plain http has no clipboard
    }
  };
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
