// Evaluated in a tablet's or the Station's page. Panes may scroll up and down; nothing may stick out sideways.
async () => {
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const faults = [];
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("the page scrolls");
  // Pictures are meant to run off their frames.
  const pictures = "svg *, .die *, .confetti, .confetti *, .team-window *";
  for (const element of document.querySelectorAll(`.handheld *:not(.unseen, ${pictures})`)) {
    if (!element.checkVisibility()) continue;
    const { left, right, top, bottom, width, height } = element.getBoundingClientRect();
    const name = `${element.getAttribute("class") ?? element.tagName} "${element.textContent.slice(0, 30)}"`;
    const pane = element.parentElement.closest(".handheld-pane");
    const room = pane?.getBoundingClientRect() ?? { left: 0, right: innerWidth };
    const shortened = element.parentElement.closest(".clip");
    if (!shortened && (left < room.left - 1 || right > room.right + 1)) faults.push(`${name} sticks out`);
    if (!pane && (top < -1 || bottom > innerHeight + 1)) faults.push(`${name} leaves the screen`);
    if (element.matches(".handheld-pane") && (height < 120 || width < 300)) faults.push(`${name} is squeezed`);
    const covers = height > room.height / 2 && width > room.width / 2;
    if (element.matches(".prompt-foot") && covers) faults.push(`${name} hides the choices`);
    if (element.matches("button, input")) {
      if (Math.min(width, height) < 43.9) faults.push(`${name} is ${width} by ${height}`);
      const spilt = [...element.querySelectorAll(":scope > :not(.handheld-badge, .strength-change, .unseen)")].some(
        (child) => child.getBoundingClientRect().right > right + 1,
      );
      if (spilt) faults.push(`${name} spills over`);
    }
    if (element.matches("[data-submit], .bout + .prompt [data-option]") && pane && bottom > room.bottom + 1) faults.push(`${name} is out of sight`);
  }
  return faults;
};
