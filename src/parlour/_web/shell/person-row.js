import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { avatar } from "../lib/looks.js";
import { loadPart } from "./lazy.js";
import { t } from "./texts.js";

/** @import { Person } from "../lib/wire.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {Person} person
 * @param {boolean} [plain] without buttons
 * @param {import("../lib/dom.js").Child} [tool] in place of the button that moves them up
 */
export function personRow(session, person, plain = false, tool) {
  const { id, name, seat, bot, level, stand_in: standIn, online, host } = person;
  const { hosting, table } = session;
  const here = session.tokenOf.has(id);
  const tags = [
    here && t("tag.here"),
    host && t("tag.host"),
    // An own bot has no text, and goes by its name, which has a colon.
    bot &&
      (bot.includes(":")
        ? bot
        : t(t.has(`tag.${bot}`) ? `tag.${bot}` : level ? "tag.level" : "tag.no_skill", { level })),
    standIn && t("tag.stand_in"),
    !online && !bot && !person.program && t("tag.away"),
  ];
  const claimed = table.requests.some((request) => request.kind === "seat" && request.name === name);
  return h(
    "li",
    { key: id, class: "p-person", "data-person": name },
    avatar(person, "p-face"),
    h(
      "span",
      { class: "p-name" },
      h("b", null, name),
      h("small", null, [...tags, claimed && t("tag.claims")].filter(Boolean).join(" · ")),
    ),
    tool ??
      (hosting &&
        !plain &&
        table.phase === "lobby" &&
        Boolean(seat) &&
        button("up", t("seats.up", { name }), () => session.moveSeat(person, -1), { icon: "up", kind: "round quiet" })),
    !plain &&
      (hosting || here) &&
      button(
        "person",
        t("seats.options", { name }),
        () => loadPart(import("./person-dialog.js")).then(({ openPerson }) => openPerson(session, id)),
        { icon: "more", kind: "round quiet" },
      ),
  );
}
