/** A userscript manager. It offers a script only what its header asks for, and `relay` makes its calls. */

const KEPT = "manager:";
const watchers = new Map();
const changed = (key) =>
  [...watchers.values()].filter((one) => one.key === key).forEach((one) => one.listener());
addEventListener("storage", ({ key }) => changed(key));

const offered = (hosts) => ({
  unsafeWindow: window,
  GM_getValue: (name, unset) => JSON.parse(localStorage.getItem(KEPT + name)) ?? unset,
  GM_setValue(name, value) {
    localStorage.setItem(KEPT + name, JSON.stringify(value));
    changed(KEPT + name);
  },
  GM_deleteValue: (name) => localStorage.removeItem(KEPT + name),
  GM_listValues: () => Object.keys(localStorage).map((key) => key.slice(KEPT.length)),
  GM_addValueChangeListener(name, listener) {
    watchers.set(listener, { key: KEPT + name, listener });
    return listener;
  },
  GM_removeValueChangeListener: (id) => watchers.delete(id),
  GM_registerMenuCommand: (_, command) => (roll20.menuCommand = command),
  GM_xmlhttpRequest({ url, method, headers, data, anonymous, onload, onerror }) {
    if (!anonymous || !hosts.includes(new URL(url).hostname)) throw new Error(`Refused to call ${url}`);
    relay({ url, method, headers, data }).then((answer) => (answer.status ? onload : onerror)(answer));
    return { abort() {} };
  },
});

export function install(script) {
  const declared = (field) =>
    [...script.matchAll(new RegExp(`^// @${field} +(.*)$`, "gm"))].map((line) => line[1]);
  const api = offered(declared("connect"));
  new Function(...declared("grant"), script)(...declared("grant").map((name) => api[name]));
}
