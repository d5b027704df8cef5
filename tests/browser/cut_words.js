// Evaluated in any page but the projector's. Words that end in an ellipsis, or that their box hides.
() => {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  for (const box of document.querySelectorAll("#app *:not(svg *, .unseen, input, textarea, select, .projector *)")) {
    const hasWords = box.matches(".clip") || [...box.childNodes].some((node) => node.data?.trim());
    if (!hasWords || box.scrollWidth <= box.clientWidth + 1 || !box.checkVisibility()) continue;
    if (/hidden|clip/.test(getComputedStyle(box).overflowX)) {
      faults.push(`${box.innerText} is cut short in ${box.parentElement.className || box.parentElement.tagName}`);
    }
  }
  return faults;
};
