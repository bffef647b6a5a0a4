"""Whether the service is up."""

from importlib.metadata import version

from marshmallow import fields

from biggerfish.api.fields import Output
from biggerfish.api.routing import Routes
from biggerfish.api.serving import Call
from biggerfish.store import campaigns

routes = Routes("health", "For monitors and containers.")

_VERSION = version("biggerfish")


class HealthOut(Output):
    status = fields.String(metadata={"examples": ["ok"]})
    version = fields.String()


@routes.manage("GET", "/health", None, HealthOut())
def check_health(call: Call) -> dict[str, str]:
    """Check that the service can read its database."""
    campaigns.events_so_far(call.sql, key=0)
    return {"status": "ok", "version": _VERSION}
