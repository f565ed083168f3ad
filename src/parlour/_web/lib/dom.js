// Describes elements with h() and updates them in place with patch(), so that focus and running
// animations survive a push. It only ever writes text, never markup.

/** @typedef {{tag: string, props: Record<string, any>, children: (Tree | string)[]}} Tree */
/** @typedef {Tree | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Children} Child */
/** @typedef {{[index: number]: Child, length: number, flat: Function}} Children */

const SVG = "http://www.w3.org/2000/svg";
const LIVE_PROPERTIES = new Set(["value", "checked", "selected"]);
/** @type {WeakMap<Node, Tree>} */
const drawn = new WeakMap();

/**
 * Props are attributes, except: `key` names an element among its siblings; `onclick` and the like
 * listen; `class` may be a list with falsy gaps; `style` is an object; `ref` is called with the new
 * element; and `keep` leaves its children to other code.
 * @param {string} tag
 * @param {Record<string, any> | null} [props]
 * @param {...Child} children
 * @returns {Tree}
 */
export function h(tag, props, ...children) {
  return { tag, props: props ?? {}, children: flatten(children) };
}

/**
 * Makes the parent's children match the description.
 * @param {Element} parent
 * @param {...Child} children
 */
export function patch(parent, ...children) {
  const wanted = flatten(children);
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const name = identity(node instanceof Text ? "" : (drawn.get(node) ?? h("")));
    spare.set(name, [...(spare.get(name) ?? []), node]);
  }
  const nodes = wanted.map((child) => spare.get(identity(child))?.shift() ?? create(child, parent));
  for (const left of spare.values()) left.forEach((node) => node.remove());

  const focused = document.activeElement;
  let next = parent.firstChild;
  nodes.forEach((node, index) => {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    update(node, wanted[index]);
  });
  // Moving an element drops its focus.
  if (focused !== document.activeElement && document.activeElement === document.body) {
    if (focused?.isConnected) /** @type {HTMLElement} */ (focused).focus({ preventScroll: true });
  }
}

/**
 * @param {Child[]} children
 * @returns {(Tree | string)[]}
 */
function flatten(children) {
  return /** @type {Leaf[]} */ (/** @type {any[]} */ (children).flat(Infinity)).flatMap((child) => {
    if (child === null || child === undefined || child === false || child === "") return [];
    return [typeof child === "number" ? String(child) : child];
  });
}

/** @param {Tree | string} child */
function identity(child) {
  return typeof child === "string" ? "#text" : `${child.tag} ${child.props.key ?? ""}`;
}

/**
 * @param {Tree | string} child
 * @param {Element} parent
 */
function create(child, parent) {
  if (typeof child === "string") return document.createTextNode(child);
  const inSvg = child.tag === "svg" || (parent.namespaceURI === SVG && parent.localName !== "foreignObject");
  return inSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/**
 * @param {ChildNode} node
 * @param {Tree | string} child
 */
function update(node, child) {
  if (typeof child === "string") {
    if (node.nodeValue !== child) node.nodeValue = child;
    return;
  }
  const element = /** @type {HTMLElement} */ (node);
  const before = drawn.get(element);
  if (before === child) return;
  drawn.set(element, child);
  // Children first: a select needs its options before its value.
  if (!child.props.keep) patch(element, child.children);
  for (const name of Object.keys({ ...before?.props, ...child.props })) {
    setProp(element, name, child.props[name], before?.props[name]);
  }
  if (!before) child.props.ref?.(element);
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {any} value
 * @param {any} before
 */
function setProp(element, name, value, before) {
  if (name === "key" || name === "ref" || name === "keep") return;
  if (LIVE_PROPERTIES.has(name)) {
    // A value that did not change is left alone, so that a push does not undo typing.
    if (name !== "value" || value !== before) Reflect.set(element, name, value ?? "");
  } else if (name.startsWith("on")) {
    if (value && !before) element.addEventListener(name.slice(2), dispatch);
  } else if (name === "style") {
    // Through the CSSOM, which a strict Content-Security-Policy allows.
    for (const property of Object.keys({ ...before, ...value })) {
      element.style.setProperty(property, String(value?.[property] ?? ""));
    }
  } else if (value !== before) {
    const text = attributeText(name, value);
    if (text === null) element.removeAttribute(name);
    else if (text !== element.getAttribute(name)) element.setAttribute(name, text);
  }
}

/**
 * @param {string} name
 * @param {any} value
 */
function attributeText(name, value) {
  if (value === null || value === undefined) return null;
  if (Array.isArray(value)) return value.filter(Boolean).join(" ");
  if (typeof value === "boolean" && !name.startsWith("aria-")) return value ? "" : null;
  return String(value);
}

/** @param {Event} event */
function dispatch(event) {
  drawn.get(/** @type {Node} */ (event.currentTarget))?.props[`on${event.type}`]?.(event);
}
