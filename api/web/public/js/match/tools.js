// The top bar of a match in play: the clock, the chat, reactions, music, and the rules with the match's log.

import { titleOf } from "../api/games.js";
import { knownMatch } from "../api/matches.js";
import { send } from "../api/outbox.js";
import { musicIsOn, setMusic } from "../device/music.js";
import { goalOf } from "../games/guides.js";
import { h } from "../lib/dom.js";
import { duration, phrases } from "../lib/language.js";
import { dayAndTimeOf } from "../lib/time.js";
import { button, iconButton } from "../ui/controls.js";
import { closeSheet, confirmFirst, openSheet } from "../ui/sheet.js";
import { clock } from "./clock.js";
import { company } from "./company.js";
import { log } from "./log.js";
import { terms } from "./terms.js";
import { watchButton, watchedSign } from "./watching.js";

/** @import {Match} from "carteado/api" */
/** @import {Known} from "../api/matches.js" */

const say = phrases({
  react: "React",
  music: "Music",
  more: "Rules and more",
  nudge: "Nudge",
  giveTime: "Give {name} {time} more",
  due: "{name} has until {time}.",
  dueForMe: "You have until {time}.",
  resign: "Resign",
  resignWarning: "You leave this match for good.",
});

const REACTIONS = ["👍", "👏", "😂", "😮", "😭", "😡", "😈", "🤔", "🙈", "🔥", "🎉", "❤️"];

/**
 * @param {Match} match
 * @param {import("../lib/dom.js").View} chat Its button.
 */
export function matchTools(match, chat) {
  return [
    clock(match),
    chat,
    watchedSign(match),
    isPlaying(match) && iconButton("smile", say.react(), () => openSheet(say.react(), () => reactions(match))),
    iconButton("music", say.music(), () => setMusic(!musicIsOn()), { "aria-pressed": musicIsOn() }),
    iconButton("more", say.more(), () => openSheet(titleOf(match), () => more(knownMatch(match.id)))),
  ];
}

/** @param {Match} match */
export const isPlaying = ({ status, seats, you }) => status === "active" && you !== undefined && seats[you].status !== "resigned";

/**
 * @param {Match} match
 * @param {import("carteado/api").Command} command
 */
function sendAndClose({ id }, command) {
  closeSheet();
  send(id, command);
}

/** @param {Match} match */
const reactions = (match) => h("div.emoji-keys.large", {},
  REACTIONS.map((emoji) => h("button", { onclick: () => sendAndClose(match, { type: "react", emoji }) }, emoji)));

/** @param {Known | undefined} known */
function more(known) {
  if (!known) return undefined;
  const { match, events } = known;
  const awaitsPerson = match.waiting_for.some((seat) => seat !== match.you && !match.seats[seat].bot && !match.seats[seat].vacation_until);
  const resign = () => confirmFirst(say.resign(), say.resignWarning(), () => send(match.id, { type: "resign" }));
  return [
    h("p", {}, goalOf(match, match.state)),
    terms(match),
    match.status === "active" && deadlines(match),
    isPlaying(match) && h("div.buttons", {},
      awaitsPerson && h("button.button", { "data-do": "nudge", onclick: () => sendAndClose(match, { type: "nudge" }) }, say.nudge()),
      h("button.button", { "data-do": "resign", onclick: resign }, say.resign())),
    watchButton(match),
    company(match, { match_id: match.id }),
    log(events),
  ];
}

/**
 * Until when each awaited person has, and the way to give them longer.
 * @param {Match} match
 */
function deadlines(match) {
  const awaited = match.seats.filter(({ deadline, bot, status }) => deadline && !bot && status === "playing");
  return awaited.map(({ seat, display_name: name, deadline = "" }) => {
    const time = dayAndTimeOf(deadline);
    if (seat === match.you) return h("p", {}, say.dueForMe({ time }));
    const give = () => sendAndClose(match, { type: "give_time", seat });
    return [
      h("p", {}, say.due({ name, time })),
      isPlaying(match) && h("div.buttons", {}, button("give-time", say.giveTime({ name, time: duration(match.turn_seconds) }), give)),
    ];
  });
}
