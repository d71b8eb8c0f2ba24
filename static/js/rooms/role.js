// A frame is the same for every role, so a page asks whether it still has the one it loaded with.

import { stage } from "../stage/dom.js";

const RETRY_MS = 3000;
let timer;

async function checkRole() {
  const { role, seat, gameUrl } = stage.dataset;
  clearTimeout(timer);
  try {
    const now = await (await fetch(`${gameUrl}role`)).json();
    if (now.next) location.replace(now.next);
    else if (now.role !== role || String(now.seat ?? "") !== seat) {
      location.replace(`${gameUrl}?was=${role}`);
    }
  } catch {
    timer = setTimeout(checkRole, RETRY_MS);
  }
}

/** Each is "count.guest": how often a standing has changed, and whose did last, or 0 for anyone's. */
export function rolesChanged(before, now) {
  const { role, guest, gameUrl } = stage.dataset;
  const [count, whose] = now.split(".");
  const onlyOne = whose !== "0" && count - parseInt(before) === 1;
  if (role === "host" || role === "table") import("./claims.js").then(({ offer }) => offer());
  if (role === "host") return;
  if (whose === guest) location.replace(`${gameUrl}?was=${role}`);
  else if (!onlyOne || (role === "seat" && !guest)) checkRole();
}
