// Links that carry data in their fragment, which no server sees: see portable/links.py.

import { byId, conclude, setText } from "./dom.js";
import { drawQr } from "./qr.js";
import { say } from "./words.js";

export const READ_CHARACTERS = 10_000; // past the limit, which Python then says
const LINK_LIMIT = 600; // characters; the QR code of a longer one is hard to scan

/** A page that is opened from disk has no address that would work on another computer. */
const hasAddress = location.protocol.startsWith("http");

/** @type {Map<string, (text: string) => void>} */
const handlers = new Map();

/**
 * Shows a link to this page with its QR code, or with no address the text to paste.
 * @param {string} fragment
 * @param {{box: string, qr: string, copy: string, outcome: string}} ids
 * @returns {"byLink" | "byText" | "byFile"} The last if it is too long to show.
 */
export function offerLink(fragment, ids) {
  const link = hasAddress ? `${location.origin}${location.pathname}#${fragment}` : fragment;
  const fits = link.length < LINK_LIMIT;
  const box = byId(ids.box, HTMLInputElement);
  box.value = fits ? link : "";
  box.hidden = byId(ids.copy).hidden = !fits;
  byId(ids.qr).hidden = !(fits && hasAddress);
  if (fits && hasAddress) drawQr(byId(ids.qr, HTMLCanvasElement), link);
  setText(ids.copy, () => say(hasAddress ? "copyLink" : "copyText"));
  setText(ids.outcome, () => "");
  byId(ids.copy).onclick = async () => {
    box.select();
    try {
      await navigator.clipboard.writeText(link);
      conclude(ids.outcome, () => say("copied"));
    } catch {
      conclude(ids.outcome, () => say("copyYourself")); // plain http has no clipboard
    }
  };
  return fits ? (hasAddress ? "byLink" : "byText") : "byFile";
}

/**
 * Calls `handler` when a link of this kind is opened or pasted, and now if the page was opened by
 * one. The text is not checked yet.
 * @param {string} kind
 * @param {(text: string) => void} handler
 */
export function onLink(kind, handler) {
  handlers.set(kind, handler);
  const followAddress = () => {
    const { hash } = location;
    if (!hash.startsWith(`#${kind}.`)) return;
    history.replaceState(null, "", location.href.split("#")[0]); // or a reload would ask again
    handler(hash);
  };
  addEventListener("hashchange", followAddress);
  followAddress();
}

/** Follows a pasted link. False if it is of no known kind. @param {string} text */
export function follow(text) {
  const fragment = text.slice(text.lastIndexOf("#") + 1); // the address may have a kind's word too
  const kind = [...handlers.keys()].find((each) => fragment.includes(`${each}.`));
  if (kind) handlers.get(kind)?.(text);
  return Boolean(kind);
}
