// A link to pass on: shown in full, with buttons to copy and to share it.

import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { iconButton } from "./controls.js";
import { toast } from "./notices.js";

const say = phrases({
  link: "Link",
  copy: "Copy",
  copied: "Copied.",
  share: "Share",
});

/** @param {string} address Whole, or a path on this server. */
export function linkToShare(address) {
  const url = new URL(address, location.origin).href;
  const onfocus = (/** @type {{target: HTMLInputElement}} */ { target }) => target.select();
  return h("div.link", {},
    h("input", { readonly: true, "aria-label": say.link(), value: url, onfocus }),
    copyButton(url),
    "share" in navigator && iconButton("share", say.share(), () => share(url)));
}

/** @param {string} text The value of a field on the screen. */
export const copyButton = (text) => iconButton("copy", say.copy(), () => copy(text));

/** @param {string} text */
async function copy(text) {
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(text);
  } else {
    // At a plain-http address only the old way works.
    [...document.querySelectorAll("input")].find((input) => input.value === text)?.select();
    if (!document.execCommand("copy")) return;
  }
  toast(say.copied());
}

/** @param {string} url */
async function share(url) {
  try {
    await navigator.share({ url });
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
  }
}
