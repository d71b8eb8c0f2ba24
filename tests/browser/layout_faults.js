// What is covered, clipped, overlapping or too small on a page, as a list of sentences.
async ({ moreBoxes, mayScroll }) => {
  const BOXES = [
    ".wordmark, #round, #game-title, .tiles, #clue, #status, .wheel, .card, .key, .button, .field",
    ".podium > div, #typed, #buying, .watching, .waiting, .along",
    moreBoxes,
  ].filter(Boolean).join(",");
  const CONTROLS = "a[href], button:enabled, select, summary, .field, label.key";
  const SLACK = 1.5;
  const SMALLEST_TEXT = 12;

  await document.fonts.ready;
  // Scripts hear of a new size with the next frame.
  await new Promise(requestAnimationFrame);

  const faults = new Set();
  const root = document.querySelector(":popover-open") ?? document.body;
  const seen = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !element.closest(".unseen, svg, select *");
  const named = (element) =>
    `${element.id || element.className || element.localName} "${element.textContent.trim().slice(0, 20)}"`;
  const within = (inner, outer) =>
    inner.left > outer.left - SLACK && inner.right < outer.right + SLACK &&
    inner.top > outer.top - SLACK && inner.bottom < outer.bottom + SLACK;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  scrollTo(0, 0);
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || (scrollHeight > innerHeight && !mayScroll)) {
    faults.add(`The page scrolls: ${scrollWidth} by ${scrollHeight}`);
  }
  const page = new DOMRect(0, 0, innerWidth, scrollHeight);

  /** The box that scrolls round this element, or the bar that the page scrolls under. */
  function scrollerOf(element) {
    if (!element || element.id === "stage") return null;
    const { overflowY, position } = getComputedStyle(element);
    return /auto|scroll/.test(overflowY) || position === "fixed" ? element : scrollerOf(element.parentElement);
  }
  // What is in one may lie above or below the page, and is compared only with the rest there.
  const pageFor = (scroller) => (scroller ? new DOMRect(0, -1e5, innerWidth, 2e5) : page);

  const boxes = [...root.querySelectorAll(BOXES)].filter(seen);
  const rects = new Map(boxes.map((box) => [box, box.getBoundingClientRect()]));
  const scrollers = new Map(boxes.map((box) => [box, scrollerOf(box.parentElement)]));
  boxes.forEach((box, index) => {
    const outer = box.parentElement.closest(BOXES);
    if (!within(rects.get(box), pageFor(scrollers.get(box)))) faults.add(`${named(box)} leaves the screen`);
    if (rects.has(outer) && !within(rects.get(box), rects.get(outer))) {
      faults.add(`${named(box)} leaves ${named(outer)}`);
    }
    for (const other of boxes.slice(index + 1)) {
      const beside = scrollers.get(box) === scrollers.get(other) && !box.contains(other);
      if (beside && overlap(rects.get(box), rects.get(other))) {
        faults.add(`${named(box)} overlaps ${named(other)}`);
      }
    }
  });

  /** The lines of a text, each as high as its capitals. */
  function linesOf(node, size) {
    const range = new Range();
    range.selectNode(node);
    return [...range.getClientRects()].map(
      ({ x, y, width, height }) => new DOMRect(x, y + height / 2 - size * 0.35, width, size * 0.7),
    );
  }

  function clipperOf(element) {
    if (!element || /auto|scroll/.test(getComputedStyle(element).overflow)) return null;
    return getComputedStyle(element).overflow === "visible" ? clipperOf(element.parentElement) : element;
  }

  const lines = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [node, parent] = [texts.currentNode, texts.currentNode.parentElement];
    if (!node.data.trim() || !seen(parent) || parent.closest("textarea")) continue;
    const size = parseFloat(getComputedStyle(parent).fontSize);
    if (size < SMALLEST_TEXT - 0.01 && !parent.closest(".tiles.larger, .small-board:not(.standard)")) {
      faults.add(`The text of ${named(parent)} is ${size.toFixed(1)} px`);
    }
    // Tokens hang over their podium's edge.
    const box = parent.closest(".tokens") ? null : parent.closest(`.tile, ${BOXES}`);
    const holders = [box, clipperOf(parent)].filter((each) => each?.getClientRects().length);
    const scroller = scrollerOf(parent);
    for (const line of linesOf(node, size)) {
      const outer = holders.find((each) => !within(line, each.getBoundingClientRect()));
      if (outer) faults.add(`The text of ${named(parent)} leaves ${named(outer)}`);
      if (!within(line, pageFor(scroller))) faults.add(`The text of ${named(parent)} leaves the screen`);
      const other = lines.find((each) => each.node !== node && each.scroller === scroller && overlap(line, each.line));
      if (other && !box?.matches(".wordmark")) faults.add(`The text of ${named(parent)} overlaps ${named(other.node.parentElement)}`);
      lines.push({ node, line, scroller });
    }
  }

  const hasKeys = !root.querySelector("[data-open=solve], .projector");
  for (const key of hasKeys ? root.querySelectorAll("#keys :is(.key[form=call], [form=pick]):enabled") : []) {
    if (!key.checkVisibility() || getComputedStyle(key).pointerEvents === "none") {
      faults.add("The letters are open, but cannot be pressed");
    }
  }

  const least = innerHeight < 500 && innerWidth >= 560 ? 32 : 44;
  for (const control of [...root.querySelectorAll(CONTROLS)].filter(seen)) {
    const { display, pointerEvents } = getComputedStyle(control);
    // A link in a sentence, and a key that only shows which letters are left, are no targets.
    if (display === "inline" || (control.matches(".key") && pointerEvents === "none")) continue;
    // To the middle, clear of any bar that sticks to the page's edge.
    control.scrollIntoView({ block: "center", behavior: "instant" });
    const { x, y, width, height } = control.getBoundingClientRect();
    if (height < least - 0.5) faults.add(`${named(control)} is ${height} px high`);
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(hit) && !hit?.matches(".press-patch")) {
      faults.add(`${named(control)} is covered by ${hit && named(hit)}`);
    }
  }
  scrollTo(0, 0);
  return [...faults];
}
