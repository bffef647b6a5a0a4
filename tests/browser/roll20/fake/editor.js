/** Roll20's chat and macro bar, as the GM sees them. A message reaches every tab of the game. */

const DIGITS = "-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz";
const tabs = new BroadcastChannel("chat");
const box = document.querySelector("textarea");
let lastHeading;

const markup = (source) => document.createRange().createContextualFragment(source);

function newId(time) {
  const stamp = Array.from({ length: 8 }, (_, place) => DIGITS[Math.floor(time / 64 ** (7 - place)) % 64]);
  return stamp.join("") + crypto.randomUUID().slice(-12);
}

function template(text) {
  const [name, ...rows] = [...text.matchAll(/\{\{(.*?)=(.*?)\}\}/g)];
  const cells = rows.map(([, key, value]) => `<tr><td>${key}</td><td>${value}</td></tr>`);
  return `<table><caption>${name[2]}</caption>${cells.join("")}</table>`;
}

function show({ id, by, text, kind, headed }) {
  const heading =
    (headed ?? by !== lastHeading) ? `<span class="tstamp">8:05PM</span><span class="by">${by}</span>` : "";
  const message = markup(`<div class="message ${kind}" data-messageid="${id}">${heading}</div>`).firstChild;
  message.append(text.startsWith("&{template:default}") ? markup(template(text)) : text);
  document.querySelector("#textchat .content").append(message);
  lastHeading = by;
}

function post({ by = "(To GM):", kind = "private whisper", age = 0, ...rest }) {
  const message = { id: newId(Date.now() - age), by, kind, ...rest };
  tabs.postMessage(message);
  show(message);
  return message;
}

/** Each line is a message of its own, and only one that starts as a whisper is private. */
function say(lines) {
  for (const line of lines.split("\n")) {
    roll20.said.push(line);
    post(
      line.startsWith("/w gm ")
        ? { text: line.slice(6) }
        : { text: line, by: "Ann (GM):", kind: "general you" },
    );
  }
}

function runMacro(text) {
  const filled = text.replace("@{selected|token_name}", () => roll20.selected);
  const [query, offered = ""] = /\?\{[^|}]*\|?([^}]*)\}/.exec(filled) ?? [];
  if (!query) return say(filled);
  const dialog = markup(
    `<div class="ui-dialog"><input value="${offered}"><button>Submit</button></div>`,
  ).firstChild;
  dialog.lastChild.onclick = () => {
    say(filled.replace(query, dialog.firstChild.value));
    dialog.remove();
  };
  document.querySelector("#macrobar").append(dialog);
}

function addMacro({ name, text }) {
  const button = markup(`<button>${name}</button>`).firstChild;
  button.onclick = () => runMacro(text);
  document.querySelector("#macrobar").append(button);
}

function send() {
  say(box.value);
  box.value = "";
}

document.querySelector("#textchat-input button").onclick = send;
box.onkeydown = (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  send();
};
tabs.onmessage = ({ data }) => show(data);
Object.assign(globalThis, { campaign_id: 7, roll20: { said: [], selected: "Wolf", post, show, addMacro } });
