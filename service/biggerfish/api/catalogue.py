"""Every operation of the API, in the order in which the contract lists them."""

from biggerfish.api.resources import (
    backups,
    bestiary,
    campaigns,
    delving,
    dungeons,
    health,
    journal,
    kills,
    rivals,
    rooms,
    tables,
)

RESOURCES = [
    module.routes
    for module in (
        kills,
        tables,
        delving,
        dungeons,
        rooms,
        rivals,
        journal,
        campaigns,
        backups,
        bestiary,
        health,
    )
]
OPERATIONS = [operation for routes in RESOURCES for operation in routes.operations]
