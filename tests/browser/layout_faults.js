// Evaluated in the projector's page. Banners and the bell are meant to lie over the scene, so they are left out.
async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const faults = [];
  const pieces = [];
  const walker = document.createTreeWalker(document.querySelector(".projector"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    const text = node.data.trim();
    if (!text || parent.closest(".banners, .bell, .projector-tools, .map-label, .unseen")) continue;
    if (!parent.checkVisibility({ opacityProperty: true })) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    for (let { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      [top, bottom] = [top + height * 0.22, bottom - height * 0.22];
      const clip = parent.closest(".clip")?.getBoundingClientRect();
      if (clip) [left, right] = [Math.max(left, clip.left), Math.min(right, clip.right)];
      if (right > left) pieces.push({ node, text, left, right, top, bottom });
    }
  }
  const flags = [...document.querySelectorAll(".map-label")].map((flag) => ({
    text: flag.textContent,
    ...flag.querySelector("rect").getBoundingClientRect().toJSON(),
  }));
  for (const [at, flag] of flags.entries()) {
    const name = document.querySelectorAll(".map-label text")[at].getBoundingClientRect();
    if (name.left < flag.left || name.right > flag.right) faults.push(`${flag.text} is wider than its label`);
    for (const planet of document.querySelectorAll(".map-planet image")) {
      const { x, y, width } = planet.getBoundingClientRect();
      const gap = (centre, low, high) => Math.max(0, low - centre, centre - high);
      const away = Math.hypot(gap(x + width / 2, flag.left, flag.right), gap(y + width / 2, flag.top, flag.bottom));
      if (away < width / 2) faults.push(`${flag.text} lies over a planet`);
    }
  }
  pieces.push(...flags);
  for (const [at, one] of pieces.entries()) {
    if (one.left < 0 || one.top < 0 || one.right > innerWidth || one.bottom > innerHeight) {
      faults.push(`${one.text} leaves the screen`);
    }
    for (const other of pieces.slice(at + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (across > 1 && down > 1 && !(one.node && one.node === other.node)) faults.push(`${one.text} overlaps ${other.text}`);
    }
  }
  return faults;
};
