// A game's rules as a page of their own: #/rules/GAME as printed, and #/rules/GAME/PRESET.

import { entryOf } from "../games/index.js";
import { gameInfo } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { loadStyle, pageBar, redirectHome } from "./frame.js";
import { applyTheme, boxArt } from "./game-files.js";
import { displayButton } from "./display-button.js";
import { menuButton } from "./menu-button.js";
import { loadRules } from "./rules-dialog.js";
import { presetRuleset } from "./ruleset.js";
import { t } from "./texts.js";

/**
 * @param {HTMLElement} root
 * @param {string[]} parts
 */
export async function mount(root, [name, asked]) {
  const game = await gameInfo(name);
  if (!game) return redirectHome();
  const [{ say, text }] = await Promise.all([loadRules(game), loadStyle("lobby")]);
  const printed = presetRuleset(game, undefined).preset;
  let ruleset = presetRuleset(game, asked);
  const addressOf = (/** @type {string} */ page) =>
    `#/${page}/${name}${ruleset.preset === printed ? "" : `/${ruleset.preset}`}`;

  /** The address follows, so that it can be shared. @param {string} preset */
  const choose = (preset) => {
    ruleset = presetRuleset(game, preset);
    history.replaceState(history.state, "", addressOf("rules"));
    draw();
  };
  const presets = Object.keys(game.presets);
  const switcher = () =>
    presets.length > 1 &&
    h(
      "div",
      { class: "p-choices", role: "group", "aria-label": t("rules.presets") },
      presets.map((preset) =>
        button(`preset-${preset}`, say(`preset.${preset}`), () => choose(preset), {
          "aria-pressed": preset === ruleset.preset,
        }),
      ),
    );
  const heading = () => t("rules.title", { title: game.title });
  function draw() {
    document.title = `${heading()} · Parlour`;
    patch(
      root,
      pageBar(heading(), "#/", displayButton(), menuButton()),
      h(
        "main",
        { class: "p-card p-booklet" },
        boxArt(name),
        h(
          "div",
          { class: "p-stack" },
          entryOf(name).lessons && button("learn", t("learn"), addressOf("learn"), { icon: "bulb", kind: "primary" }),
          switcher(),
          text(ruleset),
        ),
      ),
    );
  }
  applyTheme(name);
  draw();
  return { draw, destroy() {} };
}
