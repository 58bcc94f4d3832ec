// House rules that the player saved under a name.

import { allPages, api } from "../api/client.js";
import { playerId } from "../api/session.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { iconButton, textForm } from "../ui/controls.js";
import { linkToShare } from "../ui/link.js";
import { Loading } from "../ui/loading.js";
import { toast } from "../ui/notices.js";
import { confirmFirst, isConfirmed, openSheet } from "../ui/sheet.js";

/** @import {RuleSet, RuleSetRequest} from "carteado/api" */

const say = phrases({
  name: "A name for these rules",
  save: "Save",
  saved: "The rules are saved.",
  replace: "Replace {name}",
  replaceWarning: "You have saved other rules under this name.",
  share: "Share {name}",
  shareHelp: "Whoever opens this link gets a copy of these rules, to play or to save.",
  opened: "The shared rules are filled in.",
  broken: "That link to house rules is incomplete. Ask for it again.",
  remove: "Delete {name}",
  warning: "Matches made with these rules keep them.",
});

const PATH = "/v1/me/rule-sets";

export function openRuleSets() {
  /** @type {Loading<RuleSet[]>} */
  const sets = new Loading(async () => (playerId() ? allPages(api.get, PATH) : []));

  /** @param {RuleSetRequest} set */
  async function save(set) {
    const namesake = sets.value?.find(({ name, game }) => name === set.name && game === set.game);
    if (namesake && !(await isConfirmed(say.replace({ name: set.name }), say.replaceWarning()))) return;
    await (namesake ? api.put(`${PATH}/${namesake.id}`, set) : api.post(PATH, set));
    toast(say.saved());
    await sets.reload();
  }

  /** @param {RuleSet} set */
  const remove = (set) => confirmFirst(say.remove({ name: set.name }), say.warning(), () => sets.after(api.delete(`${PATH}/${set.id}`)));

  return {
    /**
     * @param {string} game
     * @param {(set: RuleSet) => void} use
     */
    list: (game, use) => h("ul.saved", {}, sets.value?.filter((set) => set.game === game).map((set) => h("li", { key: set.id },
      h("button.button", { "data-do": "use-rules", onclick: () => use(set) }, set.name),
      iconButton("share", say.share({ name: set.name }), () => share(set)),
      iconButton("trash", say.remove({ name: set.name }), () => remove(set))))),

    /** @param {Omit<RuleSetRequest, "name">} rules */
    saveForm: (rules) => textForm({ label: say.name(), name: "rule_set", action: say.save() }, (name) => save({ ...rules, name })),
  };
}

/**
 * The link holds the rules themselves, so the set stays private and the link outlives it.
 * @param {RuleSet} set
 */
function share({ name, game, preset = "", rules = {} }) {
  const link = `/new?${new URLSearchParams({ game, preset, rules: JSON.stringify(rules) })}`;
  openSheet(say.share({ name }), () => [h("p", {}, say.shareHelp()), linkToShare(link)]);
}

/**
 * Takes shared rules out of the address, so that a reload keeps what the player has changed since.
 * @param {string} game
 */
export function takeSharedRules(game) {
  const query = new URLSearchParams(location.search);
  if (query.get("game") !== game || !query.has("rules")) return undefined;
  history.replaceState(history.state, "", `/new?game=${game}`);
  const rules = objectIn(query.get("rules") ?? "");
  toast(rules ? say.opened() : say.broken());
  return rules && { preset: query.get("preset") ?? "", rules };
}

/**
 * @param {string} json
 * @returns {RuleSetRequest["rules"]}
 */
function objectIn(json) {
  try {
    return json.startsWith("{") ? JSON.parse(json) : undefined;
  } catch {
    return undefined;
  }
}
