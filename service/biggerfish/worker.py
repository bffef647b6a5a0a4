"""The gunicorn worker for when there are several."""

import time

from gunicorn.workers.gthread import ThreadWorker

_SECONDS_FOR_ANOTHER_WORKER = 0.0003


class Sharing(ThreadWorker):  # type: ignore[misc]
    """Left alone, the first worker to wake often takes a whole burst of connections, and keeps them."""

    def accept(self, listener: object) -> None:
        super().accept(listener)
        time.sleep(_SECONDS_FOR_ANOTHER_WORKER)
