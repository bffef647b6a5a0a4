/** Asking before typed work is thrown away by a stray Escape, link or swipe. */

const UNSAVED = "[data-unsaved]";

/** @param {HTMLFormElement} form */
export function guard(form) {
  for (const type of ["input", "change"]) form.addEventListener(type, () => markUnsaved(form, true));
}

/**
 * @param {Element} element
 * @param {boolean} unsaved
 */
export function markUnsaved(element, unsaved) {
  element.toggleAttribute("data-unsaved", unsaved);
}

/** @param {ParentNode} within */
export function mayDiscard(within = document) {
  return !within.querySelector(UNSAVED) || confirm("Leave without saving what you changed?");
}

/**
 * Goes to another page once the work is done with: saved, deleted or given up.
 * @param {string} address
 */
export function leaveFor(address) {
  document.querySelectorAll(UNSAVED).forEach((element) => markUnsaved(element, false));
  location.hash = address;
}

/** @param {() => unknown} turnPage Called for each change of address that is allowed. */
export function watchAddress(turnPage) {
  // A link is stopped before it is in the history. Back cannot be stopped, and is made good afterwards.
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href^='#/']");
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!(link instanceof HTMLAnchorElement) || elsewhere || link.hash === location.hash) return;
    event.preventDefault();
    if (mayDiscard()) leaveFor(link.hash);
  });
  addEventListener("hashchange", ({ oldURL }) =>
    mayDiscard() ? turnPage() : history.pushState(null, "", oldURL),
  );
  addEventListener("beforeunload", (event) => document.querySelector(UNSAVED) && event.preventDefault());
}
