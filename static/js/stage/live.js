// Follows the game on a stream. While it has none that speaks, the page polls.

import { $, emit, isFinal, notify, on, parse, stage, text } from "./dom.js";
import { firstParts, receiveParts } from "./frames.js";

const FIRST_EVENT_MS = 2000;
const SILENCE_MS = 25000;
const RETRY_MS = 30000;
const POLL_MS = 1000;
const HOLD_SECONDS = 20;
const REPLY_MS = 8000;
// A browser opens six connections to a host across all its windows, and moves need some.
const MOST_STREAMS = 4;

const windows = new BroadcastChannel("streams");
// The parts as they were at `cursor`. The server sends only what differs from these.
const known = new DocumentFragment();
known.append(...parse(firstParts));
let { cursor } = stage.dataset;
let pause = POLL_MS;
let stream, silence, retryAt, newerStreams, nextPoll, request, lost;

const address = (name) => `${stage.dataset.gameUrl}${name}?seen=${cursor}`;
// By visibility, not focus: the projector's window seldom has the focus.
const isVisible = () => !document.hidden || document.fullscreenElement;

function listen() {
  closeStream();
  if (isFinal() || !isVisible()) return pollSoon();
  retryAt = performance.now() + RETRY_MS;
  newerStreams = 0;
  windows.postMessage("");
  let streamsCursor = cursor;
  stream = new EventSource(address("events"));
  stream.onerror = () => pollSoon();
  silence = setTimeout(() => pollSoon(0), FIRST_EVENT_MS);
  stream.onmessage = ({ data, lastEventId }) => {
    // A poll has brought news since, so this event starts from parts that the page no longer has.
    if (streamsCursor !== cursor) return listen();
    stopPolling();
    retryAt = 0;
    clearTimeout(silence);
    silence = setTimeout(pollSoon, SILENCE_MS);
    take(data, lastEventId);
    streamsCursor = cursor;
  };
}

function closeStream() {
  clearTimeout(silence);
  stream?.close();
  stream = null;
}

function stopPolling() {
  clearTimeout(nextPoll);
  request?.abort();
  nextPoll = request = null;
}

/** Gives the stream up. Polls that are under way go on. */
function pollSoon(ms = pause) {
  closeStream();
  if (!nextPoll && !request) pollIn(ms);
}

function pollIn(ms) {
  // At random, so that a restarted server does not meet every screen at once.
  nextPoll = setTimeout(poll, ms * (1 + Math.random()) * (isVisible() ? 1 : 3));
}

async function poll() {
  stopPolling();
  if (isFinal()) return;
  const mine = (request = new AbortController());
  if (!lost) retryStream();
  const wait = !lost && isVisible() && newerStreams < MOST_STREAMS ? HOLD_SECONDS : 0;
  const patience = setTimeout(() => mine.abort(), wait * 1000 + REPLY_MS);
  let ms = POLL_MS;
  try {
    const reply = await fetch(`${address("news")}&wait=${wait}`, { signal: mine.signal });
    if (reply.status === 404) return gameIsGone();
    if (!reply.ok) throw reply;
    // It is 0 after a poll that the server held, and long when the server has too many screens.
    ms = 1000 * (reply.headers.get("Retry-After") ?? 1);
    pause = ms || POLL_MS;
    take(await reply.text(), reply.headers.get("Mark"));
    retryStream();
  } catch {
    if (request !== mine) return;
    // Once only, or a screen reader would say it at every try.
    if ($("#notice").hidden) notify(text("lost"));
    lost = true;
    retryAt = 0;
  } finally {
    clearTimeout(patience);
  }
  request = null;
  pollIn(ms);
}

/** A guest goes on to wait for the room's next game. */
function gameIsGone() {
  notify(text("gone"));
  if (stage.dataset.roomUrl) location.replace(stage.dataset.roomUrl);
}

const retryStream = () => performance.now() < retryAt || listen();

function take(html, newCursor) {
  if (lost) notify("");
  lost = false;
  if (!html) return;
  for (const part of parse(html)) {
    const old = known.getElementById(part.id);
    if (old) old.replaceWith(part);
    else known.append(part);
  }
  const roomChanged = cursor.split(".")[1] !== newCursor.split(".")[1];
  cursor = newCursor;
  receiveParts([...known.cloneNode(true).children]);
  if (roomChanged) emit("wof:room");
}

export function reconnect() {
  stopPolling();
  listen();
}

windows.onmessage = () => {
  if (++newerStreams !== MOST_STREAMS) return;
  stopPolling();
  retryAt = performance.now() + RETRY_MS;
  pollSoon();
};
on("visibilitychange", reconnect);
addEventListener("online", reconnect);
addEventListener("offline", () => {
  closeStream();
  poll();
});
reconnect();
