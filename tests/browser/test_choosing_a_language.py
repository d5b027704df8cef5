import polib
from playwright.async_api import expect

from spacequest.engine.seats import MAP
from spacequest.serve import listening
from tests.browser.evening import button
from tests.browser.hall import LAPTOP


def po_file(code, translations):
    catalogue = polib.POFile()
    catalogue.metadata = {"Language": code}
    catalogue.extend(polib.POEntry(msgid=english, msgstr=own) for english, own in translations.items())
    return {"name": "mine.po", "mimeType": "text/plain", "buffer": str(catalogue).encode()}


async def is_in(page, code):
    await expect(page.locator("html")).to_have_attribute("lang", code)


async def test_a_game_keeps_the_language_picked_at_set_up_on_every_screen_and_after_a_restart(hall, tmp_path):
    async with listening(tmp_path / "camp", "127.0.0.1", 0) as server:
        server.library.languages.add("", po_file("fr", {"Start the game": "Commencer"})["buffer"])
        host = await hall.visit(f"{server.address}/host#{server.host_token}", LAPTOP)
        await button(host, "Add a language").click()
        polish = po_file("pl", {"Start the game": "Zacznij grę", "Turn {turn}": "Tura {tura}"})
        await host.get_by_label("Open a .po file").set_input_files(polish)
        await expect(host.get_by_text("polski: 1 of")).to_be_visible()
        await host.get_by_text("1 is broken, and stays in English.").click()
        await expect(host.get_by_text("Turn {turn}")).to_be_visible()

        await host.set_extra_http_headers({"Accept-Language": "fr-CA,en;q=0.5"})
        await host.reload()
        await expect(button(host, "Commencer")).to_be_visible()
        await button(host, "polski").click()
        await button(host, "Zacznij grę").click()
        await host.wait_for_url(lambda url: "/host" not in url)
        await is_in(host, "pl")

        (room,) = server.rooms.values()
        await host.goto(host.url.partition("?")[0].rpartition("/")[0] + "/join")
        await is_in(host, "pl")
        old_style = room.link(MAP).removeprefix(server.address).replace("?language=pl", "")
        await host.close()

    async with listening(tmp_path / "camp", "127.0.0.1", 0) as server:
        projector = await hall.visit(server.address + old_style)
        await is_in(projector, "pl")
        await projector.goto(projector.url.partition("?")[0].rpartition("/")[0] + f"/host#{server.host_token}")
        await expect(projector.locator(".saved-game")).to_contain_text("polski")
        await expect(projector.get_by_text("This laptop lacks")).to_have_count(0)
        server.library.languages.remove("pl")
        await projector.reload()
        await expect(projector.locator(".saved-game")).to_contain_text("This laptop lacks its language")
        await projector.close()
