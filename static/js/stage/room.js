// Loads the scripts for phones and rooms on demand, as most games have one screen.

import { on, stage } from "./dom.js";

on("click", (event) => {
  const url = event.target.closest("[data-panel]")?.href;
  if (!url) return;
  event.preventDefault();
  import("../rooms/panel.js").then((panel) => panel.open(url), () => location.assign(url));
});

on("wof:room", () => {
  if (stage.dataset.role !== "host") import("../rooms/role.js").then((role) => role.checkRole());
});
