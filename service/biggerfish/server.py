"""Running the application: on gunicorn, or on waitress where gunicorn does not run."""

import sys
from typing import Any

from flask import Flask

from biggerfish.store.database import THREADS


def run(app: Flask, host: str, port: int, workers: int) -> None:
    address = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
    if sys.platform == "win32":
        on_waitress(app, address)
    else:
        on_gunicorn(app, address, workers)


def on_waitress(app: Flask, address: str) -> None:
    import waitress

    waitress.serve(app, listen=address, threads=THREADS)


def on_gunicorn(app: Flask, address: str, workers: int) -> None:
    from gunicorn.app.base import BaseApplication

    options: dict[str, Any] = {
        "bind": address,
        "workers": workers,
        "worker_class": "gthread",
        "threads": THREADS,
        "control_socket_disable": True,
        "forwarded_allow_ips": "",
        "loglevel": "warning",
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Flask:
            return app

    Server().run()
