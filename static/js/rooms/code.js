// The room's code on the stage. Every screen's stream is alike, so the table and the host fetch it.

import { $ } from "../stage/dom.js";
import { load } from "./parts.js";

let asked = 0;

export async function refresh() {
  const [url, mine] = [new URL($(".invite").href), ++asked];
  url.pathname += "code/";
  const parts = await load(url).catch(() => null);
  if (mine !== asked) return;
  for (const part of [...(parts?.children ?? [])]) $(`#${part.id}`).replaceWith(part);
}
