// The grid by keyboard and by dragging. `save(action)` does what a row's button does.

const COLUMNS = ["answer", "category", "hint"];
const DOUBLE_PRESS_MS = 400;

function focusCell(row, like) {
  const column = COLUMNS.find((name) => like.classList.contains(name));
  (row?.querySelector(`.${column}`) ?? row?.querySelector(".cell"))?.focus();
}

export function arrange(form, save) {
  const rowOf = (target) => target.closest?.("[data-row]");
  let dragged = null;
  let removedAt = -Infinity;

  form.addEventListener("keydown", (event) => {
    const { key, altKey, target } = event;
    const row = rowOf(target);
    if (!row || !target.matches("input") || event.isComposing) return;
    const direction = { ArrowUp: "up", ArrowDown: "down", Enter: "down" }[key];
    if (!direction) return;
    event.preventDefault();
    if (altKey) return row.querySelector(`.${direction}`)?.click();
    const next = direction === "up" ? row.previousElementSibling : row.nextElementSibling;
    // Enter after a hint starts the next puzzle.
    focusCell(next, key === "Enter" && next?.matches(".empty") ? row : target);
    if (key === "Enter") save();
  });

  form.addEventListener("click", (event) => {
    const { target, timeStamp } = event;
    if (target.matches("#add-row") && form.querySelector(".empty")) {
      event.preventDefault();
      form.querySelector(".empty .cell").focus();
    }
    if (!target.matches(".remove")) return;
    // The next row moves under the pointer, where a double click would remove it too.
    if (event.detail > 1 && timeStamp - removedAt < DOUBLE_PRESS_MS) return event.preventDefault();
    removedAt = timeStamp;
    const row = rowOf(target);
    if (!event.detail) focusCell(row.nextElementSibling ?? row.previousElementSibling, row);
  });

  // A cell holds one line. A list that is pasted into an empty row's answer goes to the reader,
  // and anywhere else it fills the column from there down.
  form.addEventListener("paste", (event) => {
    const { target } = event;
    const text = event.clipboardData.getData("text/plain");
    const column = COLUMNS.find((name) => target.matches(`.cell.${name}`));
    if (!column || !/[\n\t]/.test(text.trim())) return;
    event.preventDefault();
    const { more, "add-more": button } = form.elements;
    if (more && target.matches(".empty .answer")) {
      more.value = [more.value, text].filter(Boolean).join("\n");
      button.click();
    } else save(`fill:${rowOf(target).dataset.row}:${column}:${text}`);
  });

  form.addEventListener("dragstart", ({ target, dataTransfer }) => {
    dragged = target.matches?.(".number") ? rowOf(target) : null;
    if (dragged) dataTransfer.setDragImage(dragged, 0, 0);
  });
  form.addEventListener("dragend", () => {
    dragged = null;
    form.querySelector(".drop-here")?.classList.remove("drop-here");
  });
  form.addEventListener("dragover", (event) => {
    const row = dragged && rowOf(event.target);
    if (!row) return;
    event.preventDefault();
    form.querySelector(".drop-here")?.classList.remove("drop-here");
    row.classList.add("drop-here");
  });
  form.addEventListener("drop", (event) => {
    if (!dragged) return;
    event.preventDefault();
    save(`move:${dragged.dataset.row}:${rowOf(event.target).dataset.row}`);
  });
}
