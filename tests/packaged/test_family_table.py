"""The executable's family table, with a phone in Chromium."""

import json
import subprocess

from tests.support.browser import BrowserPhone, chromium, play_until
from tests.support.desktop import needs, running


@needs("chromium", "xdotool")
def test_a_phone_plays_a_game_that_is_killed_and_continued(app):
    app.configure()
    (app.home / "short.json").write_text(json.dumps({"hand_limit": 1}))
    command = [app.program, "family", "--listen", "127.0.0.1", "--port", 0, "--rules", "short.json"]
    options = {"env": app.environment, "cwd": app.home, "stdout": subprocess.PIPE, "text": True}
    with chromium() as browser:
        with running(command, **options) as process:
            phone = BrowserPhone(browser, process.stdout.readline().strip())
            phone.sit("Zoë")
            app.desktop.focus()
            app.desktop.press("Return")  # Start
            play_until([phone], "play").take("play")
            cards = play_until([phone], "play").cards()
        phone.page.get_by_text("Reconnecting…").wait_for()
        with app.opened() as process:
            app.desktop.focus()
            app.desktop.press("Return")  # Continue
            assert play_until([phone], "play").cards() == cards
            play_until([phone], "ending")
            phone.page.get_by_text("The coach is looking").wait_for(state="detached")
            app.quit(process)
        phone.close()
    assert app.game().winner is not None and not app.logs()
