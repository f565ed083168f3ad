import { h } from "./dom.js";

/**
 * Marks a part of a rules page as Parlour's own decision, where the printed rules are silent.
 * @param {import("./words.js").Say} t
 * @param {...import("./dom.js").Child} children
 */
export const ruling = (t, ...children) =>
  h("div", { class: "ruling" }, h("strong", { class: "p-ruling-tag" }, t("shell.ruling")), " ", children);
