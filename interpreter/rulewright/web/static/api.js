// Requests to the server, and its notifications.

const token = new URLSearchParams(location.search).get("token") ?? "";
const listeners = new Map();
const RETRY_MS = 2000;

/** The server said no. `diagnostics` are those of `lint --json`, if the rules are at fault. */
export class Refused extends Error {
  constructor(status, { error, diagnostics = [] }) {
    super(error ?? `The server answered with status ${status}.`);
    Object.assign(this, { status, diagnostics });
  }
}

/** The server did not answer. The page hears of that under `connection`, so no caller needs to handle it. */
export class Unreachable extends Error {}

async function call(path, init) {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const response = await fetch(`/api/${path}`, { ...init, headers }).catch(() => {
    throw new Unreachable("The studio does not answer.");
  });
  const content = await response.json().catch(() => ({}));
  if (!response.ok) throw new Refused(response.status, content);
  return content;
}

export const get = (path, query = {}) => call(`${path}?${new URLSearchParams(query)}`);

export const post = (path, body = {}) => call(path, { method: "POST", body: JSON.stringify(body) });

/** For a link or a frame, which cannot send the token as a header. */
export const address = (path, query = {}) => `/api/${path}?${new URLSearchParams({ ...query, token })}`;

/** Calls back with what the server publishes under a topic. `connection` is the page's own: true or false. */
export function listen(topic, callback) {
  listeners.set(topic, [...(listeners.get(topic) ?? []), callback]);
}

function tell(topic, content) {
  for (const callback of listeners.get(topic) ?? []) queueMicrotask(() => callback(content));
}

/** Resolves once nothing that is published can be missed, and goes on listening. */
export async function connect() {
  const { number } = await get("notifications");
  follow(number);
}

async function follow(after) {
  for (let isConnected = true; ; ) {
    const update = await get("notifications", isConnected ? { after } : {}).catch(() => null);
    const answers = update !== null && !("closed" in update.topics);
    if (answers !== isConnected) tell("connection", (isConnected = answers));
    if (answers) {
      after = update.number;
      for (const [topic, content] of Object.entries(update.topics)) tell(topic, content);
    } else {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
