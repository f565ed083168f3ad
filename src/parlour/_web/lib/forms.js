import { h } from "./dom.js";

/**
 * A form that hands over its fields, and waits for the outcome before it can be sent again.
 * @param {Record<string, any>} props
 * @param {(fields: Record<string, string>, element: HTMLFormElement) => unknown} send
 * @param {...import("./dom.js").Child} children
 */
export const form = (props, send, ...children) =>
  h(
    "form",
    {
      ...props,
      async onsubmit(/** @type {SubmitEvent & {target: HTMLFormElement}} */ event) {
        const element = event.target;
        event.preventDefault();
        if (element.dataset.sending) return;
        element.dataset.sending = "true";
        const address = location.hash;
        await send(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element))), element);
        // One that has led to another page stays in sight, and shut, until that page has loaded.
        if (location.hash === address) delete element.dataset.sending;
      },
    },
    children,
  );

/**
 * @param {string} label
 * @param {Record<string, any>} props
 */
export const field = (label, props) =>
  h(
    "label",
    { class: "p-label" },
    label,
    h("input", { class: "field", required: true, autocomplete: "off", ...props }),
  );

/**
 * @param {string} label
 * @param {string} value
 * @param {string} [placeholder]
 */
export const nameField = (label, value, placeholder) =>
  field(label, {
    name: "name",
    value,
    placeholder,
    maxlength: 40,
    autocapitalize: "words",
    enterkeyhint: "go",
    pattern: ".*\\S.*",
  });
