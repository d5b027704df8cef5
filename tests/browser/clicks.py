"""Answer the standard prompts on a page as a person would: by tapping and typing."""

from playwright.async_api import expect


def prompt_on(page, key=""):
    """`page` may be a locator, such as the console's window on another seat."""
    return page.locator(f'[data-prompt="{key}"]' if key else "[data-prompt]").first


async def bring_up(page, key):
    """A tablet shows one prompt at a time, and has a button for each of the others."""
    await page.locator(f'[data-prompt="{key}"]:visible, [data-opens~="{key}"]:visible').first.wait_for()
    while not await prompt_on(page, key).is_visible():
        await page.locator(f'[data-opens~="{key}"]:visible').first.click()
    return prompt_on(page, key)


async def answer(page, key="", value=None):
    """`value` is what the server would be sent; without it, any legal answer. Returns once the server has replied.

    Without `key`, the prompt on show is answered.
    """
    prompt = await bring_up(page, key) if key else prompt_on(page)
    if await prompt.get_attribute("data-kind") == "form":
        await _fill_form(page, prompt, value or {})
    else:
        await _fill(page, prompt, value)
    await page.locator('[data-prompt][aria-busy="true"]').first.wait_for(state="detached")


async def _fill_form(page, prompt, values):
    last = False
    while not last:
        heading = prompt.locator("[data-field]")
        name, last = await heading.get_attribute("data-field"), await heading.get_attribute("data-last") == "true"
        await _fill(page, prompt, values.get(name))
        if not last:
            await prompt.locator(f'[data-field]:not([data-field="{name}"])').wait_for()


async def _fill(page, prompt, value):
    submit = prompt.locator("[data-submit]")
    if await prompt.locator(".spread-foot").count():
        await _tap_stickers(page, prompt, value)
    elif await prompt.locator("[data-item]").count():
        for item, count in (value or {}).items():
            for _ in range(count):
                await prompt.locator(f'[data-item="{item}"] button').last.click()
    elif await prompt.locator("input").count():
        if value is not None or await submit.is_disabled():
            await prompt.locator("input").fill("Because" if value is None else str(value))
    elif await prompt.locator("[data-option]").count():
        anything = '[data-option]:not([aria-pressed="true"]), [data-option]:only-child'
        option = prompt.locator(anything if value is None else f'[data-option="{value}"]').first
        at_once = await option.get_attribute("data-instant") == "true"
        await option.click()
        if at_once:
            return
    await submit.click()


async def _tap_stickers(page, prompt, cells):
    if cells is None and await prompt.locator("[data-fill]:enabled").count():
        await prompt.locator("[data-fill]").click()
    if cells and await page.locator("[data-shows-cards]").count():
        await page.locator("[data-shows-cards]").click()
    cards = prompt if await prompt.locator("[data-card]").count() else page
    for planet, strength, count in cells or ():
        for _ in range(count):
            await cards.locator(f'[data-card="{planet}"] button.strength').nth(strength).click()


async def open_tab(page, tab):
    await page.locator(f'[data-tab="{tab}"]').click()


async def _deal(station, team, option, *more):
    await station.locator(f'[data-team="{team}"]').click()
    for pick in (option, *more):
        await station.locator(f'.keeper-counter [data-option="{pick}"]').click()
    await station.locator(".keeper-counter [data-submit]").click()
    await expect(station.locator(".keeper-receipt")).to_be_visible()


async def sell(station, team, material="kit"):
    """The keeper's three taps."""
    await _deal(station, team, material)


async def buy(station, team, grade="Good", what=""):
    await _deal(station, team, grade, *filter(None, [what]))
