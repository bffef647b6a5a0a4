"""What the host can set, all through the environment."""

from collections.abc import Mapping
from dataclasses import dataclass

import platformdirs
from sqlalchemy import URL, exc, make_url

SHORTEST_ADMIN_TOKEN = 16


class BadSetting(Exception):
    """Its message is one line that tells the host what to change."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    database_url: URL
    admin_token: str | None = None
    writes_per_minute: int = 600
    cors_origins: frozenset[str] = frozenset("*")

    @classmethod
    def from_environment(cls, environment: Mapping[str, str]) -> "Settings":
        def setting(name: str, default: str = "") -> str:
            return environment.get(f"BIGGERFISH_{name}", "").strip() or default

        token, pace = setting("ADMIN_TOKEN"), setting("WRITES_PER_MINUTE", "600")
        if token and len(token) < SHORTEST_ADMIN_TOKEN:
            raise BadSetting(
                f"BIGGERFISH_ADMIN_TOKEN must be at least {SHORTEST_ADMIN_TOKEN} characters long."
            )
        if not (pace.isdecimal() and len(pace) < 10):
            raise BadSetting("BIGGERFISH_WRITES_PER_MINUTE must be a whole number, or 0 for no limit.")
        return cls(
            database_url=_database_url(setting("DATABASE_URL")),
            admin_token=token or None,
            writes_per_minute=int(pace),
            cors_origins=frozenset(
                one.rstrip("/") for one in setting("CORS_ORIGINS", "*").replace(",", " ").split()
            ),
        )


def _database_url(text: str) -> URL:
    if not text:
        folder = platformdirs.user_data_path("biggerfish", appauthor=False, ensure_exists=True)
        return URL.create("sqlite", database=str(folder / "biggerfish.db"))
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgres", "postgresql", "sqlite"):
        raise BadSetting(
            "BIGGERFISH_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE."
        )
    return url
