// Every form that is saved as it is edited.

import { autosave } from "./editor/autosave.js";
import { arrange } from "./editor/grid.js";
import "./zoom.js";

for (const form of document.querySelectorAll("form[data-autosave]")) arrange(form, autosave(form));
