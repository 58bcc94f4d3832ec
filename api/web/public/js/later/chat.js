// A match's chat: its button in the top bar, and the sheet behind that.

import { allPages, api } from "../api/client.js";
import { chatChanged, synced } from "../api/live.js";
import { playerId } from "../api/session.js";
import { randomToken } from "../lib/bytes.js";
import { h, redraw } from "../lib/dom.js";
import { ago, listOf, phrases } from "../lib/language.js";
import { storedTexts } from "../lib/storage.js";
import { blocked } from "../safety/blocks.js";
import { reporting } from "../safety/reports.js";
import { button, icon, iconButton, textForm, toggle } from "../ui/controls.js";
import { Loading } from "../ui/loading.js";
import { toast } from "../ui/notices.js";
import { nameOf } from "../ui/people.js";
import { closeSheet, openSheet } from "../ui/sheet.js";

/** @import {Chat, ChatChoices, Match, Message, MessageRequest} from "carteado/api" */

const say = phrases({
  chat: "Chat",
  unread: ["Chat: {n} new message", "Chat: {n} new messages"],
  empty: "Nothing has been said yet. Only the players of this match read along.",
  earlier: "Earlier messages",
  message: "Message",
  send: "Send",
  phrases: "Set phrases",
  yourTurn: "Your turn",
  options: "Options",
  mute: "Mute this chat",
  muteHelp: "No notifications and no count.",
  typed: "Typed messages",
  typedHelp: "Without them you send and see only set phrases.",
  phrasesOnly: "Set phrases only. Everyone reads them in their own language.",
  withheld: ["{n} typed message is hidden.", "{n} typed messages are hidden."],
  optIn: "Turn on typed messages",
  unheard: ["{names} sees only set phrases.", "{names} see only set phrases."],
});

const PAGE = 100;
const PREVIEW_LENGTH = 80;

/** What is typed and not sent, by match, since a stray tap closes the sheet. */
const drafts = storedTexts("chat-drafts", 10);

export class ChatRoom {
  #id;
  #path;
  #match;
  /** @type {Loading<Chat>} */
  #chat;
  /** @type {Map<number, Message>} */
  #messages = new Map();
  /** The id after which messages are shown. */
  #from = Infinity;
  #marked = 0;
  #open = false;
  #reading = false;
  /** The last try that got no answer, so that sending the same again says it once. */
  #unanswered = { body: "", key: "" };

