// Links that carry data in their fragment, which no server sees: see portable/links.py.

/** A page that is opened from disk has no address that would work on another computer. */
export const hasAddress = location.protocol.startsWith("http");

/** @type {Map<string, (text: string) => void>} */
const handlers = new Map();

/** A link to this page, or with no address the text to paste. @param {string} fragment */
export const linkTo = (fragment) =>
  hasAddress ? `${location.origin}${location.pathname}#${fragment}` : fragment;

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
