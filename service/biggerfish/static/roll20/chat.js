/** Reading and writing Roll20's chat. Everything that is assumed about its markup is here. */

/**
 * @typedef {object} Whisper
 * @property {string} id
 * @property {number} sent By Roll20's clock, in milliseconds.
 * @property {string} text
 * @property {string | null} by "(To GM):" or "(From Ann):". Roll20 leaves it off a run of messages.
 * @property {string | null} follows The `by` of the message that began its run.
 */

export const CHAT_BOX = "#textchat-input textarea";

const WHISPERS = "#textchat .content > .message.private.whisper[data-messageid]";
const TRIMMINGS = ".by, .tstamp, .avatar, .spacer, .flyout";
const ID_DIGITS = "-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz";
const MEANINGFUL = /[[\](){}@%?&#|,=*<>!/`$^~\\]/g;

/**
 * Reports each whisper once, though Roll20 may insert it twice.
 * @param {(whisper: Whisper) => void} heard
 */
export function watchWhispers(heard) {
  const seen = new Set();
  const look = () => {
    for (const message of document.querySelectorAll(WHISPERS)) {
      const id = message.getAttribute("data-messageid") ?? "";
      if (!seen.has(id)) heard(read(message, id));
      seen.add(id);
    }
  };
  // The chat is built some time after the page, and the rest of the page changes too often to watch.
  const start = () => {
    const chat = document.querySelector("#textchat");
    if (!chat) return void setTimeout(start, 500);
    new MutationObserver(look).observe(chat, { childList: true, subtree: true });
    look();
  };
  start();
}

/**
 * Whispers a card to the GM, leaving whatever they were typing as it was.
 * @param {string} title
 * @param {Record<string, string | false | null | undefined>} rows
 * @returns {boolean} False if the chat box is not to be found.
 */
export function reply(title, rows) {
  const box = document.querySelector(CHAT_BOX);
  const send = document.querySelector("#textchat-input button");
  if (!(box instanceof HTMLTextAreaElement && send instanceof HTMLElement)) return false;
  const cells = Object.entries({ name: `Bigger Fish: ${title}`, ...rows }).flatMap(([key, text]) =>
    text ? `{{${key}=${inert(text)}}}` : [],
  );
  const { value: draft, selectionStart, selectionEnd } = box;
  box.value = `/w gm &{template:default} ${cells.join(" ")}`;
  send.click();
  box.value = draft;
  box.setSelectionRange(selectionStart, selectionEnd);
  return true;
}

/**
 * A line break would end the whisper, and show the rest to the players.
 * @param {string} text
 */
function inert(text) {
  return text
    .replace(/[\s\u0085]+/g, " ")
    .replace(MEANINGFUL, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * @param {Element} message
 * @param {string} id
 * @returns {Whisper}
 */
function read(message, id) {
  const said = [...message.childNodes].filter(
    (node) => !(node instanceof Element && node.matches(TRIMMINGS)),
  );
  /** @type {Element | null} */
  let first = message;
  while (first && !heading(first)) first = first.previousElementSibling;
  return {
    id,
    sent: [...id.slice(0, 8)].reduce((time, digit) => time * 64 + ID_DIGITS.indexOf(digit), 0),
    text: said
      .map((node) => node.textContent)
      .join("")
      .trim(),
    by: heading(message),
    follows: first?.matches(WHISPERS) ? heading(first) : null,
  };
}

/** @param {Element} message */
function heading(message) {
  return message.querySelector(":scope > .by")?.textContent?.trim() ?? null;
}
