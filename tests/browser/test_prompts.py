"""The widgets that no classic prompt puts on a tablet, asked through the real server."""

import asyncio

import pytest
from playwright.async_api import expect

from spacequest.engine.asks import Basket, Choice, Field, Form, Number, Option, Text
from spacequest.engine.prompts import Prompt
from spacequest.rules.cards.purse import Stickers
from tests.browser import clicks
from tests.browser.hall import PHONE
from tests.rooms import new_room

SHOP = Basket((Option("oar", "Oar", amount=2, most=2), Option("sail", "Sail", amount=3)), 6, "Buy")


@pytest.fixture
def asking(hall, server, monkeypatch):
    async def ask(question):
        answers = []
        prompt = Prompt(
            "stickers.test", 0, "Well?", question, lambda decision, value: answers.append(value), wanted=True
        )
        monkeypatch.setattr(Stickers, "prompts", lambda self, game, seat: [prompt])
        return await hall.open(await new_room(server), "team:blue", PHONE), answers

    return ask


async def test_a_form_goes_a_step_at_a_time_and_back_and_offers_only_what_is_legal(asking):
    boats = Choice((Option("raft", "Raft"), Option("ark", "Ark")))
    fields = (
        Field("boat", "Which boat?", boats),
        Field("crew", "How many crew?", Number(2, 50)),
        Field("gear", "What gear?", SHOP),
        Field("name", "Its name?", Text(12)),
    )
    page, answers = await asking(Form(fields, "Launch"))
    submit = page.locator("[data-submit]")

    await page.get_by_role("button", name="Raft").click()
    await expect(page.get_by_role("heading", name="How many crew?")).to_be_visible()
    await page.get_by_role("button", name="Raft").click()
    await page.get_by_role("button", name="Ark").click()

    await page.get_by_role("textbox").fill("51")
    await expect(page.get_by_text("Pick a whole number from 2 to 50.")).to_be_visible()
    await expect(submit).to_be_disabled()
    await page.get_by_role("button", name="Less: How many crew?").click()
    await submit.click()

    await page.get_by_role("button", name="More: Oar").click(click_count=2)
    await expect(page.get_by_text("2 left to spend")).to_be_visible()
    await expect(page.get_by_role("button", name="More: Oar")).to_be_disabled()
    await expect(page.get_by_role("button", name="More: Sail")).to_be_disabled()
    await submit.click()

    await expect(submit).to_be_disabled()
    await clicks.answer(page, value={"name": "<b>שלום</b>"})

    assert answers == [{"boat": "ark", "crew": 50, "gear": {"oar": 2}, "name": "<b>שלום</b>"}]


async def test_an_answer_shows_as_sending_until_it_is_saved(asking, server, monkeypatch):
    page, answers = await asking(SHOP)
    await page.get_by_role("button", name="More: Sail").click()
    (room,) = server.rooms.values()
    disk_free, on_disk = asyncio.Event(), room.on_disk

    async def slow_disk(work):
        await disk_free.wait()
        return await on_disk(work)

    monkeypatch.setattr(room, "on_disk", slow_disk)
    try:
        await page.get_by_role("button", name="Buy").click()
        await expect(page.get_by_role("button", name="Sending…")).to_be_disabled()
    finally:
        disk_free.set()

    await expect(page.get_by_role("button", name="Buy")).to_be_enabled()
    assert answers == [{"sail": 1}]
