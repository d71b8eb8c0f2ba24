// Follows the game on a stream. Whenever the stream is silent for too long, the page polls.

import { $, emit, isFinal, notify, on, stage, text } from "./dom.js";
import { newestVersion, receive } from "./frames.js";

const SILENCE_MS = 25000;
const POLL_MS = 1000;
const POLLS_A_RETRY = 20;
// A browser opens six connections to a host across all its windows, and moves need some.
const MOST_STREAMS = 4;

const windows = new BroadcastChannel("streams");
let room = Number(stage.dataset.roomChanges);
let pause = POLL_MS;
let stream, timer, polls, newerStreams, lost;

const address = (name) => `${stage.dataset.gameUrl}${name}?seen=${newestVersion()}.${room}`;
// By visibility, not focus: the projector's window seldom has the focus.
const isVisible = () => !document.hidden || document.fullscreenElement;

function listen() {
  disconnect();
  if (isFinal() || !isVisible()) return;
  newerStreams = 0;
  windows.postMessage("");
  stream = new EventSource(address("events"));
  stream.onerror = disconnect;
  stream.onmessage = ({ data, lastEventId }) => {
    polls = 0;
    pollIn(SILENCE_MS);
    take(data, lastEventId);
  };
}

function disconnect() {
  stream?.close();
  stream = null;
  // At random, so that a restarted server does not meet every screen at once.
  pollIn(pause * (1 + Math.random()) * (isVisible() ? 1 : 3));
}

function pollIn(ms) {
  clearTimeout(timer);
  timer = setTimeout(poll, ms);
}

async function poll() {
  if (isFinal()) return;
  try {
    const reply = await fetch(address("news"), { signal: AbortSignal.timeout(8000) });
    if (reply.status === 404) return notify(text("gone"));
    if (!reply.ok) throw reply;
    // A server with more screens than it streams to says how long to leave it.
    pause = reply.headers.get("Retry-After") * 1000 || POLL_MS;
    take(await reply.text(), reply.headers.get("Mark"));
    if (polls++ % POLLS_A_RETRY === 0) return listen();
  } catch {
    // Once only, or a screen reader would say it at every try.
    if ($("#notice").hidden) notify(text("lost"));
    lost = true;
    polls = 0;
  }
  disconnect();
}

function take(html, cursor) {
  if (lost) notify("");
  lost = false;
  if (!html) return;
  receive(html);
  const changes = Number(cursor.split(".")[1]);
  if (changes <= room) return;
  room = changes;
  emit("wof:room");
}

export function reconnect() {
  polls = 0;
  listen();
}

windows.onmessage = () => stream && ++newerStreams >= MOST_STREAMS && disconnect();
on("visibilitychange", reconnect);
addEventListener("online", reconnect);
addEventListener("offline", poll);
reconnect();
