/** Roll20's page may not call other sites, so the userscript manager makes the calls. */

/** @type {import("../shared/client.js").Fetch} */
export function managerFetch(url, { method, headers, body, signal }) {
  return new Promise((resolve, reject) => {
    const call = GM_xmlhttpRequest({
      url,
      method: /** @type {"GET" | "POST"} */ (method),
      headers: /** @type {Record<string, string>} */ (headers),
      data: /** @type {string | undefined} */ (body),
      anonymous: true,
      onload: ({ status, responseText }) =>
        status ? resolve(new Response(responseText || null, { status })) : reject(new Error("No answer")),
      onerror: reject,
    });
    signal?.addEventListener("abort", () => {
      reject(signal.reason);
      call.abort();
    });
  });
}
