// A frame is the same for every role, so a page asks whether it still has the one it loaded with.

import { stage } from "../stage/dom.js";

const RETRY_MS = 3000;
const { role, seat, guest, gameUrl } = stage.dataset;
let timer;

const reload = () => location.replace(`${gameUrl}?was=${role}`);
const offerClaims = () => import("./claims.js").then(({ offer }) => offer());

async function checkRole() {
  clearTimeout(timer);
  try {
    const now = await (await fetch(`${gameUrl}role`)).json();
    if (now.next) location.replace(now.next);
    else if (now.role !== role || String(now.seat ?? "") !== seat) reload();
    else if (role === "table") offerClaims();
  } catch {
    timer = setTimeout(checkRole, RETRY_MS);
  }
}

/** Each is "count.guest": how often a standing has changed, and whose did last, or 0 for anyone's. */
export function rolesChanged(before, now) {
  const [count, whose] = now.split(".");
  const onlyOne = whose !== "0" && count - parseInt(before) === 1;
  if (role === "host") offerClaims();
  else if (whose === guest) reload();
  else if (!onlyOne || role === "table") checkRole();
}
