// A link to pass on: shown in full, with buttons to copy and to share it.

import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { iconButton } from "./controls.js";
import { toast } from "./notices.js";

const say = phrases({
  link: "Link",
  copy: "Copy the link",
  copied: "The link is copied.",
  share: "Share",
});

/** @param {string} address Whole, or a path on this server. */
export function linkToShare(address) {
  const url = new URL(address, location.origin).href;
  const onfocus = (/** @type {{target: HTMLInputElement}} */ { target }) => target.select();
  return h("div.link", {},
    h("input", { readonly: true, "aria-label": say.link(), value: url, onfocus }),
    iconButton("copy", say.copy(), () => copy(url)),
    "share" in navigator && iconButton("share", say.share(), () => share(url)));
}

/** @param {string} url */
async function copy(url) {
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(url);
  } else {
    // At a plain-http address only the old way works.
    [...document.querySelectorAll("input")].find((input) => input.value === url)?.select();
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
