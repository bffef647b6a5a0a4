"""The creatures that the service knows."""

from marshmallow import fields

from biggerfish.api.answers import PAGE, Page, PagingById, page_by_id, page_of
from biggerfish.api.fields import Choice, Output, Text, about, many
from biggerfish.api.routing import Routes
from biggerfish.api.serving import Call
from biggerfish.rules import bestiary
from biggerfish.rules.tables import Habitat, LivingRole

routes = Routes("bestiary", "What inference and newcomers draw on. It is model-labelled.")


class BeastOut(Output):
    name = fields.String(metadata={"examples": ["Mountain Lions"]})
    aliases = many(fields.String())
    role = Choice(LivingRole)
    habitats = many(Choice(Habitat))
    diet = many(fields.String())
    size = fields.String()
    threat = fields.Integer()
    rarity = fields.String()
    number = fields.String(metadata=about("The number appearing.", "1d4"))


class Search(PagingById):
    q = Text(blank=True, metadata=about("Part of a name or an alias."))
    role = Choice(LivingRole)
    habitat = Choice(Habitat)


@routes.manage("GET", "/bestiary", "reader", page_of(BeastOut), query=Search())
def search_bestiary(
    _: Call,
    q: str | None = None,
    role: LivingRole | None = None,
    habitat: Habitat | None = None,
    after: str | None = None,
    limit: int = PAGE,
) -> Page:
    """Search the bestiary."""
    return page_by_id(bestiary.search(q, role, habitat), lambda beast: beast.name, after, limit)
