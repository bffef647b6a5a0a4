/** Markup in which every name stays text. */

/** @typedef {Markup | string | number | false | null | undefined} Piece */

export class Markup {
  /** @param {string} source */
  constructor(source) {
    this.source = source;
  }
}

/** @param {string} text */
export function escaped(text) {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export const html = template(escaped);

/**
 * Chat also turns `[[1d6]]` and `@UUID[...]` into rolls and links, and does so after reading entities.
 * An invisible word joiner before each bracket stops it.
 */
export const chatHtml = template((text) => escaped(text).replaceAll("[", "\u2060["));

/**
 * A link that the GM can open, or drag onto the scene.
 * @param {string} uuid
 * @param {string} name
 */
export function contentLink(uuid, name) {
  const label = chatHtml`${name.replace(/[{}]/g, "")}`;
  return /^[\w.-]+$/.test(uuid) ? new Markup(`@UUID[${uuid}]{${label.source}}`) : label;
}

/** @param {(text: string) => string} escape */
function template(escape) {
  /** @type {(piece: Piece | Piece[]) => string} */
  const write = (piece) => {
    if (Array.isArray(piece)) return piece.map(write).join("");
    if (piece instanceof Markup) return piece.source;
    return piece || piece === 0 ? escape(String(piece)) : "";
  };
  /** @type {(strings: TemplateStringsArray, ...pieces: (Piece | Piece[])[]) => Markup} */
  return (strings, ...pieces) => new Markup(String.raw({ raw: strings }, ...pieces.map(write)));
}
