// The lobby as a page of its own. It holds no stream, so computers wait until the stage is shown.

import { follow, refresh } from "./parts.js";

const EVERY_MS = 700;
const { dataset } = document.querySelector("main");

async function poll() {
  const reply = document.hidden || (await fetch(`${dataset.news}?seen=${dataset.cursor}`).catch(() => 0));
  if (reply.status === 200) {
    dataset.cursor = reply.headers.get("Mark");
    await refresh();
  }
  if (reply.status !== 404) setTimeout(poll, EVERY_MS);
}

follow(document.querySelector("#room"), location.href);
poll();
