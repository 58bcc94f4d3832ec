// The host's say in whether slow matches make room for vacations and nights.

import { phrases } from "../lib/language.js";
import { toggle } from "../ui/controls.js";
import { DAY } from "./draft.js";

const say = phrases({
  vacations: "Vacations hold the clock",
  quietHours: "No deadlines in quiet hours",
});

/** @param {import("./draft.js").Draft} draft */
export function timeOffSwitches({ wishes, change }) {
  const { turn_seconds, vacations = true, quiet_hours = true } = wishes();
  return turn_seconds >= DAY / 2 && [
    toggle({ label: say.vacations(), name: "vacations" }, vacations, (vacations) => change({ vacations })),
    toggle({ label: say.quietHours(), name: "quiet_hours" }, quiet_hours, (quiet_hours) => change({ quiet_hours })),
  ];
}
