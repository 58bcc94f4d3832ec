// How players are shown.

import { changeProfile, profile } from "../api/profile.js";
import { h } from "../lib/dom.js";
import { phrases } from "../lib/language.js";
import { icon, textForm } from "./controls.js";
import { toast } from "./notices.js";

/** @import {Player, Seat} from "carteado/api" */

const say = phrases({
  name: "Your name",
  save: "Save",
  saved: "Your name is saved.",
});

const HUES = [12, 205, 285, 38, 165, 330, 240, 95, 185, 0];

/** @param {Pick<Seat, "seat" | "display_name" | "bot">} seat */
export function avatar({ seat, display_name, bot }) {
  const [initial = "?"] = display_name;
  return h("span.avatar", { "aria-hidden": true, style: { "--hue": HUES[seat % HUES.length] } },
    bot ? icon("bot") : initial.toUpperCase());
}

/**
 * A name, kept from turning the text around it right to left.
 * @param {Pick<Seat, "display_name">} seat
 */
export const nameOf = (seat) => h("bdi.name", {}, seat.display_name);

/** @param {Player} player */
export const playerAvatar = ({ id, display_name }) => avatar({ seat: parseInt(id.slice(-4), 16), display_name, bot: false });

/**
 * @param {Player} player
 * @param {string} [note]
 */
export const playerLink = (player, note) => h("a.person", { href: `/player/${player.id}` },
  playerAvatar(player), h("span.caption", {}, nameOf(player), note && h("small", {}, note)));

/**
 * A seat's player, as a link to their page if they have one.
 * @param {Seat} seat
 */
export const seatLink = (seat) =>
  h(seat.player_id ? "a.person" : "span.person", { href: seat.player_id && `/player/${seat.player_id}` }, avatar(seat), nameOf(seat));

/** @param {() => unknown} [saved] */
export function nameForm(saved) {
  const input = { label: say.name(), name: "display_name", action: say.save(), value: profile()?.display_name, autocomplete: "nickname" };
  return textForm(input, async (display_name) => {
    await changeProfile({ display_name });
    toast(say.saved());
    await saved?.();
  });
}
