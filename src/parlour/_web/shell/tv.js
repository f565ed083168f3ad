// What a TV does all evening, whatever it shows: it stays awake, asks for the tap that sound needs,
// and shows the players' reactions.

import { h, patch } from "../lib/dom.js";
import { icon, iconOf } from "../lib/icons.js";
import { recall } from "../lib/memory.js";
import { stayAwake } from "./awake.js";
import { isSounding, unlockSound } from "./sound.js";
import { t } from "./texts.js";
import { SOUND_ON, wakeControls } from "./tv-controls.js";
import { manageFromTv } from "./tv-token.js";

/** @import { Session } from "./session.js" */

const REACTION_MS = 3500;
const MOST_REACTIONS = 3;
/** A browser that allows sound at once still takes a moment to start it. */
const SOUND_STARTS_MS = 500;
/** Several phones that come back together are told once. */
const TELL_PHONES_MS = 500;

/**
 * @param {HTMLElement} root
 * @param {Session} session
 * @returns {() => void} ends it
 */
export function addTvExtras(root, session) {
  const corner = root.appendChild(Object.assign(document.createElement("aside"), { className: "p-tv-corner" }));
  const extras = Object.assign(document.createElement("div"), { className: "p-tv-extras" });
  /** @type {{id: number, emoji: string, name: string}[]} */
  let reactions = [];
  let count = 0;
  /** @type {import("./awake.js").Need} */
  let need = null;
  let hadTimeToStart = false;

  function draw() {
    corner.setAttribute("aria-label", t("tv.title"));
    // In the caption they cover nothing. An end screen lies over that, and may have a place of its own.
    const place = (root.querySelector(".p-end") ?? root).querySelector(".p-caption-extras") ?? corner;
    if (extras.parentNode !== place) place.append(extras);
    const isSilent = hadTimeToStart && window.AudioContext && !recall("muted", false) && !isSounding();
    const wish = need === "auto_lock" ? "tv.auto_lock" : isSilent ? "tv.tap_for_sound" : need && "tv.awake";
    patch(
      extras,
      reactions.map(({ id, emoji, name }) =>
        h("p", { key: id, class: "p-reaction" }, h("span", null, emoji), name && h("b", null, name)),
      ),
      // Any tap does it; the button only gives people something to tap.
      wish &&
        !reactions.length &&
        h(
          "button",
          { class: "button p-awake", "data-do": "awake", onclick: () => report(null) },
          isSilent ? iconOf(SOUND_ON) : icon("tv"),
          t(wish),
        ),
    );
  }

  /** @param {import("./awake.js").Need} needed */
  function report(needed) {
    need = needed;
    draw();
  }

  /** @param {import("../lib/wire.js").SignalMessage} signal */
  function react({ topic, person, data }) {
    if (topic !== "reaction") return;
    const name = session.table.people.find(({ id }) => id === person)?.name ?? "";
    const reaction = { id: ++count, emoji: String(data.emoji), name };
    reactions = [...reactions, reaction].slice(-MOST_REACTIONS);
    draw();
    setTimeout(() => {
      reactions = reactions.filter((other) => other !== reaction);
      draw();
    }, REACTION_MS);
  }

  // A page and its end screen come and go between the session's changes.
  const pages = new MutationObserver(draw);
  pages.observe(root, { childList: true, subtree: true });
  const starting = setTimeout(() => {
    hadTimeToStart = true;
    draw();
  }, SOUND_STARTS_MS);
  const stops = [
    stayAwake(report),
    manageFromTv(session),
    wakeControls(session),
    soundForTheRoom(session),
    session.on("change", draw),
    session.on("signal", react),
  ];
  return () => {
    stops.forEach((stop) => stop());
    pages.disconnect();
    clearTimeout(starting);
    corner.remove();
  };
}

/**
 * Tells the phones whether this TV can be heard, so that they need not all echo it.
 * @param {Session} session
 * @returns {() => void} ends it
 */
function soundForTheRoom(session) {
  /** Even silence is told once: the phones may remember this TV from before its reload. */
  let told = /** @type {{on: boolean, table: Session["table"]} | null} */ (null);
  let timer = 0;

  function tell() {
    timer = 0;
    const [on, table] = [isSounding(), session.table];
    // Whoever connects causes a new table message, and has heard nothing yet.
    if (!session.online || (on === told?.on && (!on || table === told.table))) return;
    told = { on, table };
    session.connection.send({ type: "signal", topic: "tv_sound", data: { on } });
  }

  const tellSoon = () => (timer ||= setTimeout(tell, TELL_PHONES_MS));

  /** One silent TV does not speak for another. @param {import("../lib/wire.js").SignalMessage} signal */
  function correct({ topic, data }) {
    if (topic !== "tv_sound" || data.on || !told?.on) return;
    told = null;
    tellSoon();
  }

  const stops = [session.on("change", tellSoon), session.on("signal", correct)];
  const redraw = () => session.emit("change");
  addEventListener("parlour:sound", redraw);
  unlockSound();
  redraw();
  return () => {
    stops.forEach((stop) => stop());
    clearTimeout(timer);
    removeEventListener("parlour:sound", redraw);
  };
}
