/** The script's own corner of the page, which only the referee sees and no chat message can reach. */

// It keeps clear of the token actions above it and the macro bar below.
const STYLE = `
  :host { all: initial; position: fixed; top: 72px; left: 72px; z-index: 100000; }
  main { display: grid; gap: 8px; width: 380px; max-height: calc(100vh - 144px); overflow-y: auto; }
  section {
    display: grid; gap: 8px; padding: 12px; border: 1px solid #5d7480; border-radius: 6px;
    background: #14242c; color: #f2f5f6; font: 14px/1.4 system-ui, sans-serif; overflow-wrap: anywhere;
  }
  h2, p { margin: 0; font-size: inherit; }
  h2 { color: #8fd3e8; }
  label { display: grid; gap: 2px; }
  details label { margin-top: 8px; }
  footer { display: flex; gap: 8px; }
  input, select, button { box-sizing: border-box; min-width: 0; padding: 5px 10px; font: inherit; }
  input[readonly] { font: 12px monospace; }
  button, summary { cursor: pointer; }
`;

/** @type {HTMLElement | undefined} */
let stack;

/**
 * Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * @param {Node[]} contents
 * @returns {() => void} Takes it away again.
 */
export function show(...contents) {
  const section = element("section", {}, element("h2", {}, "Bigger Fish"), ...contents);
  (stack ??= mount()).append(section);
  return () => section.remove();
}

/**
 * @param {string[]} lines
 * @param {Record<string, () => void>} choices By label. Any of them closes the notice.
 */
export function notice(lines, choices) {
  const buttons = Object.entries(choices).map(([label, choose]) =>
    button(label, () => {
      dismiss();
      choose();
    }),
  );
  const dismiss = show(...lines.map((line) => element("p", {}, line)), element("footer", {}, ...buttons));
  return dismiss;
}

/**
 * @param {string} label
 * @param {() => void} press Only ever for a real click.
 */
export function button(label, press) {
  const made = element("button", { type: "button" }, label);
  made.addEventListener("click", (event) => event.isTrusted && press());
  return made;
}

function mount() {
  const host = element("div", { id: "biggerfish" });
  const main = element("main", { ariaLive: "polite" });
  host.attachShadow({ mode: "open" }).append(element("style", {}, STYLE), main);
  // Roll20 would take what is typed here for its keyboard shortcuts.
  for (const type of ["keydown", "keyup", "keypress", "paste"]) {
    host.addEventListener(type, (event) => event.stopPropagation());
  }
  document.body.append(host);
  return main;
}
