/** Asking before typed work is thrown away by a stray Escape, link or swipe. */

const UNSAVED = "form[data-unsaved]";

/** @param {HTMLFormElement} form */
export function guard(form) {
  for (const type of ["input", "change"]) {
    form.addEventListener(type, () => form.toggleAttribute("data-unsaved", true));
  }
}

/** @param {ParentNode} within */
export function isUnsaved(within = document) {
  return Boolean(within.querySelector(UNSAVED));
}

/** @param {ParentNode} within */
export function mayDiscard(within = document) {
  return !isUnsaved(within) || confirm("Leave without saving what you changed?");
}

/**
 * Goes to another page once the work is done with, saved or deleted.
 * @param {string} address
 */
export function leaveFor(address) {
  document.querySelectorAll(UNSAVED).forEach((form) => form.removeAttribute("data-unsaved"));
  location.hash = address;
}
