"""Taps at points on the glass, at exact intervals, whatever has come to lie there."""

from itertools import count

import msgpack

# The page's clock moves only when a test moves it. A ping's echo shows that the page has had every earlier reply.
INSTRUMENTS = """{
  window.tapClock = 0;
  Date.now = () => tapClock;
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      window.socket = super(url);
      this.addEventListener("message", () => { this.heard = true; });
    }
  };
  window.echo = (ping) => new Promise((done) => {
    const tail = (bytes) => [...new Uint8Array(bytes)].slice(-8).join();
    const asked = socket;
    if (asked.readyState !== 1 || !asked.heard) return setTimeout(done, 20, false);
    asked.addEventListener("close", () => done(false));
    asked.addEventListener("message", ({ data }) => tail(data) === tail(ping) && setTimeout(done, 0, true));
    asked.send(new Uint8Array(ping));
  });
}"""
_pings = count(0.5)


class Finger:
    def __init__(self, page):
        self.page = page

    @classmethod
    async def on(cls, hall, link, size):
        finger = cls(await hall.visit(link, size, script=INSTRUMENTS))
        await finger.page.wait_for_function("() => window.socket")
        await finger.settle()
        await finger.page.evaluate("document.fonts.ready")
        return finger

    async def settle(self):
        """Wait until the page is connected, and shows all that the server has done."""
        while not await self.page.evaluate("echo", list(msgpack.packb({"type": "ping", "sent": next(_pings)}))):
            pass

    async def aim(self, control):
        await control.scroll_into_view_if_needed()
        box = await control.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def tap(self, point, after=2.0):
        """`after` is the seconds since whatever happened last."""
        await self.page.evaluate("seconds => { tapClock += seconds * 1000; }", after)
        await self.page.mouse.click(*point)

    async def press(self, control, after=2.0):
        """Returns the point, once the server has replied."""
        point = await self.aim(control)
        await self.tap(point, after)
        await self.settle()
        return point
