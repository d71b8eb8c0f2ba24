// Lists: dropping a file on the paste box, and copying a link.

const MEGABYTE = 1024 * 1024;
const HAS_PICTURES = /\.(zip|jpe?g|png|webp|gif|hei[cf])$/i;

function takeFiles(box) {
  const form = box.closest("form");
  const { file, text } = form.elements;

  function send() {
    const megabytes = [...file.files].reduce((sum, { size }) => sum + size, 0) / MEGABYTE;
    const hasPictures = HAS_PICTURES.test(file.files[0]?.name);
    const tooLarge = hasPictures ? megabytes > 200 || file.files.length > 100 : megabytes > 1;
    file.setCustomValidity(tooLarge ? box.dataset[hasPictures ? "tooMany" : "tooLarge"] : "");
    form.querySelector(".sending").hidden = tooLarge || !hasPictures;
    if (file.files.length && file.reportValidity()) form.requestSubmit(box.querySelector("button"));
  }

  file.addEventListener("change", send);
  text.addEventListener("input", () => {
    file.value = "";
    file.setCustomValidity("");
  });
  box.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    box.classList.add("dropping");
  });
  box.addEventListener("dragleave", () => box.classList.remove("dropping"));
  box.addEventListener("drop", (event) => {
    box.classList.remove("dropping");
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    file.files = event.dataTransfer.files;
    send();
  });
}

function offerToCopy(link) {
  const [field, button] = link.children;
  field.addEventListener("focus", () => field.select());
  // Browsers keep the clipboard from pages on plain HTTP, other than this computer's own.
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(field.value);
    button.textContent = button.dataset.copied;
  });
}

document.querySelectorAll(".paste").forEach(takeFiles);
document.querySelectorAll(".link").forEach(offerToCopy);
