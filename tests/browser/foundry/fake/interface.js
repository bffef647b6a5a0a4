/** Foundry's dialogs, chat log, notifications and right-click menus, as each version hands them over. */

const version = () => game.release.generation;

/** Foundry takes these as markup, so the fake must too. */
function parsed(tag, markup) {
  const element = document.createElement(tag);
  element.append(document.createRange().createContextualFragment(markup));
  return element;
}

export const DialogV2 = {
  wait: ({ window: { title }, position, content, buttons, render }) =>
    new Promise((resolve) => {
      const dialog = parsed("dialog", `<h1>${title}</h1><form>${content}<footer></footer></form>`);
      for (const { label, callback } of buttons) {
        const button = parsed("button", label);
        button.onclick = (event) => {
          event.preventDefault();
          resolve(callback(event, button));
          dialog.remove();
        };
        dialog.querySelector("form > footer").append(button);
      }
      dialog.onkeydown = ({ key }) => {
        if (key !== "Escape") return;
        resolve(null);
        dialog.remove();
      };
      dialog.style.width = `${position?.width ?? 400}px`;
      document.body.append(dialog);
      dialog.show();
      render?.(new Event("render"), version() > 12 ? { element: dialog } : dialog);
    }),
};

export function notify(text) {
  document.querySelector("#notifications").append(parsed("p", text));
}

export function renderMessage(message) {
  if (message.whisper?.length && !message.whisper.includes(game.user.id)) return;
  const item = parsed("li", message.content ?? `${message.flavor}: ${message.rolls[0].formula}`);
  item.id = `message-${message.id}`;
  // Rolls and links are looked for in the text, after entities have been read.
  item.dataset.enriched = item.textContent.match(/\[\[.*?\]\]|@\w+\[.*?\]/g) ?? "";
  if (version() > 12) Hooks.callAll("renderChatMessageHTML", message, item);
  else Hooks.callAll("renderChatMessage", message, [item]);
  const shown = document.getElementById(item.id);
  if (shown) shown.replaceWith(item);
  else document.querySelector("#chat").append(item);
}

export function rightClick(kind, id) {
  const entries = [];
  Hooks.callAll(version() > 12 ? `get${kind}ContextOptions` : `get${kind}DirectoryEntryContext`, {}, entries);
  const element = document.createElement("li");
  element.dataset[version() > 12 ? "entryId" : "documentId"] = id;
  const row = version() > 12 ? element : [element];
  const menu = document.querySelector("#menu");
  for (const entry of entries.filter((one) => (version() > 13 ? one.visible : one.condition)(row))) {
    const button = parsed("button", version() > 13 ? entry.label : entry.name);
    button.onclick = (event) => {
      menu.replaceChildren();
      if (version() > 13) entry.onClick(event, row);
      else entry.callback(row);
    };
    menu.append(button);
  }
}
