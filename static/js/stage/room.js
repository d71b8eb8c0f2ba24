// Loads the scripts for phones and rooms on demand, as most games have one screen.

import { $, on } from "./dom.js";

on("click", (event) => {
  const url = event.target.closest("[data-panel]")?.href;
  if (!url) return;
  event.preventDefault();
  import("../rooms/panel.js").then((panel) => panel.open(url), () => location.assign(url));
});

on("wof:settled", () => $("[data-mover]") && import("../lock_ins/mover.js"));

let standing = $("#standing");
on("wof:settled", async () => {
  const [before, now] = [standing, (standing = $("#standing"))];
  if (before !== now) (await import("../rooms/role.js")).standingChanged(before.dataset, now.dataset);
});
