/** The page for a browser that holds no token for where it is going. */

import { signIn } from "../service/keyring.js";
import { h } from "../ui/dom.js";
import { text } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { titled } from "../ui/parts.js";

/**
 * @param {() => unknown} proceed
 * @param {string} [trouble] Why the last token did not work.
 */
export function signInPage(proceed, trouble) {
  const given = { token: "" };

  async function run() {
    await signIn(given.token.replace(/^.*#token=/, ""));
    await proceed();
  }

  return h(
    "div.frontispiece.stack",
    h("img", { src: "static/console/fish.svg", alt: "", width: 128, height: 80 }),
    titled("Sign in", "Encounter tables that feel every kill, and dungeons that do not wait"),
    trouble && h("p.refusal", { role: "alert" }, trouble),
    form(
      { submit: "Sign in", run },
      text("Token or sign-in link", given, "token", { required: true, type: "password" }),
    ),
    h(
      "p.hint",
      "Bigger Fish prints a sign-in link when it first starts. If someone else runs it, ask them for yours. A host who has lost theirs can run ",
      h("code", "biggerfish token"),
      " for another.",
    ),
  );
}
