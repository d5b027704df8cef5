let keeper: Promise<{ enable(): unknown }> | undefined;

/** From a finger's first tap. Plain HTTP has no wake lock, so the library plays a tiny, silent video. */
export function stayAwake(): void {
  // Every tap asks again: iOS plays only during one, and the video stops whenever the page is hidden.
  addEventListener("touchend", async () => {
    keeper ??= import("@zakj/no-sleep").then(({ default: NoSleep }) => new NoSleep());
    try {
      (await keeper).enable();
    } catch {
      keeper = undefined;
    }
  });
}
