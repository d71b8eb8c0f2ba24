import { motionIsOff, pace } from "./settings.js";

const playing = new Set();

export const skipAll = () => playing.forEach((playback) => playback.skip());

/** The timing of one move's animations. Once it is skipped, every pause ends at once. */
export class Playback {
  skipped = motionIsOff();
  #wake;
  #woken = new Promise((resolve) => (this.#wake = resolve));

  constructor() {
    playing.add(this);
  }

  skip() {
    this.skipped = true;
    this.#wake();
    playing.delete(this);
  }

  async pause(ms) {
    if (this.skipped) return;
    await Promise.race([this.#woken, new Promise((done) => setTimeout(done, ms * pace()))]);
  }

  /** Calls `draw` with the share of the time that has passed, and last of all with 1. */
  async tween(ms, draw) {
    const start = performance.now();
    let request;
    const step = () => {
      draw(Math.min(1, (performance.now() - start) / (ms * pace())));
      request = requestAnimationFrame(step);
    };
    if (!this.skipped) step();
    await this.pause(ms);
    cancelAnimationFrame(request);
    draw(1);
  }
}
