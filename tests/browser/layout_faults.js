// What scrolls, clips, overlaps or is too small to press on a stage, as a list of sentences.
(moreBoxes) => {
  const BOXES = [
    ".wordmark, #round, #game-title, .tiles, .tile, #clue, #status, .wheel, .card, .key, .button, .field",
    ".podium > div, .name, .score, .total, #typed, .watching, .standings li",
    moreBoxes,
  ].filter(Boolean).join(",");
  const SLACK = 1.5;
  const faults = [];
  const seen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, svg");
  const named = (element) =>
    `${element.id || element.className} "${element.textContent.trim().slice(0, 20)}"`;
  const within = (inner, outer, down = SLACK) =>
    inner.left > outer.left - SLACK && inner.right < outer.right + SLACK &&
    inner.top > outer.top - down && inner.bottom < outer.bottom + down;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) {
    faults.push(`The page scrolls: ${scrollWidth} by ${scrollHeight}`);
  }

  const boxes = [...document.querySelectorAll(BOXES)].filter(seen);
  const rects = new Map(boxes.map((box) => [box, box.getBoundingClientRect()]));
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  boxes.forEach((box, index) => {
    const outer = box.parentElement.closest(BOXES);
    if (!within(rects.get(box), screen)) faults.push(`${named(box)} leaves the screen`);
    if (rects.has(outer) && !within(rects.get(box), rects.get(outer))) {
      faults.push(`${named(box)} leaves ${named(outer)}`);
    }
    for (const other of boxes.slice(index + 1)) {
      if (!box.contains(other) && overlap(rects.get(box), rects.get(other))) {
        faults.push(`${named(box)} overlaps ${named(other)}`);
      }
    }
  });

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const parent = texts.currentNode.parentElement;
    const box = parent.closest(".tokens") ? null : parent.closest(BOXES);
    const style = getComputedStyle(parent);
    if (!texts.currentNode.data.trim() || !seen(parent) || !rects.has(box)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    // A font's own line is taller than its letters.
    const leading = SLACK + parseFloat(style.fontSize) * 0.15;
    if (!within(range.getBoundingClientRect(), rects.get(box), leading)) {
      faults.push(`The text of ${named(box)} does not fit`);
    }
  }

  const least = innerHeight < 500 ? 32 : 44;
  for (const target of document.querySelectorAll("a, button:enabled, select, .field, label.key")) {
    const { height } = target.getBoundingClientRect();
    if (seen(target) && height < least - 0.5) faults.push(`${named(target)} is ${height} px high`);
  }
  return faults;
}
