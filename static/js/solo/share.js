// Copies or shares a text. The newer clipboard needs HTTPS, which a local network does not have.

for (const send of document.querySelectorAll(".send")) {
  const [field, buttons] = send.children;
  const [copy, share] = buttons.children;
  buttons.hidden = false;
  copy.addEventListener("click", () => {
    field.select();
    field.setSelectionRange(0, field.value.length); // An iPhone selects nothing without this.
    if (document.execCommand("copy")) copy.textContent = copy.dataset.copied;
  });
  share.hidden = !navigator.share;
  // It is rejected when the person closes the sheet.
  share.addEventListener("click", () => navigator.share({ text: field.value }).catch(() => {}));
}
