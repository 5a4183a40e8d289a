"""No failure of a worker's may stop a game, as it would come back at every Continue."""

from spades_desktop.play.worker_process import JobFailed, NumPyUnusable
from spades_desktop.text.failures import REVIEW_FAILED
from spades_desktop.ui.screens.hand_sheet import HandSheet
from spades_desktop.ui.toolkit.notices import Notices
from tests.support.table import enter_until, playing, seated


def logged(folder):
    [log] = (folder / "logs").iterdir()
    return log.read_text()


def test_a_hand_is_played_out_when_every_bot_fails(tmp_path, monkeypatch):
    # Or the toast would fade while the frames run on, waiting for a slow disk.
    monkeypatch.setattr(Notices, "advance", lambda notices, dt: False)
    with seated(tmp_path, size=(900, 600)) as app:
        app.program.move_worker.failure = JobFailed("broken bot")
        enter_until(app, playing)
        assert "so the easy one made this move" in app.shell.notices.toast.message
        enter_until(app, lambda seen: False)
        assert isinstance(app.top, HandSheet)
    assert logged(tmp_path).count("broken bot") == 1


def test_a_hint_that_fails_is_told_and_not_counted(tmp_path):
    with seated(tmp_path, size=(900, 600)) as app:
        app.program.review_worker.idle = True
        enter_until(app, playing)
        app.program.move_worker.failure = JobFailed("broken hint")
        app.press("h")
        assert "The hint failed" in app.shell.notices.toast.message
        assert "Thinking" not in app.words()
        assert not app.top.match.saved.assisted_hands
    assert "broken hint" in logged(tmp_path)


def test_a_review_that_fails_leaves_the_way_to_the_next_hand(tmp_path):
    with seated(tmp_path, size=(900, 600)) as app:
        app.program.review_worker.failure = JobFailed("broken review")
        enter_until(app, lambda seen: False)
        app.click("Review hand")
        assert REVIEW_FAILED() in app.words()
        app.press("escape")
        assert REVIEW_FAILED() in app.words()
        app.click("Next hand")
        assert app.top.match.view.hand_number == 2
    assert logged(tmp_path).count("JobFailed: broken review") == 1


def test_a_computer_without_numpy_is_told_once_what_it_lacks(tmp_path):
    with seated(tmp_path, size=(900, 600), narration=True) as app:
        app.program.move_worker.failure = app.program.review_worker.failure = NumPyUnusable()
        enter_until(app, lambda seen: False)
        app.frame()
        told = [line for line in app.shell.speech.lines if "error-" in line]
        assert len(told) == 1 and "needs a processor with" in told[0]
