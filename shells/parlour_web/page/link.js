// All that the page says to the host, and hears from it.

export const LINK = location.pathname;
const SILENCE = 40_000; // the host beats every 15 seconds
const POLL = 3000;
const PATIENCE = 15_000;

// The host lays the table out afresh for a screen like this.
const upright = matchMedia("(orientation: portrait) and (max-width: 700px)");
export const shape = () => (upright.matches ? "?shape=upright" : "");

export class Refused extends Error {
  constructor(status, reason) {
    super(reason);
    this.status = status;
  }
}

export const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

async function request(route, options = {}) {
  const waiting = new AbortController(); // Safari 15 has no timeout of its own for this
  const timer = setTimeout(() => waiting.abort(), PATIENCE);
  try {
    const response = await fetch(`${LINK}/${route}`, { ...options, signal: waiting.signal });
    const answer = await response.json();
    if (!response.ok) throw new Refused(response.status, answer.reason);
    return answer;
  } finally {
    clearTimeout(timer);
  }
}

export const get = (route) => request(route);
export const post = (route, fields = {}) =>
  request(route, { method: "POST", body: JSON.stringify(fields) });

// Gives each frame to `hear`, and says to `report` whether the link is "" (well), "lost" or "gone".
export async function follow(hear, report) {
  for (let failures = 0; ; ) {
    const well = (frame) => {
      failures = 0;
      report("");
      return hear(frame);
    };
    try {
      const asked = shape();
      await well(await get(`frame${asked}`));
      if (asked !== shape()) continue;
      // A browser has six connections to a host, so a tab that is out of sight holds none.
      if (document.hidden) await Promise.race([pause(POLL), shown()]);
      else await stream(well);
    } catch (error) {
      if (error.status === 404) return report("gone");
      if (failures++) report("lost");
      await pause(Math.min(POLL, 200 * 2 ** failures) * (0.5 + Math.random() / 2));
    }
  }
}

let onShown = () => {};
document.addEventListener("visibilitychange", () => onShown());
upright.addEventListener("change", () => onShown());
const shown = () => new Promise((resolve) => (onShown = resolve));

function stream(hear) {
  const source = new EventSource(`${LINK}/events${shape()}`);
  let watchdog;
  return new Promise((resolve, reject) => {
    const alive = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(reject, SILENCE, new Error("silent"));
    };
    source.onmessage = ({ data }) => {
      alive();
      hear(JSON.parse(data));
    };
    source.addEventListener("beat", alive);
    source.onerror = reject;
    shown().then(resolve);
    alive();
  }).finally(() => {
    clearTimeout(watchdog);
    source.close();
  });
}
