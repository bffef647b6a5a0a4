"""What the host can set, all through the environment."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import platformdirs
from sqlalchemy import URL, exc, make_url

SHORTEST_ADMIN_TOKEN = 16

_ORIGIN = re.compile(r"\*|null|[a-z][a-z0-9+.-]*://[^/?#*]+")


class BadSetting(Exception):
    """Its message is one line that tells the host what to change."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    database_url: URL
    admin_token: str | None = None
    writes_per_minute: int = 600
    cors_origins: frozenset[str] = frozenset({"*"})
    trusted_proxies: int = 0
    """How many proxies stand in front. With none, forwarded headers are ignored."""

    @property
    def database_name(self) -> str:
        """Fit to print, since it leaves out any password."""
        url = self.database_url
        return str(
            url.database if url.get_backend_name() == "sqlite" else url.difference_update_query(["password"])
        )

    @classmethod
    def from_environment(cls, environment: Mapping[str, str]) -> "Settings":
        def setting(name: str, default: str = "") -> str:
            return environment.get(f"BIGGERFISH_{name}", "").strip() or default

        def number(name: str, default: int, meaning_of_zero: str) -> int:
            if not re.fullmatch("[0-9]{1,9}", text := setting(name, str(default))):
                raise BadSetting(f"BIGGERFISH_{name} must be a whole number, or 0 for {meaning_of_zero}.")
            return int(text)

        return cls(
            database_url=_database_url(setting("DATABASE_URL")),
            admin_token=_admin_token(setting("ADMIN_TOKEN")),
            writes_per_minute=number("WRITES_PER_MINUTE", cls.writes_per_minute, "no limit"),
            cors_origins=_origins(setting("CORS_ORIGINS", "*")),
            trusted_proxies=number("TRUSTED_PROXIES", cls.trusted_proxies, "no proxy"),
        )


def _admin_token(text: str) -> str | None:
    if text and len(text) < SHORTEST_ADMIN_TOKEN:
        raise BadSetting(f"BIGGERFISH_ADMIN_TOKEN must be at least {SHORTEST_ADMIN_TOKEN} characters long.")
    if not (text.isascii() and text.isprintable()):
        raise BadSetting("BIGGERFISH_ADMIN_TOKEN must be plain ASCII, or browsers cannot send it.")
    return text or None


def _origins(text: str) -> frozenset[str]:
    origins = frozenset(one.rstrip("/") for one in text.lower().replace(",", " ").split())
    if not all(map(_ORIGIN.fullmatch, origins)):
        raise BadSetting("BIGGERFISH_CORS_ORIGINS must list origins, like https://vtt.example.org, or be *.")
    return origins


def _database_url(text: str) -> URL:
    if not text:
        return _sqlite(platformdirs.user_data_path("biggerfish", appauthor=False) / "biggerfish.db")
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return _sqlite(Path(url.database).expanduser().absolute())
    raise BadSetting(
        "BIGGERFISH_DATABASE_URL must look like postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE."
    )


def _sqlite(file: Path) -> URL:
    return URL.create("sqlite", database=str(file))
