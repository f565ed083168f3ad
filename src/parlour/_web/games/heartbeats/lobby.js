// What Heartbeats asks before it starts, and the place for the music panel.

import { h, patch } from "../../lib/dom.js";
import { loadStyleSheet } from "../../lib/styles.js";
import { mountPanel } from "./music/panel.js";

/** @import { TableMessage } from "../../lib/wire.js" */

/** Time for two excerpts of half a minute, for reading and for conferring. */
const MINUTES_A_TURN = 2;
const MINUTES_A_CHART = 2.5;

export const askedHouseRules = ["spice", "first", "rounds"];
export const tellsLength = true;

/** @type {(players: number, rounds: number) => number} */
function minutes(players, rounds) {
  const each = rounds * MINUTES_A_TURN + (rounds > 1 ? MINUTES_A_CHART : 0);
  return 5 * Math.round((Math.max(players, 2) * each) / 5);
}

/** @type {import("../../lib/screen.js").LobbyModule["mount"]} */
export function mount(root, stage) {
  const { t } = stage;
  const [children, questions, music] = ["hb-children", "", ""].map((className) =>
    root.appendChild(Object.assign(document.createElement("div"), { className })),
  );
  const panel = mountPanel(music, stage);
  /** @type {TableMessage} */
  let latest;
  /** Answers that the server has yet to confirm. @type {Record<string, any>} */
  const pending = {};
  for (const name of stage.tv ? ["lobby.css", "lobby-tv.css"] : ["lobby.css"])
    loadStyleSheet(new URL(name, import.meta.url)).catch(() => {});

  /** @type {(option: string, value: number | boolean) => Promise<void>} */
  async function set(option, value) {
    pending[option] = value;
    draw();
    await stage.setHouseRules({ [option]: value }).finally(() => pending[option] === value && delete pending[option]);
    draw();
  }

  const seatedPeople = () =>
    latest.people.filter(({ seat }) => seat !== null).sort((one, other) => Number(one.seat) - Number(other.seat));
  const isHost = () => latest.host_token !== null && !stage.tv;

  function draw() {
    const { house_rules: chosen, children: answer } = latest.settings;
    const houseRules = { ...chosen, ...pending };
    const isAnswered = answer !== null || "spice" in pending;
    if (!isAnswered) delete houseRules.spice;
    const seated = seatedPeople();
    const length = (/** @type {number} */ rounds) => t("lobby.minutes", { minutes: minutes(seated.length, rounds) });

    /**
     * @template {number | boolean} Value
     * @param {string} option
     * @param {Value[]} values
     * @param {(value: Value) => string} note
     */
    const question = (option, values, note) =>
      h(
        "fieldset",
        null,
        h("legend", null, t(`lobby.${option}`)),
        h(
          "div",
          { class: "hb-answers" },
          values.map((value) =>
            h(
              "label",
              null,
              h("input", {
                type: "radio",
                name: option,
                value: String(value),
                checked: houseRules[option] === value,
                onchange: () => set(option, value),
              }),
              h("span", null, h("b", null, t(`lobby.${option}.${value}`)), " ", h("small", null, note(value))),
            ),
          ),
        ),
      );
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => set("first", Number(target.value));
    const first = seated[Number(houseRules.first)];

    const askChildren = h(
      "div",
      { key: "children", class: "hb-lobby asking" },
      question("spice", [false, true], (value) => t(`rule.spice.${value}`)),
    );

    patch(children, isHost() && askChildren);
    patch(
      questions,
      h(
        "div",
        { class: ["hb-lobby", isHost() && "asking"] },
        isHost()
          ? [
              question("rounds", [1, 2, 3], length),
              seated.length > 1 &&
                h(
                  "label",
                  { class: "hb-singer" },
                  h("b", null, t("lobby.first")),
                  " ",
                  h("small", null, t("rule.first.help")),
                  h(
                    "select",
                    { class: "field", name: "first", onchange },
                    seated.map(({ id, name }, seat) =>
                      h("option", { key: id, value: seat, selected: seat === houseRules.first }, name),
                    ),
                  ),
                ),
            ]
          : h(
              "ul",
              { class: "hb-facts" },
              h("li", null, `${t(`lobby.rounds.${houseRules.rounds}`)} · ${length(Number(houseRules.rounds))}`),
              isAnswered && h("li", null, t(`rule.spice.${houseRules.spice}`)),
              first && h("li", null, t("lobby.starts", { name: first.name })),
            ),
      ),
    );
  }

  return {
    show(table) {
      latest = table;
      draw();
      panel.show(table);
    },
    beforeStart: () =>
      panel.askBeforeStart(
        latest.settings.children === null ? (playing) => stage.setHouseRules({ spice: !playing }) : undefined,
      ),
    destroy: () => panel.destroy(),
  };
}
