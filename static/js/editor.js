// Every form that is saved as it is edited.

import { autosave } from "./editor/autosave.js";
import { arrange } from "./editor/grid.js";
import { takePictures } from "./editor/pictures.js";
import "./zoom.js";

for (const form of document.querySelectorAll("form[data-autosave]")) {
  const save = autosave(form);
  arrange(form, save);
  takePictures(form, save);
}
