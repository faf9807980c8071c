// A lasting home for the pet: persistent storage, the home screen, and the site's service worker.

import { byId, setText } from "./dom.js";
import { recall, remember } from "./memory.js";
import { say } from "./words.js";

const UNANSWERED_MS = 15_000; // Firefox puts the question to its user, who may ignore it

const isSite = Boolean(document.querySelector("link[rel=manifest]"));
const installable = isSite && isSecureContext && !matchMedia("(display-mode: standalone)").matches;
const onDisk = location.protocol === "file:";
let asked = false;

export function openHome() {
  byId("home-screen").hidden = byId("risk-home").hidden = !installable;
  byId("on-disk").hidden = !onDisk;
  /** @type {{prompt(): void} | undefined} Chromium's offer to install the page. */
  let offer;
  addEventListener("beforeinstallprompt", (event) => {
    offer = /** @type {any} */ (event);
  });
  byId("risk").addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    byId("risk").hidden = true;
    if (target.id === "risk-download") byId("download").click();
    if (target.id !== "risk-home") return;
    byId("home-screen", HTMLDetailsElement).open = true;
    byId("home-screen").scrollIntoView({ block: "center" });
    offer?.prompt();
  });
  if (isSite && navigator.serviceWorker) workOffline(navigator.serviceWorker);
}

/** Call when the pet is cared for. If the browser will not promise to keep it, say so once. */
export async function askToPersist() {
  if (asked) return;
  asked = true;
  const granted = await Promise.race([
    navigator.storage?.persist?.().catch(() => false),
    new Promise((done) => setTimeout(done, UNANSWERED_MS)),
  ]);
  if ((granted && !onDisk) || recall("warned")) return;
  remember("warned", true);
  byId("risk").hidden = false;
  setText("risk-text", () =>
    [
      !granted && say("mayErase"),
      onDisk && say("onDisk"),
      say(installable ? "keepHome" : "keepCopy"),
    ]
      .filter(Boolean)
      .join(" "),
  );
}

/** @param {ServiceWorkerContainer} workers */
async function workOffline(workers) {
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    byId("update").hidden = !controlled; // the first worker brings no new build
    controlled = true;
  });
  byId("reload").addEventListener("click", () => location.reload());
  // A private window may refuse a worker, and an update fails offline. The game goes on without.
  const registration = await workers.register("sw.js").catch(() => {});
  // An app on the home screen may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
  });
}
