// Tells the table and the host that a phone has said "That's me".

import { $, stage } from "../stage/dom.js";
import { load } from "./parts.js";

export async function offer() {
  const lobby = $(".invite")?.href;
  if (!lobby) return;
  const claim = await load(`${lobby}${lobby.includes("?") ? "&" : "?"}claims`).catch(() => null);
  $("#claim")?.remove();
  if (claim) stage.append(Object.assign(claim, { href: lobby }));
}
