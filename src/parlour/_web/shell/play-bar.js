// A match's frame on a phone: the bar with the prompt and its tools, and the ticker, above the game.

import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { noticePlace } from "../lib/notices.js";
import { clock } from "./clock.js";
import { loadPart } from "./lazy.js";
import { menuButton } from "./menu-button.js";
import { describeRules } from "./rules-name.js";
import { t } from "./texts.js";

const LONGEST_NAME_UNDER_AN_ICON = 10;

/** @type {import("./types.js").Frame} */
export function frame(match, { board, scene, prompt, news, strips, yours, shared, ending }) {
  const { session } = match;
  /**
   * @param {string} name
   * @param {import("../lib/icons.js").Icon} icon
   * @param {() => unknown} action
   */
  const tool = (name, icon, action) => button(name, t(name), action, { icon, kind: "round quiet" });
  const react = () => loadPart(import("./menu.js")).then(({ openReactions }) => openReactions(session));
  const askHolder = () => loadPart(import("./people.js")).then(({ openHolders }) => openHolders(match));
  return [
    h(
      "header",
      { class: "p-bar" },
      h("h1", { class: "p-prompt" }, prompt),
      match.endScreenHidden &&
        scene.result &&
        button("result", t("result"), () => match.hideEndScreen(false), { kind: "primary" }),
      yours && match.coached && session.table.settings.hints && tool("hint", "bulb", () => match.askHint()),
      !yours && !shared && session.hasAudience && tool("react", "smile", react),
      shared && !scene.result && tool("holders", "swap", askHolder),
      !ending && rulesButton(match),
      menuButton(session, match),
      clock(session),
    ),
    // The end screen has its own.
    !ending && noticePlace(),
    h(
      "p",
      { class: "p-ticker" },
      news.map((text, index) => h("span", { key: `${index} ${text}` }, text)),
    ),
    strips,
    session.round?.band(),
    board,
  ];
}

/** The name of the rules in force, which opens them. @param {import("./types.js").Match} match */
function rulesButton({ session, info, game }) {
  // Pairs are the tournament's choice there, and no change to the rules.
  const rules = describeRules(
    { info, say: game.t },
    session.table.settings,
    session.round ? null : session.seated.length,
  );
  if (!rules) return null;
  const label = rules.changes.length ? `${rules.name} +${rules.changes.length}` : rules.name;
  const open = () => loadPart(import("./rules-dialog.js")).then(({ openTableRules }) => openTableRules(session));
  return button("in-force", label, open, {
    icon: label.length > LONGEST_NAME_UNDER_AN_ICON ? undefined : "book",
    kind: "quiet p-rules-name",
    title: `${t("rules")}: ${rules.text}`,
  });
}
