// The menu: this device's settings, and everything about a table that is not a move.

import { serverInfo } from "../lib/api.js";
import { dialog, redrawDialogs } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { recall, remember } from "../lib/memory.js";
import { notify } from "../lib/notices.js";
import { language, LANGUAGES, setLanguage } from "../lib/words.js";
import { invitation } from "./invite.js";
import { loadPart } from "./lazy.js";
import { openDisplay } from "./display-button.js";
import { ownSeatItems } from "./own-seat.js";
import { confirm, toggle } from "./questions.js";
import { t } from "./texts.js";

/** @import { Session } from "./session.js" */
/** @import { Match } from "./types.js" */

const REACTIONS = { clap: "👏", laugh: "😂", wow: "😮", love: "❤️", think: "🤔", cry: "😭" };

// eslint-disable-next-line compat/compat -- browser-support: optional
const canGoFullscreen = () => document.fullscreenEnabled && !document.fullscreenElement;

/**
 * @param {Session} [session]
 * @param {Match} [match]
 */
export function openMenu(session, match) {
  const menu = dialog(
    () => t("menu"),
    () => [
      session?.hasAudience && reactions(session, menu.close),
      h(
        "div",
        { class: "p-menu" },
        button("display", t("display"), () => openDisplay().then(menu.close), { icon: "text" }),
        session && tableItems(session, match, menu.close),
      ),
      h(
        "div",
        { class: "p-choices", role: "group", "aria-label": t("menu.language") },
        Object.entries(LANGUAGES).map(([tag, name]) =>
          button(`language-${tag}`, name, () => switchLanguage(tag), { lang: tag, "aria-pressed": tag === language() }),
        ),
      ),
      toggle("sound", t("menu.sound"), !recall("muted", false), (on) => {
        remember("muted", !on);
        menu.draw();
      }),
    ],
  );
}

/** @param {string} tag */
function switchLanguage(tag) {
  setLanguage(tag).then(
    () => {
      remember("language", tag);
      dispatchEvent(new Event("parlour:language"));
      redrawDialogs();
    },
    () => notify(t("unreachable")),
  );
}

/**
 * @param {Session} session
 * @param {Match | undefined} match
 * @param {() => void} close
 */
function tableItems(session, match, close) {
  const { table, game, hosting, tv, people, code } = session;
  const mover = people.find(({ seat }) => seat !== null && seat === game?.can_take_back);
  /**
   * @param {string} name
   * @param {import("../lib/icons.js").Icon} icon
   * @param {() => unknown} action
   */
  const item = (name, icon, action, label = t(`menu.${name}`)) =>
    button(
      name,
      label,
      () => {
        close();
        action();
      },
      { icon },
    );
  const warning = table.extras.progress?.marks.length === 0 ? t("menu.take-back.unrated") : undefined;
  return [
    mover && !table.take_back && item("take-back", "again", () => session.act("take_back", {}, mover.id), warning),
    item("rules", "book", () =>
      loadPart(import("./rules-dialog.js")).then(({ openTableRules }) => openTableRules(session)),
    ),
    match && item("describe", "list", () => openDescription(match)),
    session.round?.menuItems(close),
    !table.extras.round &&
      (tv ? hosting && !table.extras.tournament : match) &&
      item("people", "person", () => loadPart(import("./people.js")).then(({ openPeople }) => openPeople(session))),
    !table.extras.round && match && item("invite", "link", () => openInvitation(session)),
    hosting &&
      item("settings", "lock", async () => {
        const { tableSettings } = await loadPart(import("./settings.js"));
        dialog(
          () => t("menu.settings"),
          () => tableSettings(session, match?.coached ?? false),
        );
      }),
    // browser-support: optional
    tv && canGoFullscreen() && item("fullscreen", "tv", () => document.documentElement.requestFullscreen()),
    ownSeatItems(session).map((entry) => item(...entry)),
    hosting &&
      table.phase === "playing" &&
      item("abandon", "close", () => confirm("abandon", {}, () => session.act("lobby"))),
    item("home", "home", () => (location.hash = "#/")),
    tv && !match && hosting && item("manage", "person", () => (location.hash = `#/${code}`)),
  ];
}

/** @param {Session} session */
async function openInvitation(session) {
  dialog(() => t("menu.invite"), invitation(session, await serverInfo()));
}

/** @param {Pick<Match, "game" | "runner">} match */
export function openDescription({ game, runner }) {
  /** @param {string[]} lines */
  const lines = (lines) =>
    h(
      "ul",
      { class: "p-lines" },
      lines.filter(Boolean).map((line) => h("li", null, line)),
    );
  dialog(
    () => t("menu.describe"),
    () =>
      runner.scene && [
        h("p", null, h("b", null, game.module.prompt(runner.scene, game.t))),
        lines(game.module.describe(runner.scene, game.t)),
        runner.history.length > 0 && [h("h3", null, t("menu.history")), lines(runner.told(20))],
      ],
  );
}

/**
 * @param {Session} session
 * @param {() => void} done
 */
const reactions = (session, done) =>
  h(
    "div",
    { class: "p-reactions", role: "group", "aria-label": t("react") },
    Object.entries(REACTIONS).map(([name, emoji]) =>
      button(
        `react-${name}`,
        emoji,
        () => {
          session.connection.send({ type: "signal", topic: "reaction", data: { emoji } });
          done();
        },
        { kind: "quiet", "aria-label": t(`react.${name}`) },
      ),
    ),
  );

/** @param {Session} session */
export function openReactions(session) {
  const modal = dialog(
    () => t("react"),
    () => reactions(session, modal.close),
  );
}
