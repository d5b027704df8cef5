from tests.browser.hall import PHONE

PLAYING = "() => { const video = document.querySelector('video'); return video?.currentTime > 0 && !video.paused; }"


async def test_a_finger_starts_the_video_that_keeps_a_tablet_awake_and_starts_it_again_after_a_sleep(hall, room):
    tablet = await hall.open(room, "team:blue", PHONE)
    await tablet.get_by_role("banner").wait_for()
    assert await tablet.evaluate("[navigator.wakeLock, document.querySelector('video')]") == [None, None]
    glass = await tablet.context.new_cdp_session(tablet)

    for _ in range(2):
        await glass.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": 2, "y": 2}]})
        await glass.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        await tablet.wait_for_function(PLAYING)
        await tablet.evaluate("document.querySelector('video').pause()")

    # The library puts its video off the left edge, which a right-to-left page must not scroll to.
    await tablet.evaluate("document.dir = 'rtl'")
    assert await tablet.evaluate("document.documentElement.scrollWidth") == PHONE[0]
