// Shows the face that was picked on its seat, and closes the choices.

function close(picker) {
  picker.open = false;
  picker.querySelector("summary").focus();
}

document.addEventListener("change", ({ target }) => {
  const summary = target.closest(".face-picker")?.querySelector("summary");
  summary?.replaceChildren(target.nextElementSibling.cloneNode(true));
});

document.addEventListener("click", ({ target, detail: clicks }) => {
  for (const picker of document.querySelectorAll(".face-picker [open]")) {
    if (!picker.contains(target)) picker.open = false;
    // An arrow key clicks a radio button too, with a count of none.
    else if (clicks && target.matches("input")) close(picker);
  }
});

document.addEventListener("keydown", (event) => {
  const picker = event.target.closest(".face-picker [open]");
  if (!picker || !["Enter", "Escape"].includes(event.key)) return;
  // Or Enter would start the game.
  event.preventDefault();
  close(picker);
});
