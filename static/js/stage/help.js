// Help that the table or the host opens is a break, if the game would otherwise go on by itself.

import { $, can, cue, on } from "./dom.js";
import { receive } from "./frames.js";

const needsABreak = () => $(".if-pause") && can("pause") && "runs" in cue();

async function takeABreak() {
  const body = new URLSearchParams(new FormData($("#move")));
  body.set("action", "pause");
  const headers = { "HX-Request": "true" };
  const reply = await fetch($("#move").getAttribute("hx-post"), { method: "POST", body, headers });
  if (reply.ok) receive(await reply.text());
}

on("click", async (event) => {
  const link = event.target.closest("a.help");
  if (!link || !needsABreak()) return;
  event.preventDefault();
  await takeABreak().catch(() => {});
  location.assign(link.href);
});

on("toggle", ({ target, newState }) => {
  if (target.id === "shortcuts" && newState === "open" && needsABreak()) takeABreak().catch(() => {});
}, true);
