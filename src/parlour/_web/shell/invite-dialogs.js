// Getting other devices to the table: the link, a TV, the Wi-Fi, and help when none arrives.

import { api } from "../lib/api.js";
import { dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { field, form } from "../lib/forms.js";
import { button } from "../lib/icons.js";
import { notifyError, notify } from "../lib/notices.js";
import { t } from "./texts.js";

/** @typedef {(session: import("./session.js").Session, invite: import("./types.js").Invite) => void} Opener */

/** @param {string} link */
export function copyable(link) {
  /** @param {Event} event */
  function copy({ currentTarget }) {
    /** @type {Element} */ (currentTarget).parentElement?.querySelector("input")?.select();
    // The newer clipboard is missing on plain http.
    notify(t(document.execCommand("copy") ? "share.copied" : "share.copy_yourself"));
  }
  return h(
    "div",
    { class: "p-inline" },
    field(t("share.link"), { value: link, readonly: true, required: false }),
    button("copy", t("share.copy"), copy, { kind: "primary" }),
  );
}

/** Where the device can hand a link to its other apps. @param {string} url */
export const sendButton = (url) =>
  "share" in navigator &&
  // browser-support: optional
  button("send", t("share.send"), () => navigator.share({ url }).catch(() => {}), { icon: "link" });

/** @type {Opener} */
export function share(session, invite) {
  const url = () => `${invite.address}#/${session.code}`;
  dialog(
    () => t("invite.share"),
    () => [
      copyable(url()),
      sendButton(url()),
      button("help", t("invite.help"), () => help(session, invite), { icon: "wifi", kind: "quiet" }),
    ],
  );
}

/** @type {Opener} */
export function showOnTv({ code, people }, { address }) {
  dialog(
    () => t("tv.title"),
    () => [
      h("p", null, t("tv.about")),
      // Whoever plays here keeps this window for their own cards.
      button("open-tv", t(people.length ? "tv.window" : "use_as_tv"), `#/${code}/tv`, {
        icon: "tv",
        kind: "primary",
        target: people.length ? "_blank" : null,
      }),
      h("p", null, t("tv.other", { address: address.replace(/^http:\/\/|\/$/g, ""), code })),
      copyable(`${address}#/${code}/tv`),
    ],
  );
}

/**
 * What a phone's camera reads as a network to join.
 * @param {string} name
 * @param {string} password
 */
export function wifiText(name, password) {
  const escape = (/** @type {string} */ text) => text.replace(/[\\;,:"]/g, "\\$&");
  return `WIFI:T:${password ? "WPA" : "nopass"};S:${escape(name)};${password && `P:${escape(password)};`};`;
}

/** @type {Opener} */
export function askWifi(session, invite) {
  /** @param {import("./types.js").Invite["wifi"]} wifi */
  function show(wifi) {
    invite.wifi = wifi;
    modal.close();
    session.emit("change");
  }
  const plain = { autocapitalize: "none", autocorrect: "off", spellcheck: "false", maxlength: 63 };
  const modal = dialog(
    () => t("invite.wifi"),
    () =>
      form(
        { class: "p-stack" },
        ({ network, passphrase }) =>
          api("qr", { json: { text: wifiText(network, passphrase) } }).then(
            ({ rows }) => show({ name: network, rows }),
            notifyError,
          ),
        h("p", { class: "p-muted" }, t("wifi.about")),
        field(t("wifi.name"), { name: "network", ...plain }),
        field(t("wifi.password"), { name: "passphrase", required: false, ...plain }),
        button("show-wifi", t("wifi.show"), null, { kind: "primary" }),
        invite.wifi && button("hide-wifi", t("wifi.hide"), () => show(null)),
      ),
  );
}

/** @type {Opener} */
export function help(session, invite) {
  /** @param {string} address */
  function prefer(address) {
    invite.address = address;
    session.emit("change");
  }
  const tip = (/** @type {string} */ name) => [h("b", null, t(`help.${name}`)), " ", t(`help.${name}.how`)];
  dialog(
    () => t("invite.help"),
    () =>
      h(
        "ol",
        { class: "p-lines" },
        ["wifi", "firewall", "hotspot"].map((name) => h("li", null, tip(name))),
        h(
          "li",
          null,
          invite.addresses.length < 2
            ? tip("only")
            : [
                tip("address"),
                h(
                  "div",
                  { class: "p-choices" },
                  invite.addresses.map((address) =>
                    button(address, new URL(address).host, () => prefer(address), {
                      "aria-pressed": address === invite.address,
                    }),
                  ),
                ),
              ],
        ),
      ),
  );
}
