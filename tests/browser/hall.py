"""Real browsers on a real server, under a host name that is not localhost, which would hide plain HTTP's limits."""

import shutil
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from playwright.async_api import async_playwright, expect

from spacequest.files import PAGES

HOST = "hall.test"
#: The same laptop, on another Wi-Fi.
NEXT_HOST = "next.hall.test"
PHONE, TABLET, LAPTOP, PROJECTOR = (360, 640), (1024, 768), (1366, 800), (1920, 1080)
PATIENCE_MS = 30_000
AXE = PAGES.parent / "node_modules" / "axe-core" / "axe.min.js"

# Tests tap faster than any finger, on controls that have only just appeared. With this, every wait for one is over.
UNHURRIED = "{ const real = Date.now; let ahead = 0; Date.now = () => real() + (ahead += 1000); }"

expect.set_options(timeout=PATIENCE_MS)


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
            args=[
                f"--host-resolver-rules=MAP *{HOST} 127.0.0.1, MAP * ~NOTFOUND",
                "--no-proxy-server",
                "--disable-gpu",
            ],
        )
        yield browser
        await browser.close()


class Hall:
    def __init__(self, browser):
        self.browser = browser
        #: Console errors, uncaught exceptions and requests to other origins. The fixture fails on any that are left.
        self.problems = []
        self._contexts = []

    async def visit(self, link, size=TABLET, motion=False, real_taps=False, script=UNHURRIED):
        """A new device. Without `motion` it asks for reduced motion, so nothing has to be waited out."""
        context = await self.browser.new_context(
            viewport={"width": size[0], "height": size[1]}, reduced_motion="no-preference" if motion else "reduce"
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        if not real_taps:
            await context.add_init_script(script)
        context.on("console", lambda message: message.type == "error" and self.problems.append(message.text))
        context.on("weberror", lambda error: self.problems.append(str(error.error)))
        context.on("request", self._check_origin)
        page = await context.new_page()
        await page.goto(link.replace("127.0.0.1", HOST))
        return page

    async def open(self, room, seat, size=TABLET, **options):
        return await self.visit(room.link(seat), size, **options)

    async def close(self):
        for context in self._contexts:
            await context.close()

    def _check_origin(self, request):
        url = urlsplit(request.url)
        if url.scheme not in ("data", "blob") and url.hostname not in (HOST, NEXT_HOST):
            self.problems.append(f"a request left the origin: {request.url}")


async def serious_violations(page):
    """What axe-core finds serious or critical."""
    await page.evaluate(AXE.read_text())
    found = await page.evaluate("axe.run({resultTypes: ['violations']})")
    return [
        (violation["id"], [node["html"] for node in violation["nodes"][:3]])
        for violation in found["violations"]
        if violation["impact"] in ("serious", "critical")
    ]


async def first_load(tablet):
    """The browser's own record of all that a team's tablet has fetched."""
    await expect(tablet.get_by_text("Your planets")).to_be_visible()
    # The scenery comes after the page is usable.
    await tablet.wait_for_load_state("networkidle")
    await tablet.evaluate("document.fonts.ready")
    return await tablet.evaluate("performance.getEntries().filter(e => e.transferSize).map(e => e.toJSON())")
