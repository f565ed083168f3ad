// The QR code, the link and the code.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { loadPart } from "./lazy.js";
import { t } from "./texts.js";

/** @import { Invite } from "./types.js" */

/** Never stored, since the Wi-Fi code holds a password. */
const invite = /** @type {Invite} */ ({ addresses: [], address: "", wifi: null });
/** @type {Map<string, string[]>} */
const qrRowsByLink = new Map();

/**
 * @param {string[]} rows
 * @param {string} label
 */
export function qr(rows, label) {
  const path = rows
    .map((row, y) => row.replace(/(1+)|0+/g, (_, dark, x) => (dark ? `M${x} ${y}h${dark.length}v1H${x}z` : "")))
    .join("");
  return h(
    "svg",
    { class: "p-qr", role: "img", "aria-label": label, viewBox: `-3 -3 ${rows.length + 6} ${rows.length + 6}` },
    h("path", { d: path }),
  );
}

/**
 * The addresses at which phones may reach the server, the likeliest first.
 * @param {string[]} offered
 */
function likeliestFirst(offered) {
  const own = new URL(".", location.href).href;
  const all = [...new Set([own, ...offered.map((address) => address.replace(/\/?$/, "/"))])];
  const rank = (/** @type {string} */ address) => {
    const { hostname } = new URL(address);
    if (/^(localhost|127\.|\[::1\]|0\.0\.0\.0)/.test(hostname)) return 2;
    // A name that the server gives out was set by its operator.
    return address !== own && !/^[\d.]+$|:/.test(hostname) ? 0 : 1;
  };
  return all.sort((a, b) => rank(a) - rank(b)).filter((address, index) => !index || rank(address) < 2);
}

/**
 * The address that goes into links for other devices.
 * @param {import("../lib/wire.js").ServerInfo} server
 */
export function addressForGuests(server) {
  invite.addresses = likeliestFirst(server.addresses);
  return (invite.address ||= invite.addresses[0]);
}

/** @param {string} code */
const linkTo = (code) => `${invite.address}#/${code}`;

/**
 * The QR code of the table's link, once `invitation` has chosen the address.
 * @param {import("./session.js").Session} session
 */
export function tableQr(session) {
  const link = linkTo(session.code);
  if (!qrRowsByLink.has(link) && session.online) {
    qrRowsByLink.set(link, []);
    api("qr", { json: { text: link } }).then(
      ({ rows }) => qrRowsByLink.set(link, rows) && session.emit("change"),
      () => qrRowsByLink.delete(link),
    );
  }
  return qr(qrRowsByLink.get(link) ?? [], t("invite.qr"));
}

/**
 * @param {import("./session.js").Session} session
 * @param {import("../lib/wire.js").ServerInfo} server
 */
export function invitation(session, server) {
  addressForGuests(server);
  /** @param {"share" | "showOnTv" | "askWifi" | "help"} name */
  const open = (name) => () =>
    loadPart(import("./invite-dialogs.js"), "shell-invite").then((dialogs) => dialogs[name](session, invite));

  return () => {
    const { code, tv, hosting, table } = session;
    return h(
      "section",
      { class: ["p-card p-stack p-invite", invite.wifi && "p-with-wifi"] },
      h(
        "div",
        { class: "p-codes" },
        invite.wifi &&
          h(
            "div",
            { key: "wifi" },
            qr(invite.wifi.rows, t("invite.wifi")),
            h("p", null, t("invite.wifi_first", { name: invite.wifi.name })),
          ),
        h("div", { key: "link" }, tableQr(session), invite.wifi && h("p", null, t("invite.then"))),
        h(
          "div",
          { key: "words", class: "p-code-words" },
          h("h2", null, t("invite.scan")),
          h(
            "p",
            { class: "p-muted" },
            t("invite.or"),
            " ",
            h("b", { "data-link": linkTo(code) }, invite.address.replace(/^http:\/\/|\/$/g, "")),
          ),
          h("p", { class: "p-code", translate: "no" }, code),
        ),
      ),
      (!tv || hosting) &&
        h(
          "div",
          { class: "p-tools" },
          !tv && button("share", t("invite.share"), open("share"), { icon: "link", kind: "quiet" }),
          !tv && button("tv", t("invite.tv"), open("showOnTv"), { icon: "tv", kind: "quiet" }),
          hosting && button("wifi", t("invite.wifi"), open("askWifi"), { icon: "wifi", kind: "quiet" }),
        ),
      !table.reached &&
        (hosting || tv) &&
        h(
          "div",
          { class: "p-help" },
          h("p", null, t("invite.same_wifi")),
          button("help", t("invite.help"), open("help")),
        ),
    );
  };
}
