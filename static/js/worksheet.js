// The worksheet follows its options as they are ticked.

const [form, print] = [document.getElementById("print-options"), document.getElementById("print")];

form.addEventListener("change", async () => {
  const address = () => `?${new URLSearchParams(new FormData(form))}`;
  const asked = address();
  const reply = await fetch(asked).catch(() => null);
  if (!reply?.ok) return form.submit();
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  if (asked !== address()) return;
  document.getElementById("paper").replaceWith(page.getElementById("paper"));
  history.replaceState(null, "", asked);
});

print.hidden = false;
print.addEventListener("click", () => window.print());
