"""Slow jobs that the main thread must not wait for, and jobs that only it may do."""

import logging
import threading
from collections.abc import Callable
from functools import partial
from queue import Empty, SimpleQueue
from typing import Generic, TypeVar

from msgspec import Struct

from companion.api.errors import Refused
from companion.api.text import Text, _
from companion.io.devices import Device
from companion.io.events import Call, Now, Post
from companion.reading.mistakes import BadInput

Result = TypeVar("Result")
log = logging.getLogger(__name__)
PATIENCE_SECONDS = 10
FAILED = _("That did not work. The box's log says why.")


class Slow(Struct, Generic[Result], frozen=True):
    """What is left of an owner's job, for its caller to run off the main thread."""

    job: Callable[[], Result]


class BackgroundJobs(Device):
    def __init__(self, post: Post, now: Now) -> None:
        self._post, self._now = post, now
        self._threads: list[threading.Thread] = []

    def in_background(
        self,
        job: Callable[[], Result],
        done: Callable[[Result, float], None],
        failed: Callable[[Text, float], None],
    ) -> None:
        """`done` or `failed` is then called on the main thread, with the time."""

        def run() -> None:
            try:
                report = partial(done, job())
            except (Refused, BadInput) as refusal:
                report = partial(failed, reason_for(refusal))
            except Exception:
                log.exception("A background job failed")
                report = partial(failed, FAILED)
            self._post(Call(self._now(), report))

        thread = threading.Thread(target=run, name="job", daemon=True)
        self._threads = [*(each for each in self._threads if each.is_alive()), thread]
        thread.start()

    def on_main_thread(self, job: Callable[[], Result]) -> Result:
        """From any other thread, which waits. Raises what the job does, or Refused."""
        answers: SimpleQueue[tuple[Result] | Exception] = SimpleQueue()

        def run(now: float) -> None:
            try:
                answers.put((job(),))
            except Exception as error:
                answers.put(error)

        self._post(Call(self._now(), run))
        try:
            answer = answers.get(timeout=PATIENCE_SECONDS)
        except Empty:
            raise Refused(_("The box is not answering.")) from None
        if isinstance(answer, Exception):
            raise answer
        return answer[0]

    def settle(self) -> None:
        for thread in self._threads:
            thread.join()

    def close(self) -> None:
        for thread in self._threads:
            thread.join(2)


def reason_for(refusal: Refused | BadInput) -> Text:
    if isinstance(refusal, Refused):
        return refusal.reason
    return _("That could not be done: {cause}", cause=str(refusal))
