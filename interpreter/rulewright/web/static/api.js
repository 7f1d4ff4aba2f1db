// Requests to the server, and its notifications.

/** The designer's is in the query, and a guest's is all that follows the `#`. */
const token = new URLSearchParams(location.search).get("token") ?? location.hash.slice(1);
/** @type {Map<string, ((content: any) => unknown)[]>} */
const listeners = new Map();
const RETRY_MS = 2000;
/** The server answers a poll within 25 seconds, so a longer wait means that the connection is lost. */
const POLL_MS = 35_000;
/** Bots can move faster than a guest may ask. */
const BETWEEN_POLLS_MS = 40;
const FORBIDDEN = 403;
const TOO_MANY = 429;
/** It is relative, so that a proxy may serve the page under a path. */
let root = "api/";

/** @param {string} path From now on, requests go to the routes under it. */
export function speakTo(path) {
  root = path;
}

/** The server said no. `diagnostics` are those of `lint --json`, if the rules are at fault. */
export class Refused extends Error {
  /** @param {number} status @param {{error?: string, diagnostics?: any[]}} content */
  constructor(status, { error, diagnostics = [] }) {
    super(error ?? `The server answered with status ${status}.`);
    this.status = status;
    this.diagnostics = diagnostics;
  }
}

/** The server did not answer. The page hears of that under `connection`, so no caller needs to handle it. */
export class Unreachable extends Error {}

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** @param {string} path @param {RequestInit} init @returns {Promise<any>} */
async function call(path, init = {}) {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const response = await fetch(root + path, { ...init, headers }).catch(() => null);
  const content = await response?.json().catch(() => null);
  // A proxy whose server is down answers with a page of its own.
  if (!response || (content === null && (response.ok || response.status > 500))) {
    throw new Unreachable("The studio does not answer.");
  }
  if (response.status === TOO_MANY) {
    await pause(1000 * Number(response.headers.get("Retry-After") ?? 1));
    return call(path, init);
  }
  if (!response.ok) throw new Refused(response.status, content ?? {});
  return content;
}

/** @param {string} path @param {Record<string, any>} query */
export const get = (path, query = {}) => call(`${path}?${new URLSearchParams(query)}`);

/** @param {string} path @param {object} body */
export const post = (path, body = {}) => call(path, { method: "POST", body: JSON.stringify(body) });

/** For a link to another page of the studio. @param {string} path @param {Record<string, any>} query */
export const pageAddress = (path, query = {}) => `/${path}?${new URLSearchParams({ ...query, token })}`;

/** For a link or a frame, which cannot send the token as a header. @param {string} path @param {Record<string, any>} query */
export const address = (path, query = {}) => pageAddress(`api/${path}`, query);

/**
 * Calls back with what the server publishes under a topic. Two are the page's own: `connection`, with true or false,
 * and `refused`, with the reason, once the server no longer takes the token.
 * @param {string} topic @param {(content: any) => unknown} callback
 */
export function listen(topic, callback) {
  listeners.set(topic, [...(listeners.get(topic) ?? []), callback]);
}

/** @param {string} topic @param {unknown} content */
function tell(topic, content) {
  for (const callback of listeners.get(topic) ?? []) queueMicrotask(() => callback(content));
}

/** Resolves once nothing that is published can be missed, and goes on listening. */
export async function connect() {
  const { number } = await get("notifications");
  follow(number);
}

/** @param {number} after */
async function follow(after) {
  for (let isConnected = true; ; ) {
    /** @type {string} */
    const path = isConnected ? `notifications?after=${after}` : "notifications";
    const update = await call(path, { signal: AbortSignal.timeout(POLL_MS) }).catch((error) => error);
    const answers = !(update instanceof Error || "closed" in update.topics);
    if (answers !== isConnected) tell("connection", answers);
    if (update.status === FORBIDDEN) return tell("refused", update.message);
    isConnected = answers;
    if (answers) {
      after = update.number;
      for (const [topic, content] of Object.entries(update.topics)) tell(topic, content);
      await pause(BETWEEN_POLLS_MS);
    } else {
      await pause(RETRY_MS);
    }
  }
}
