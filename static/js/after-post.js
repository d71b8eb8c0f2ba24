// This page is the reply to a form, such as a refusal, and the browser may not store it. Back would
// then show the browser's error page, so its place in the history goes to the page with the form.

for (const form of document.querySelectorAll("form:not([action])")) form.setAttribute("action", location.href);
const isOurs = document.referrer.startsWith(`${location.origin}/`);
history.replaceState(null, "", isOurs ? document.referrer : location.href);
