// The addresses that are told of events, and what was sent to each.

import { randomToken } from "../../public/js/lib/bytes.js";
import { h } from "../../public/js/lib/dom.js";
import { button, panel } from "../../public/js/ui/controls.js";
import { toast } from "../../public/js/ui/notices.js";
import { admin } from "../api.js";
import { ask, line, showSecret, textOf, tick } from "../parts/forms.js";
import { filter, linkTo, parameter } from "../parts/links.js";
import { Pages, Reading } from "../parts/reading.js";
import { table } from "../parts/table.js";
import { at, badge, code, facts, hint, inWords, number, when, written } from "../parts/text.js";

/** @import {Delivery, DeliveryAttempt, Webhook, WebhookList} from "carteado/admin" */

/** @type {import("../routes.js").Open} */
export function webhooks() {
  /** @type {Reading<WebhookList>} */
  const list = new Reading(() => admin.get("/webhooks"));

  /** @param {string[]} events */
  function add(events) {
    const once = randomToken();
    ask({
      action: "Add a webhook",
      harmless: true,
      about: [
        line({ label: "Address", name: "url", type: "url", required: true, placeholder: "https://example.com/webhooks" }),
        h("fieldset", {}, h("legend", {}, "Events"), events.map((value) => tick({ label: value, name: "events", value }))),
      ],
      change: (values) => admin.create("/webhooks", { url: textOf(values, "url"), events: values.getAll("events") }, once),
      after: ({ secret }) => {
        showSecret("The webhook's secret", secret, "Your server checks the signature of each delivery with it.");
        return list.reload();
      },
    });
  }

  /** @param {Webhook} webhook */
  const remove = ({ id, url }) => ask({
    action: "Delete the webhook",
    about: h("p", {}, "Nothing more is sent to ", written(url), ", not even what is waiting. Its secret and its deliveries are lost."),
    change: () => admin.delete(`/webhooks/${id}`),
    done: "The webhook is deleted.",
    after: () => list.reload(),
  });

  return {
    title: () => "Webhooks",
    view: () => list.show(({ items, events }) => h("section.panel", {},
      h("header", {},
        hint("A webhook tells your own server when something happens here. A delivery that fails is tried again for a day."),
        button("add", "Add a webhook", () => add(events), ".primary")),
      table(items, {
        Address: ({ url }) => written(url),
        Events: ({ events }) => h("span.badges", {}, events.map((name) => badge(name))),
        "Last try": ({ last_attempt }) => attempt(last_attempt),
        Waiting: ({ pending }) => number(pending),
        Actions: (webhook) => [
          h("a.button", { href: `/admin/webhooks/${webhook.id}`, "data-do": "deliveries" }, "Deliveries"),
          button("delete", "Delete", () => remove(webhook), ".risky"),
        ],
      }, "There are no webhooks yet."))),
  };
}

/** @type {import("../routes.js").Open} */
export function deliveries({ id }) {
  /** @type {Reading<WebhookList>} */
  const list = new Reading(() => admin.get("/webhooks"));
  /** @type {Pages<Delivery>} */
  const sent = new Pages(`/webhooks/${id}/deliveries`, { status: parameter("status") });

  /** @param {Delivery} delivery */
  async function retry(delivery) {
    await sent.after(admin.post(`/webhooks/${id}/deliveries/${delivery.id}/retry`));
    toast("It is being sent again. Refresh to see how that went.");
  }

  async function ping() {
    await sent.after(admin.post(`/webhooks/${id}/ping`));
    toast("A test is on its way. Refresh to see how that went.");
  }

  return {
    title: () => "Deliveries",
    view: () => {
      const webhook = list.value?.items.find((webhook) => webhook.id === id);
      return [
        webhook && panel("Webhook", facts({ Address: written(webhook.url), Events: webhook.events.join(", "), Added: at(webhook.created_at) })),
        h("section.panel", {},
          h("header", {},
            filter("status", { All: "", Waiting: "pending", Delivered: "delivered", "Given up": "failed" }),
            button("ping", "Send a test", ping),
            sent.refreshButton()),
          sent.table({
            When: ({ created_at }) => at(created_at),
            Event: ({ event }) => code(event),
            About: ({ event, about }) => event !== "ping" && linkTo(event.split(".")[0], about),
            Status: status,
            Tries: ({ attempts }) => attempts,
            "Last try": ({ last_attempt }) => attempt(last_attempt),
            Actions: (delivery) => button("retry", "Send again", () => retry(delivery)),
          }, "There are no such deliveries. They are kept for seven days.")),
      ];
    },
  };
}

/** @param {Delivery} delivery */
function status({ status, next_attempt_at }) {
  if (status === "pending") return [badge("Waiting", "warn"), next_attempt_at && h("small", {}, "Next try ", when(next_attempt_at))];
  return status === "failed" ? badge("Given up", "bad") : badge(inWords(status), "good");
}

/** @param {DeliveryAttempt} [last] */
function attempt(last) {
  if (!last) return "None yet";
  const outcome = last.response_status ? `Answered ${last.response_status}` : "No answer";
  return [badge(outcome, last.ok ? "good" : "bad"), " ", when(last.at), last.error && h("small", {}, written(last.error))];
}
