/** The API client of the console, the Foundry module and the Roll20 userscript. */

const PATIENCE_MS = 15_000;

/**
 * @typedef {(url: string, init: RequestInit) => Promise<Response>} Fetch
 * @typedef {Record<string, string | number | boolean | null | undefined>} Query Empty values are left out.
 * @typedef {{pointer: string, detail: string}} Fault
 *
 * @typedef {object} Options
 * @property {Query} [query]
 * @property {unknown} [body] Sent as JSON.
 * @property {Blob | string} [file] Sent as it is.
 * @property {string} [key] The idempotency key.
 * @property {string | null} [ifMatch]
 * @property {string | null} [ifNoneMatch]
 * @property {number} [timeout] In milliseconds, for a call that takes long.
 *
 * @typedef {object} Answer
 * @property {number} status
 * @property {any} data The JSON, or null after a 204 or a 304.
 * @property {string | null} etag
 */

/** A call that failed. Its message is fit to show to a referee. */
export class ApiError extends Error {
  /**
   * @param {string} detail
   * @param {number} status 0 when no answer came.
   * @param {Fault[]} errors
   * @param {() => Promise<any>} retry
   */
  constructor(detail, status, errors, retry) {
    super(detail);
    this.name = "ApiError";
    this.detail = detail;
    this.status = status;
    this.errors = errors;
    /** Makes the very same call again, key and all, and gives what it would have given. */
    this.retry = retry;
  }

  /** No answer came, so a write may or may not have happened. */
  get unreachable() {
    return this.status === 0;
  }

  /** Whether the same call could succeed later. Otherwise it was refused, and changed nothing. */
  get retryable() {
    return this.unreachable || this.status === 408 || this.status === 429 || this.status >= 500;
  }
}

/** An idempotency key. `crypto.randomUUID` is missing from plain-HTTP pages, where many referees play. */
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Client {
  #address;
  #token;
  #fetch;

  /** @param {{address?: string, token?: string, fetch?: Fetch}} connection No address means this origin. */
  constructor({ address = "", token = "", fetch = (url, init) => globalThis.fetch(url, init) }) {
    this.#address = address.replace(/\/+$/, "");
    this.#token = token;
    this.#fetch = fetch;
  }

  /**
   * A client whose paths start inside one campaign.
   * @param {string} id
   */
  campaign(id) {
    const address = `${this.#address}/campaigns/${encodeURIComponent(id)}`;
    return new Client({ address, token: this.#token, fetch: this.#fetch });
  }

  /**
   * @param {string} path
   * @param {Query} [query]
   */
  get(path, query) {
    return this.#call("GET", path, { query }, json);
  }

  /**
   * A whole collection, page after page.
   * @param {string} path
   * @param {Query} [query]
   * @returns {Promise<any[]>}
   */
  async list(path, query) {
    let page = await this.get(path, query);
    const items = [...page.items];
    while (page.next) {
      page = await this.get(path, nextQuery(page.next));
      items.push(...page.items);
    }
    return items;
  }

  /**
   * Changes a campaign's world, under a new idempotency key unless given one.
   * @param {"POST" | "PUT" | "PATCH" | "DELETE"} method
   * @param {string} path
   * @param {Options} [options]
   */
  write(method, path, options = {}) {
    return this.#call(method, path, { ...options, key: options.key ?? newKey() }, json);
  }

  /**
   * For a call that needs the status or the ETag, or that is outside the journal and so takes no key.
   * @param {string} method
   * @param {string} path
   * @param {Options} [options]
   * @returns {Promise<Answer>}
   */
  send(method, path, options = {}) {
    return this.#call(method, path, options, async (response) => ({
      status: response.status,
      data: await json(response),
      etag: response.headers.get("ETag"),
    }));
  }

  /**
   * @param {string} path
   * @param {Options} [options]
   * @returns {Promise<{blob: Blob, filename: string}>}
   */
  download(path, options = {}) {
    return this.#call("GET", path, options, async (response) => ({
      blob: await response.blob(),
      filename:
        /filename="([^"]+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? "download",
    }));
  }

  /**
   * @template T
   * @param {string} method
   * @param {string} path
   * @param {Options} options
   * @param {(response: Response) => Promise<T>} read
   * @returns {Promise<T>}
   */
  async #call(method, path, options, read) {
    const retry = () => this.#call(method, path, options, read);
    if (/[^ -~]/.test(this.#token)) {
      // `fetch` would throw on the header, which looks just like a service that is down.
      throw new ApiError("This token has characters that no token has. Copy it again.", 401, [], retry);
    }
    const signal = AbortSignal.timeout(options.timeout ?? PATIENCE_MS);
    let response;
    try {
      const url = this.#address + path + queryString(options.query);
      response = await this.#fetch(url, { method, signal, credentials: "omit", ...this.#contents(options) });
      if (response.ok || response.status === 304) return await read(response);
    } catch (error) {
      if (response && error instanceof SyntaxError) {
        throw new ApiError("Something other than Bigger Fish answered at this address.", 502, [], retry);
      }
      const trouble = signal.aborted ? "took too long to answer" : "could not be reached";
      throw new ApiError(`Bigger Fish ${trouble}.`, 0, [], retry);
    }
    const problem = await response.json().catch(() => null);
    const detail = problem?.detail ?? `This address answered with error ${response.status}.`;
    throw new ApiError(String(detail), response.status, problem?.errors ?? [], retry);
  }

  /** @param {Options} options */
  #contents({ body, file, key, ifMatch, ifNoneMatch }) {
    const json = body === undefined ? undefined : JSON.stringify(body);
    const headers = filled({
      Authorization: this.#token && `Bearer ${this.#token}`,
      "Content-Type": file === undefined ? json && "application/json" : "application/octet-stream",
      "Idempotency-Key": key,
      "If-Match": strong(ifMatch),
      "If-None-Match": ifNoneMatch,
    });
    return { headers, body: file ?? json };
  }
}

/**
 * What to ask the same path for its next page. The host in `next` is only the service's guess at its
 * own address, and a token must never be sent to a guess.
 * @param {string} next
 * @returns {Query}
 */
export function nextQuery(next) {
  return Object.fromEntries(new URLSearchParams(next.slice(next.indexOf("?"))));
}

/**
 * @param {Response} response
 * @returns {Promise<any>}
 */
async function json(response) {
  return response.status === 204 || response.status === 304 ? null : JSON.parse(await response.text());
}

/**
 * A proxy that compresses an answer marks its ETag as weak, and a weak one never satisfies If-Match.
 * @param {string | null | undefined} etag
 */
function strong(etag) {
  return etag?.replace(/^W\//, "");
}

/** @param {Query} [query] */
function queryString(query = {}) {
  const text = new URLSearchParams(filled(query)).toString();
  return text && `?${text}`;
}

/**
 * @param {Query} values
 * @returns {Record<string, string>}
 */
function filled(values) {
  const given = Object.entries(values).filter(([, value]) => (value ?? "") !== "");
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}
