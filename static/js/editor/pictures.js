// Pictures that are chosen, dropped or pasted. They go one at a time, and `save()` shows each.

const MOST_BYTES = 20 * 1024 * 1024;
const TRIES = 5;
const RETRY_MS = 2000;

const filled = (text, values) => text.replace(/{(\w+)}/g, (_, name) => values[name]);
const rowOf = (target) => target.closest?.("[data-row]");

/** Not `fetch`, which cannot say how much has been sent. */
function post(upload, file, row, onProgress) {
  const body = new FormData(upload);
  body.set("file", file);
  body.set("row", row);
  const request = new XMLHttpRequest();
  request.open("POST", upload.action);
  request.setRequestHeader("HX-Request", "true");
  request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  request.send(body);
  return new Promise((resolve) => (request.onloadend = () => resolve(request)));
}

export function takePictures(form, save) {
  const { upload } = document.forms;
  if (!upload) return;
  const [sending, refusals] = form.querySelector("#uploading").children;
  const [words, bar] = sending.children;
  const queue = [];
  let done = 0;

  /** Resolves to why the file was not added, or to "". */
  async function send({ file, row }, tries = TRIES) {
    if (file.size > MOST_BYTES) return filled(refusals.dataset.tooLarge, { file: file.name });
    const reply = await post(upload, file, row, (share) => (bar.value = done + 0.8 * share));
    if (reply.status === 204) return "";
    if (reply.status === 503 && tries > 1) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      return send({ file, row }, tries - 1);
    }
    const saysWhy = reply.getResponseHeader("Content-Type")?.startsWith("text/plain");
    return saysWhy ? reply.responseText : filled(refusals.dataset.notSent, { file: file.name });
  }

  async function add(files, row) {
    const isSending = queue.length > 0;
    const id = (files.length === 1 && row?.dataset.row) || "";
    queue.push(...[...files].map((file) => ({ file, row: id })));
    if (isSending) return;
    refusals.replaceChildren();
    sending.hidden = false;
    bar.value = 0;
    await save(); // A name can match an answer that has only just been typed.
    for (done = 0; done < queue.length; done += 1) {
      words.textContent = filled(sending.dataset.text, { number: done + 1, count: queue.length });
      bar.max = queue.length;
      const textContent = await send(queue[done]);
      const problem = Object.assign(document.createElement("p"), { className: "problem", textContent });
      if (textContent) refusals.append(problem);
      else await save();
    }
    queue.length = 0;
    sending.hidden = true;
    refusals.firstChild?.scrollIntoView({ block: "center" });
  }

  function sendChoice(chooser, row) {
    chooser.onchange = () => {
      add([...chooser.files], row);
      chooser.value = "";
    };
  }

  const all = form.querySelector("#picture-files");
  // On a phone this offers the camera too.
  const one = Object.assign(document.createElement("input"), { type: "file", accept: all.accept });
  sendChoice(all);
  form.addEventListener("click", ({ target }) => {
    if (!target.closest("button.picture")) return;
    sendChoice(one, rowOf(target));
    one.click();
  });

  document.addEventListener("paste", (event) => {
    const { files, types } = event.clipboardData;
    // A spreadsheet copies a picture of its cells along with their text.
    if (!files.length || (types.includes("text/plain") && types.includes("text/html"))) return;
    event.preventDefault();
    event.stopPropagation();
    const hasName = !/^image\./.test(files[0].name);
    add(files, rowOf(event.target) ?? (hasName ? null : form.querySelector("li.empty")));
  }, { capture: true });

  const unmark = () => form.querySelector(".drop-here")?.classList.remove("drop-here");
  document.addEventListener("dragover", (event) => {
    const { types, items } = event.dataTransfer;
    if (!types.includes("Files")) return;
    event.preventDefault();
    unmark();
    const row = items.length <= 1 && rowOf(event.target);
    (row || form.querySelector("#grid")).classList.add("drop-here");
  });
  document.addEventListener("dragleave", unmark);
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    unmark();
    add(event.dataTransfer.files, rowOf(event.target));
  });

  addEventListener("beforeunload", (event) => queue.length && event.preventDefault());
}
