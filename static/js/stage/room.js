// Loads the scripts for phones and rooms on demand, as most games have one screen.

import { $, cue, on } from "./dom.js";

on("click", (event) => {
  const url = event.target.closest("[data-panel]")?.href;
  if (!url) return;
  event.preventDefault();
  import("../rooms/panel.js").then((panel) => panel.open(url), () => location.assign(url));
});

on("wof:settled", () => $("[data-mover]") && import("../lock_ins/mover.js"));

let roles = cue().roles ?? "0";
on("wof:settled", async () => {
  const [before, now] = [roles, cue().roles ?? "0"];
  if (parseInt(now) <= parseInt(before)) return;
  roles = now;
  (await import("../rooms/role.js")).rolesChanged(before, now);
});
