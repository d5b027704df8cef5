// Evaluated in the projector's page. Banners and the bell are meant to lie over the scene, so they are left out.
async () => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const faults = [];
  const pieces = [];
  const walker = document.createTreeWalker(document.querySelector(".projector"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const parent = node.parentElement;
    const text = node.data.trim();
    if (!text || parent.closest(".banners, .bell, .projector-tools, .map-label, .unseen")) continue;
    if (!parent.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    if (parent.closest(".clip")?.matches(":not([data-fitted])") && parent.scrollWidth > parent.clientWidth) {
      faults.push(`${text} ends in an ellipsis`);
    }
    if (/\d/.test(text) && !getComputedStyle(parent).fontFamily.includes("Digits")) faults.push(`${text} has no plain digits`);
    const range = document.createRange();
    range.selectNodeContents(node);
    for (let { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      [top, bottom] = [top + height * 0.22, bottom - height * 0.22];
      // Whatever hides its overflow, paints a background or has a border must hold the whole of its words.
      for (let box = parent; box !== document.body; box = box.parentElement) {
        const { overflow, backgroundColor, borderLeftWidth } = getComputedStyle(box);
        const edge = box.getBoundingClientRect();
        const framed = overflow !== "visible" || backgroundColor !== "rgba(0, 0, 0, 0)" || borderLeftWidth !== "0px";
        const out = Math.max(edge.left - left, right - edge.right, edge.top - top, bottom - edge.bottom);
        if (framed && out > 1) faults.push(`${text} is cut off by ${box.getAttribute("class")}`);
      }
      if (right > left) pieces.push({ node, text, left, right, top, bottom });
    }
  }
  const flags = [...document.querySelectorAll(".map-label")].map((flag) => ({
    text: flag.textContent,
    ...flag.querySelector("rect").getBoundingClientRect().toJSON(),
  }));
  for (const [at, flag] of flags.entries()) {
    const label = document.querySelectorAll(".map-label")[at];
    const spoken = label.parentElement.ariaLabel.replace(/[\u200e\u200f\u2068\u2069]/g, "");
    if (!spoken.includes(`${flag.text},`)) faults.push(`${flag.text} is cut short`);
    for (const line of label.querySelectorAll("text")) {
      const name = line.getBoundingClientRect();
      if (name.left < flag.left || name.right > flag.right) faults.push(`${flag.text} is wider than its label`);
    }
    for (const planet of document.querySelectorAll(".map-planet image")) {
      const { x, y, width } = planet.getBoundingClientRect();
      const gap = (centre, low, high) => Math.max(0, low - centre, centre - high);
      const away = Math.hypot(gap(x + width / 2, flag.left, flag.right), gap(y + width / 2, flag.top, flag.bottom));
      if (away < width / 2) faults.push(`${flag.text} lies over a planet`);
    }
  }
  if (document.querySelector(".war-map") && !flags.length) faults.push("the map has no names");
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
