"""Running the application: on gunicorn, or on waitress where gunicorn does not run."""

import logging
import signal
import socket
import sys
from importlib.util import find_spec
from typing import Any

from biggerfish.logs import RequestLog
from biggerfish.store.database import THREADS

_PATIENCE_SECONDS = 60
_SECONDS_TO_FINISH = 20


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
    if sys.platform != "win32" and find_spec("gunicorn"):
        _on_gunicorn(app, listener, workers)
    else:
        _on_waitress(app, listener)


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

    def log_as_we_do(arbiter: Any) -> None:
        arbiter.log.error_log.handlers = logging.getLogger().handlers[:]

    options: dict[str, Any] = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": "gthread",
        "threads": THREADS,
        "graceful_timeout": _SECONDS_TO_FINISH,
        "keepalive": 75,  # Longer than a proxy keeps an idle connection, or it may send on a closed one.
        "limit_request_line": 8190,
        "control_socket_disable": True,
        "forwarded_allow_ips": "",
        "loglevel": "warning",
        "on_starting": log_as_we_do,
        "post_worker_init": lambda _worker: app.start(),
        "worker_exit": lambda _arbiter, _worker: app.stop(),
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> RequestLog:
            return app

    Server().run()
