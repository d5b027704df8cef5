// What webdriver.py does in a page: finds elements by a list of steps, and waits until it can act on the first.
async (steps, action, value) => {
  const visible = (element) => !!element && element.checkVisibility({ visibilityProperty: true });
  const words = (text) => text.replace(/\s+/g, " ").trim().toLowerCase();
  const disabled = (element) => element.disabled || !!element.closest('[aria-disabled="true"]');
  const find = () =>
    steps.reduce((found, step) => {
      if ("nth" in step) return found.slice(step.nth).slice(0, 1);
      return [...new Set(found.flatMap((parent) => [...parent.querySelectorAll(step.css)]))].filter(
        (element) =>
          (!step.visible || visible(element)) &&
          (!step.text || words(`${element.ariaLabel ?? ""} ${element.textContent}`).includes(words(step.text))),
      );
    }, [document]);

  // Each returns undefined to be tried again.
  const actions = {
    count: () => find().length,
    is_visible: (element) => visible(element),
    is_disabled: (element) => element && disabled(element),
    get_attribute: (element) => element?.getAttribute(value),
    wait_for: (element) => (value === "detached" ? !element : visible(element)) || undefined,
    fill(element) {
      if (!visible(element)) return;
      element.value = value;
      return element.dispatchEvent(new Event("input", { bubbles: true }));
    },
    // Aimed and clicked in one go, so that nothing can move in between.
    click(element) {
      if (!visible(element) || disabled(element)) return;
      element.scrollIntoView({ block: "center", behavior: "instant" });
      const { x, y, width, height } = element.getBoundingClientRect();
      const at = { clientX: x + width / 2, clientY: y + height / 2 };
      const hit = document.elementFromPoint(at.clientX, at.clientY);
      if (!element.contains(hit)) return;
      hit.dispatchEvent(new MouseEvent("click", { ...at, bubbles: true, cancelable: true }));
      return true;
    },
  };

  for (const end = performance.now() + 60_000; performance.now() < end; ) {
    const result = actions[action](find()[0]);
    await new Promise((done) => setTimeout(done, result === undefined ? 25 : 0));
    if (result !== undefined) return result;
  }
  throw new Error(`Could not ${action} ${JSON.stringify(steps)} in: ${document.body.innerText}`);
}
