"""Running the application: on gunicorn, or on waitress where gunicorn does not run."""

import ctypes
import gc
import logging
import signal
import socket
import sys
from contextlib import suppress
from importlib.util import find_spec
from typing import Any

from biggerfish.logs import RequestLog
from biggerfish.store.database import THREADS

_PATIENCE_SECONDS = 60
_SECONDS_TO_FINISH = 20
_M_ARENA_MAX, _PR_SET_PDEATHSIG = -8, 1


def listen(host: str, port: int) -> socket.socket:
    """Raises OSError, at a time when it can still be told in one line."""
    listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    # Connections inherit these. A caller that vanishes, or stops reading, then gives its thread back.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    if sys.platform == "linux":
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPIDLE, _PATIENCE_SECONDS // 2)
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _PATIENCE_SECONDS * 1000)
    return listener


def run(app: RequestLog, listener: socket.socket, workers: int) -> None:
    # Glibc would set aside 64 MB for each thread, though Python's threads take turns anyway.
    _ask_libc("mallopt", _M_ARENA_MAX, 1)
    _collect_garbage_less()
    if sys.platform != "win32" and find_spec("gunicorn"):
        _on_gunicorn(app, listener, workers)
    else:
        _on_waitress(app, listener)


def _ask_libc(function: str, *arguments: int) -> None:
    """For niceties that Python does not offer, and that other systems do without."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None)[function](*arguments)


def _is_news(record: logging.LogRecord) -> bool:
    """Dropping a caller who has stalled is routine."""
    return not (record.exc_info and record.exc_info[0] is TimeoutError)


def _collect_garbage_less() -> None:
    """A batch makes many objects and few cycles. Searching them again and again made big ones superlinear."""
    gc.freeze()
    gc.set_threshold(20_000)


def _on_waitress(app: RequestLog, listener: socket.socket) -> None:
    import waitress

    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    app.start()
    try:
        # Whether forwarded headers are trusted is the application's decision.
        waitress.serve(app, sockets=[listener], threads=THREADS, clear_untrusted_proxy_headers=False)
    finally:
        app.stop()


def _on_gunicorn(app: RequestLog, listener: socket.socket, workers: int) -> None:
    from gunicorn.app.base import BaseApplication

    under_nohup = signal.getsignal(signal.SIGHUP) is signal.SIG_IGN

    def starting(arbiter: Any) -> None:
        arbiter.log.error_log.handlers = logging.getLogger().handlers[:]
        arbiter.log.error_log.addFilter(_is_news)
        # When its terminal is closed, gunicorn would reload and carry on unseen.
        arbiter.handle_hup = (lambda: None) if under_nohup else arbiter.handle_term

    def worker_starting(_worker: object) -> None:
        # An orphaned worker would keep the port from a service that is started again.
        _ask_libc("prctl", _PR_SET_PDEATHSIG, signal.SIGKILL)
        app.start()

    options: dict[str, Any] = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": "biggerfish.worker.Sharing" if workers > 1 else "gthread",
        "threads": THREADS,
        "graceful_timeout": _SECONDS_TO_FINISH,
        "keepalive": 75,  # Longer than a proxy keeps an idle connection, or it may send on a closed one.
        "limit_request_line": 8190,
        "control_socket_disable": True,
        "forwarded_allow_ips": "",
        "loglevel": "warning",
        "on_starting": starting,
        "post_worker_init": worker_starting,
        "worker_exit": lambda _arbiter, _worker: app.stop(),
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> RequestLog:
            return app

    Server().run()
