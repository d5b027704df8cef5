"""The system's own Firefox and WebKitGTK, with as much of Playwright's locators as an `Evening` uses.

Playwright itself drives only its own patched builds of them.
"""

import asyncio
import json
import os
import shutil
import signal
import socket
import subprocess
from base64 import b64decode
from contextlib import asynccontextmanager, contextmanager, suppress
from itertools import count
from pathlib import Path

import aiohttp
import pytest

from tests.browser.hall import HOST, UNHURRIED
from tests.rooms import free_port

ACT = Path(__file__).with_name("webdriver.js").read_text()
NOTE_PROBLEMS = """window.problems = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(kind, (event) => problems.push(String(event.message ?? event.reason ?? event.blockedURI)), true);"""


class Locator:
    def __init__(self, window, steps):
        self.window, self.steps = window, steps

    def locator(self, css, has_text=""):
        step = {"css": css.replace(":visible", ""), "visible": ":visible" in css, "text": has_text}
        return Locator(self.window, [*self.steps, step])

    def get_by_role(self, role, name=""):
        return self.locator(f'{role}:visible, [role="{role}"]:visible', name)

    def get_by_text(self, text):
        return self.locator("body *:visible", text)

    def nth(self, index):
        return Locator(self.window, [*self.steps, {"nth": index}])

    first, last = property(lambda self: self.nth(0)), property(lambda self: self.nth(-1))

    def wait_for(self, state="visible"):
        return self.window.evaluate(ACT, self.steps, "wait_for", state)

    def __getattr__(self, action):
        """Any other action of webdriver.js."""
        return lambda *value: self.window.evaluate(ACT, self.steps, action, *value)


class Window(Locator):
    def __init__(self, browser, handle):
        super().__init__(self, [])
        self.browser, self.handle = browser, handle

    async def evaluate(self, function, *arguments):
        call = f"Promise.resolve(({function})(...{json.dumps(arguments)}))"
        return json.loads(await self.browser.run(self.handle, f"{call}.then((value) => JSON.stringify(value ?? null))"))

    async def screenshot(self):
        return b64decode(await self.browser.screenshot(self.handle))


class Browser:
    async def open(self, room, seat, size):
        window = Window(self, await self.new_window(room.link(seat), *size))
        await window.evaluate(f"() => {{ {UNHURRIED} {NOTE_PROBLEMS} }}")
        return window


class Firefox(Browser):
    """Over WebDriver BiDi."""

    def __init__(self, connection):
        self.connection, self.ids = connection, count()

    async def ask(self, method, **params):
        await self.connection.send_json({"id": next(self.ids), "method": method, "params": params})
        reply = await self.connection.receive_json()
        assert reply["type"] == "success", reply
        return reply["result"]

    async def new_window(self, link, width, height):
        handle = (await self.ask("browsingContext.create", type="window"))["context"]
        await self.ask("browsingContext.setViewport", context=handle, viewport={"width": width, "height": height})
        await self.ask("browsingContext.navigate", context=handle, url=link.replace("127.0.0.1", HOST), wait="complete")
        return handle

    async def run(self, handle, expression):
        reply = await self.ask("script.evaluate", expression=expression, target={"context": handle}, awaitPromise=True)
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return reply["result"]["value"]

    async def screenshot(self, handle):
        return (await self.ask("browsingContext.captureScreenshot", context=handle))["data"]


class WebKit(Browser):
    """Over classic WebDriver. It cannot be told of a made-up host name, so its pages count as secure."""

    def __init__(self, http, address):
        self.http, self.address, self.handle = http, address, None

    async def ask(self, path, method="POST", **body):
        response = await self.http.request(method, self.address + path, json=body if method == "POST" else None)
        value = (await response.json())["value"]
        assert response.ok, value
        return value

    async def turn_to(self, handle):
        if handle != self.handle:
            await self.ask("/window", handle=handle)
            self.handle = handle

    async def new_window(self, link, width, height):
        await self.turn_to((await self.ask("/window/new", type="window"))["handle"])
        await self.ask("/window/rect", width=width, height=height)
        await self.ask("/url", url=link)
        return self.handle

    async def run(self, handle, expression):
        await self.turn_to(handle)
        return await self.ask("/execute/sync", script=f"return {expression}", args=[])

    async def screenshot(self, handle):
        await self.turn_to(handle)
        return await self.ask("/screenshot", "GET")


@contextmanager
def running(*command, home, **variables):
    """With everything that it starts."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), **variables}
    process = subprocess.Popen(command, env=environment, start_new_session=True, stdout=subprocess.DEVNULL)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait()


async def until_listening(process, port):
    while True:
        assert process.poll() is None, f"{process.args[0]} stopped"
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return
        await asyncio.sleep(0.1)


@asynccontextmanager
async def firefox(folder, motion=False):
    program = shutil.which("firefox-esr") or shutil.which("firefox") or pytest.skip("install firefox-esr")
    port = free_port()
    with socket.socket() as dead_end:
        # Whatever Firefox would fetch for itself goes to a proxy that never listens.
        dead_end.bind(("127.0.0.1", 0))
        preferences = {
            "network.proxy.type": 1,
            "network.proxy.socks": "127.0.0.1",
            "network.proxy.socks_port": dead_end.getsockname()[1],
            "network.proxy.failover_direct": False,
            "network.proxy.allow_bypass": False,
            "network.proxy.no_proxies_on": HOST,
            "network.dns.localDomains": HOST,
            "ui.prefersReducedMotion": int(not motion),
        }
        lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in preferences.items())
        (folder / "user.js").write_text("".join(lines))
        with running(program, "--headless", "--profile", folder, f"--remote-debugging-port={port}", home=folder) as it:
            await until_listening(it, port)
            async with aiohttp.ClientSession() as http, http.ws_connect(f"ws://127.0.0.1:{port}/session") as connection:
                browser = Firefox(connection)
                await browser.ask("session.new", capabilities={})
                yield browser


def mini_browser():
    found = [*Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")]
    if not (found and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        pytest.skip("install webkit2gtk-driver, xvfb and xauth")
    return "xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1200x24", found[0], "--automation"


@asynccontextmanager
async def webkit(folder, motion=False):
    (settings := folder / ".config/gtk-3.0/settings.ini").parent.mkdir(parents=True)
    settings.write_text(f"[Settings]\ngtk-enable-animations={int(motion)}\n")
    inspector = free_port()
    with running(*mini_browser(), home=folder, WEBKIT_INSPECTOR_SERVER=f"127.0.0.1:{inspector}") as program:
        await until_listening(program, inspector)
        port = free_port()
        where = ("--host=127.0.0.1", f"--port={port}", f"--target=127.0.0.1:{inspector}")
        with running("WebKitWebDriver", *where, home=folder) as driver:
            await until_listening(driver, port)
            async with aiohttp.ClientSession() as http:
                browser = WebKit(http, f"http://127.0.0.1:{port}/session")
                session = await browser.ask("", capabilities={"alwaysMatch": {"timeouts": {"script": None}}})
                browser.address += f"/{session['sessionId']}"
                yield browser
