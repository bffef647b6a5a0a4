/** Building elements. A string only ever becomes a text node or an attribute's value, never markup. */

/**
 * @typedef {import("./child.js").Child} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

/**
 * An HTML element, as in `h("p.hint", { id: "why" }, "Because.")`. The attributes may be left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag | `${Tag}.${string}`} selector
 * @param {(Attributes | Child)[]} contents
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(selector, ...contents) {
  const [tag, ...classes] = selector.split(".");
  return furnished(document.createElement(/** @type {Tag} */ (tag)), classes, contents);
}

/**
 * @param {string} selector
 * @param {(Attributes | Child)[]} contents
 */
export function svg(selector, ...contents) {
  const [tag, ...classes] = selector.split(".");
  return furnished(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, contents);
}

/** @param {string} id One of those in index.html. */
export function region(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren();
  append(element, children);
}

/**
 * Fills an element afresh without losing the keyboard's place. Children marked `data-slides` glide
 * from where they were.
 * @param {Element} element
 * @param {Child} children
 */
export function repaint(element, children) {
  const focused = element.contains(document.activeElement) && document.activeElement;
  const tops = new Map(sliders(element).map(({ slider, top }) => [identity(slider), top]));
  fill(element, children);
  if (focused && focused !== element) {
    const twins = /** @type {HTMLElement[]} */ ([...element.querySelectorAll(focused.localName)]);
    twins.find((twin) => identity(twin) === identity(focused))?.focus({ preventScroll: true });
  }
  if (tops.size && !matchMedia("(prefers-reduced-motion: reduce)").matches) slide(element, tops);
}

let ids = 0;

export function uniqueId() {
  return `id-${++ids}`;
}

/**
 * @param {Element} element
 * @param {Map<string | null, number>} tops
 */
function slide(element, tops) {
  for (const { slider, top } of sliders(element)) {
    const was = tops.get(identity(slider));
    const from = was === undefined ? { opacity: 0 } : { translate: `0 ${was - top}px` };
    if (was !== top) slider.animate({ ...from, offset: 0 }, { duration: 700, easing: "ease-in-out" });
  }
}

/** @param {Element} element */
function sliders(element) {
  return [...element.querySelectorAll("[data-slides]")].map((slider) => ({
    slider,
    top: Math.round(slider.getBoundingClientRect().top - element.getBoundingClientRect().top),
  }));
}

/** @param {Element} element */
function identity(element) {
  return element.getAttribute("data-key") ?? element.getAttribute("aria-label") ?? element.textContent;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {string[]} classes
 * @param {(Attributes | Child)[]} contents
 */
function furnished(element, classes, contents) {
  if (classes.length) element.classList.add(...classes);
  for (const content of contents) {
    if (content?.constructor === Object) describe(element, /** @type {Attributes} */ (content));
    else append(element, /** @type {Child} */ (content));
  }
  return element;
}

/**
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function describe(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value === true) element.setAttribute(name, name.startsWith("aria-") ? "true" : "");
    else if (value !== false && value != null) element.setAttribute(name, String(value));
  }
}

/**
 * @param {Element} element
 * @param {Child} child
 */
function append(element, child) {
  if (Array.isArray(child)) child.forEach((one) => append(element, one));
  else if (child || child === 0) element.append(child instanceof Node ? child : String(child));
}
