"""Who may do what."""

import hmac
from dataclasses import dataclass

from flask import Request
from werkzeug.exceptions import Forbidden, Unauthorized

from biggerfish.errors import Missing
from biggerfish.settings import Settings
from biggerfish.store import access
from biggerfish.store.access import Bearer, Moment, Role
from biggerfish.store.sql import Sql

_RANK: dict[Role, int] = {"reader": 0, "referee": 1, "admin": 2}
_ADMIN = Bearer("admin", "admin", None)


@dataclass(frozen=True)
class Admitted:
    bearer: Bearer
    moment: Moment | None


def secret(request: Request) -> str:
    header: str = request.environ.get("HTTP_AUTHORIZATION", "")
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Unauthorized('This call needs a token. Send it in the header "Authorization: Bearer TOKEN".')
    return token.strip()


def admit(
    sql: Sql, settings: Settings, token: str, role: Role, path: dict[str, str], writing: bool
) -> Admitted:
    """Another campaign's token is told nothing, not even that this campaign exists."""
    campaign_id, digest = path.get("campaign_id"), access.digest(token)
    pace = settings.writes_per_minute if writing else 0
    bearer, moment = access.admit(sql, digest, campaign_id, path.get("table_id"), pace)
    if settings.admin_token and (bearer is None or bearer.role == "admin"):
        # The host's own choice of admin token retires any that was made before it.
        bearer = _ADMIN if hmac.compare_digest(digest, access.digest(settings.admin_token)) else None
    if bearer is None:
        raise Unauthorized("This token is not known here. It may be mistyped, or it may have been revoked.")
    if campaign_id and (moment is None or (bearer.role != "admin" and bearer.campaign != moment.key)):
        raise Missing(f'This token opens no campaign "{campaign_id}".')
    if _RANK[bearer.role] < _RANK[role]:
        needed = "the admin token" if role == "admin" else "a referee's token"
        raise Forbidden(f"This call needs {needed}, and this is a {bearer.role}'s.")
    return Admitted(bearer, moment)
