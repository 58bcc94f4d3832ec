// What a referee can do to a match. Each asks first.

import { randomToken } from "../../public/js/lib/bytes.js";
import { h } from "../../public/js/lib/dom.js";
import { button } from "../../public/js/ui/controls.js";
import { admin, may } from "../api.js";
import { ask, choice, line, textOf } from "../parts/forms.js";
import { isVoided, written } from "../parts/text.js";

/** @import {AdminMatch} from "../api.js" */
/** @import {Seat} from "carteado/api" */

const EXTRA_SECONDS = { 300: "5 minutes", 3600: "1 hour", 21600: "6 hours", 86400: "1 day", 259200: "3 days", 604800: "1 week" };

const reasonField = () => line({ label: "Reason", name: "reason", help: "Optional, for the audit log. Players do not see it." });

/** @param {FormData} values */
const reasonIn = (values) => ({ reason: textOf(values, "reason") || undefined });

/**
 * Returns the buttons for the rulings that this match allows and this role may give.
 * @param {AdminMatch} match
 * @param {() => unknown} after
 */
export function rulingsOn(match, after) {
  const path = `/matches/${match.id}`;
  const inPlay = match.status === "active" && !match.damaged;

  /** @param {Seat} seat */
  function giveTime({ seat, display_name }) {
    const once = randomToken();
    ask({
      action: "Give more time",
      harmless: true,
      about: [
        h("p", {}, "The deadline of ", written(display_name), " moves on. All players see that."),
        choice({ label: "Extra time", name: "seconds" }, EXTRA_SECONDS),
        reasonField(),
      ],
      change: (values) => admin.create(`${path}/time`, { seat, seconds: Number(values.get("seconds")), ...reasonIn(values) }, once),
      done: "The deadline has moved.",
      after,
    });
  }

  /** @param {Seat} seat */
  const resign = ({ seat, display_name }) => ask({
    action: "Resign this seat",
    about: [h("p", {}, written(display_name), " leaves the match, as by resigning. This cannot be undone."), reasonField()],
    change: (values) => admin.post(`${path}/resign`, { seat, ...reasonIn(values) }),
    done: "The seat has resigned.",
    after,
  });

  const end = () => ask({
    action: "End the match",
    about: [h("p", {}, "It stops now for everyone. Nobody wins, and it counts for no rating or statistic. This cannot be undone."), reasonField()],
    change: (values) => admin.post(`${path}/end`, reasonIn(values)),
    done: "The match has ended.",
    after,
  });

  const voidResult = () => ask({
    action: "Void the result",
    about: [h("p", {}, "Nobody will have won, and the match is taken out of ratings and statistics. This cannot be undone."), reasonField()],
    change: (values) => admin.post(`${path}/void`, reasonIn(values)),
    done: "The result is void.",
    after,
  });

  const counts = match.status === "finished" && !match.damaged && !isVoided(match) && match.result?.reason !== "ended_by_referee";
  return {
    onMatch: () => [
      ["lobby", "active"].includes(match.status) && may("adminEndMatch") && button("end", "End the match", end, ".risky"),
      counts && may("adminVoidMatch") && button("void", "Void the result", voidResult, ".risky"),
    ],
    onSeat: (/** @type {Seat} */ seat) => inPlay && !seat.bot && seat.status !== "resigned" && [
      seat.deadline && may("adminGiveTime") && button("give-time", "Give time", () => giveTime(seat)),
      may("adminResignSeat") && button("resign", "Resign", () => resign(seat), ".risky"),
    ],
  };
}
