// The sign-in, which stands in for every screen until the server has taken a key.

import { Problem } from "../../public/js/api/http.js";
import { h } from "../../public/js/lib/dom.js";
import { PRODUCT } from "../../public/js/lib/product.js";
import { Loading } from "../../public/js/ui/loading.js";
import { resume, signIn, wasTurnedOut } from "../api.js";
import { key } from "../key.js";
import { line, openForm, textOf } from "../parts/forms.js";
import { hint } from "../parts/text.js";

/** @import {Screen} from "../../public/js/router.js" */

const FIRST_KEY = "carteado admin key create --name YOUR-NAME --role admin";
const WRONG_KEY = "That key is wrong, or it has been revoked.";

export const logo = () => h("img.logo", { src: "/admin/files/public/icons/icon.svg", alt: "" });

const heading = () => h("h1.brand", { tabindex: -1 }, logo(), `${PRODUCT} console`);

/** @returns {Screen} */
export function door() {
  if (!key()) return keyForm();
  const resuming = new Loading(resume);
  return { title: () => "Signing in", view: () => h("section.panel", {}, heading(), resuming.show(() => undefined)) };
}

/** @returns {Screen} */
function keyForm() {
  const form = openForm(async (values) => {
    const typed = textOf(values, "key");
    if (!/^[!-~]+$/.test(typed)) throw wrongKey(); // A header cannot carry it.
    await signIn(typed).catch((error) => Promise.reject(error.status === 401 ? wrongKey() : error));
  });

  const mounted = (/** @type {HTMLElement} */ input) => input.focus();

  return {
    title: () => "Sign in",
    view: () => h("section.panel", {},
      heading(),
      wasTurnedOut() && h("p.alarm", { role: "alert" }, "Your key is no longer taken. It may have been revoked."),
      form(line({ label: "Key", name: "key", type: "password", required: true, mounted }), h("button.button.primary", { "data-do": "sign-in" }, "Sign in")),
      h("p", {}, "No key? An admin makes you one under Keys. The first comes from this command:"),
      h("pre.command", {}, FIRST_KEY),
      hint("Run it on the server, with the --data-dir or --database-url that the server has. It prints the key once.")),
  };
}

const wrongKey = () => new Problem({ status: 401, code: "unauthenticated", message: WRONG_KEY });
