// Who plays with whom, and the host's ways to change that. A lobby and a tournament's sign-up use it.

import { h } from "../lib/dom.js";
import { ignoreSecondTap } from "../lib/double-taps.js";
import { button } from "../lib/icons.js";
import { listOf } from "../lib/words.js";
import { loadStyle } from "./frame.js";
import { personRow } from "./person-row.js";
import { loadWords, t } from "./texts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Person } from "../lib/wire.js" */
/** @import { Session } from "./session.js" */

/** Call it before the rest. */
export const loadPairs = () => Promise.all([loadStyle("pairs"), loadWords("shell-pairs")]);

/** The id of the person for whom a partner is being chosen. @type {number | null} */
let picked = null;
/** Of the person who was last chosen as a partner. @type {number | null} */
let moved = null;

/** @param {HTMLElement} element */
function refocus(element) {
  moved = null;
  if (document.activeElement === document.body) element.focus({ preventScroll: true });
}

/**
 * @param {object} editor
 * @param {Person[][]} editor.teams one of them may be a person alone
 * @param {(person: Person, tool: Child) => Child} editor.row an `li`, with this button in it
 * @param {boolean} editor.editable
 * @param {(person: Person, partner: Person) => unknown} editor.pair
 * @param {() => unknown} editor.draw by lot
 * @param {() => void} editor.redraw
 * @param {number[]} [editor.own] the ids of the people on this device
 */
export function pairsEditor({ teams, row, editable, pair, draw, redraw, own = [] }) {
  const everyone = teams.flat();
  const first = editable ? everyone.find(({ id }) => id === picked) : undefined;
  picked = first?.id ?? null;
  /** @param {Person} [person] */
  function pick(person) {
    picked = person?.id ?? null;
    redraw();
  }
  /** @param {Person} person */
  function tool(person) {
    const other = first !== person && first;
    function tap() {
      moved = other ? person.id : null;
      if (other) pair(other, person);
      pick(first ? undefined : person);
    }
    const label = t(other ? "pairs.with" : "pairs.choose", { name: person.name, other: first?.name });
    return button("pair", label, tap, {
      icon: first === person ? "close" : "link",
      kind: `round ${other ? "primary" : "quiet"}`,
      "aria-pressed": first === person,
      // In another pair's list the button is a new element, and the keyboard would lose its place.
      ref: (/** @type {HTMLElement} */ element) => person.id === moved && queueMicrotask(() => refocus(element)),
    });
  }
  function drawLots() {
    ignoreSecondTap();
    pick();
    draw();
  }
  const [you, ...sharing] = everyone.filter(({ id }) => own.includes(id));
  const partners = teams.find((team) => team.includes(you))?.filter((each) => each !== you) ?? [];
  const yours = !sharing.length && partners.length > 0 && t("pairs.yours", { name: listOf(partners.map(nameOf)) });
  const cancel = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && pick();
  return h(
    "div",
    { key: "pairs", class: ["p-pairs", editable && "p-editable"], onkeydown: cancel },
    h(
      "p",
      { class: "p-partner", role: "status" },
      first ? t("pairs.who", { name: first.name }) : yours || t("pairs.title"),
    ),
    teams.map((team) =>
      h(
        "ol",
        {
          class: ["p-people p-pair", yours && team.includes(you) && "p-yours"],
          "aria-label": listOf(team.map(nameOf)),
        },
        team.map((person) => row(person, editable && tool(person))),
      ),
    ),
    editable && button("draw-pairs", t("pairs.draw"), drawLots, { icon: "again" }),
  );
}

const nameOf = (/** @type {Person} */ { name }) => name;

/** The pairs of a table's own lobby. @param {Session} session */
export function tablePairs(session) {
  const { table, seated } = session;
  return pairsEditor({
    teams: table.teams.map((ids) => ids.flatMap((id) => seated.filter((person) => person.id === id))),
    row: (person, tool) => personRow(session, person, false, tool),
    editable: session.hosting,
    own: session.people.map(({ id }) => id),
    pair: (person, partner) => session.act("pair", { person: person.id, partner: partner.id }),
    draw: () => session.act("draw_teams", { people: seated.map(({ id }) => id) }),
    redraw: () => session.emit("change"),
  });
}