  /**
   * @param {string} id
   * @param {() => Match | undefined} match
   * @param {AbortSignal} signal
   */
  constructor(id, match, signal) {
    this.#id = id;
    this.#path = `/v1/matches/${id}`;
    this.#match = match;
    this.#chat = new Loading(() => this.#read());
    synced.listen(() => this.#reload(), signal);
    blocked.listen(() => this.#reload(), signal);
    chatChanged.listen((update) => update.match_id === id && this.#hear(update), signal);
    document.addEventListener("visibilitychange", () => this.#markRead(), { signal });
    if (location.hash === "#chat") this.#show(); // as a notification asks
  }

  button() {
    const n = this.#open ? 0 : (this.#chat.value?.unread ?? 0);
    const label = n > 0 ? say.unread({ n }) : say.chat();
    return h("button.icon-button.chat-button", { "data-do": "chat", "aria-label": label, title: label, onclick: () => this.#show() },
      icon("chat"), n > 0 && h("span.tag.loud", { key: n }, n > 99 ? "99+" : n));
  }

  async #read() {
    this.#reading = true;
    /** @type {Chat} */
    const chat = await api.get(`${this.#path}/chat`);
    this.#from = Math.min(this.#from, Math.max(chat.last_id - PAGE, 0));
    /** @type {Message[]} */
    const messages = chat.last_id > 0 ? await allPages(api.get, `${this.#path}/messages`, { after: String(this.#from) }) : [];
    this.#messages = new Map(messages.map((message) => [message.id, message]));
    this.#reading = false;
    return chat;
  }

  async #reload() {
    await this.#chat.reload();
    this.#markRead();
  }

  /** @param {Chat} update */
  #hear({ messages = [], reset, ...state }) {
    const known = this.#chat.value;
    if (reset) [this.#from, this.#marked] = [Infinity, 0];
    const latest = messages.findLast(({ player_id }) => player_id !== playerId());
    if (latest && !this.#open && state.unread > 0) toast(preview(latest));
    // A reading that is under way may be older than this, and `free_text` changes what is shown of the past.
    if (!known || this.#reading || reset || known.free_text !== state.free_text) return void this.#reload();
    this.#chat.value = { ...known, ...state };
    for (const message of messages) this.#messages.set(message.id, message);
    this.#markRead();
    redraw();
  }

  #markRead() {
    const chat = this.#chat.value;
    if (!chat || !this.#open || document.hidden || chat.last_id <= this.#marked) return;
    this.#marked = chat.last_id;
    chat.unread = 0;
    api.put(`${this.#path}/messages/read`, { through: chat.last_id }).catch(() => (this.#marked = 0));
  }

  #show() {
    history.replaceState(null, "", location.pathname);
    openSheet(say.chat(), () => this.#chat.show((chat) => this.#view(chat)), () => (this.#open = false));
    this.#open = true;
    if (this.#chat.value) this.#markRead();
    else void this.#reload();
  }

  /** @param {MessageRequest} request */
  async #send(request) {
    const body = JSON.stringify(request);
    if (this.#unanswered.body !== body) this.#unanswered = { body, key: randomToken() };
    /** @type {Message} */
    const message = await api.create(`${this.#path}/messages`, request, this.#unanswered.key);
    this.#unanswered = { body: "", key: "" };
    this.#messages.set(message.id, message);
    document.querySelector(".chat-log")?.scrollTo(0, 0); // It is laid out from its end.
  }

  /** @param {ChatChoices} choices */
  async #choose(choices) {
    if (this.#chat.value) Object.assign(this.#chat.value, choices);
    await api.patch(`${this.#path}/chat`, choices).finally(() => this.#reload());
  }

  /** @param {Chat} chat */
  #view(chat) {
    const { status, waiting_for = [], you = -1 } = this.#match() ?? {};
    const inOrder = chat.phrases ?? []; // of a match, so the farewells are last
    const offered = status === "finished" ? [...inOrder].reverse() : inOrder;
    return h("div.chat", { class: { "phrases-only": !chat.free_text } },
      status === "active" && waiting_for.includes(you) && button("to-table", say.yourTurn(), closeSheet, ".primary.to-table"),
      h("details.folded", {},
        h("summary", {}, say.options()),
        toggle({ label: say.mute(), help: say.muteHelp(), name: "muted" }, chat.muted, (muted) => this.#choose({ muted })),
        toggle({ label: say.typed(), help: say.typedHelp(), name: "free_text" }, chat.free_text, (free_text) => this.#choose({ free_text }))),
      this.#log(),
      h("div.set-phrases", { role: "group", "aria-label": say.phrases() },
        offered.map(({ id, text }) => button(`say-${id}`, text, () => this.#send({ phrase: id })))),
      chat.free_text ? this.#form(chat) : this.#optIn(chat));
  }

  #log() {
    const messages = [...this.#messages.values()].sort((a, b) => a.id - b.id);
    const showEarlier = () => {
      this.#from = Math.max(this.#from - PAGE, 0);
      return this.#reload();
    };
    return h("div.chat-log", { role: "log", tabindex: 0, "aria-label": say.chat() }, h("div", {},
      this.#from > 0 && button("earlier", say.earlier(), showEarlier, ".quiet"),
      messages.length === 0 && h("p.faint.centred", {}, say.empty()),
      messages.map((message) => bubble(this.#id, message))));
  }

  /** @param {Chat} chat */
  #form({ phrases_only }) {
    const unheard = this.#match()?.seats.filter(({ player_id = "" }) => phrases_only.includes(player_id)) ?? [];
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => drafts.set(this.#id, target.value);
    const input = { label: say.message(), name: "message", action: say.send(), does: "send-message", enterkeyhint: "send" };
    return [
      unheard.length > 0 && h("p.faint", {}, say.unheard({ names: listOf(unheard.map((seat) => seat.display_name)), n: unheard.length })),
      textForm({ ...input, value: drafts.get(this.#id), oninput }, async (text) => {
        await this.#send({ text });
        drafts.set(this.#id, drafts.get(this.#id).replace(text, "").trimStart()); // What was typed meanwhile stays.
      }),
    ];
  }

  /** @param {Chat} chat */
  #optIn({ withheld }) {
    return [
      h("p.faint", { role: "status" }, withheld > 0 ? say.withheld({ n: withheld }) : say.phrasesOnly()),
      button("opt-in", say.optIn(), () => this.#choose({ free_text: true })),
    ];
  }
}

/**
 * @param {string} matchId
 * @param {Message} message
 */
function bubble(matchId, message) {
  const mine = message.player_id === playerId();
  return h("div.bubble", { key: message.id, class: { mine } },
    h("div.said", {},
      h("small", {}, h("span", { class: { spoken: mine } }, nameOf(message)), h("time", { datetime: message.at }, ago(message.at))),
      h("p", { dir: "auto" }, message.text)),
    !mine && iconButton("flag", ...reporting({ kind: "message", match_id: matchId, message_id: message.id }, message)));
}

/** @param {Message} message */
function preview({ display_name, text }) {
  const characters = [...text];
  const more = characters.length > PREVIEW_LENGTH ? "…" : "";
  return `\u2068${display_name}\u2069: \u2068${characters.slice(0, PREVIEW_LENGTH).join("")}${more}\u2069`;
}
