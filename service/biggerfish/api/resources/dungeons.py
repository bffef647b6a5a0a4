"""Dungeons, keyed here or left in their books."""

from typing import Any

from marshmallow import fields, pre_dump

from biggerfish import limits
from biggerfish.api.answers import PAGE, Page, PagingById, page_by_id, page_of
from biggerfish.api.fields import (
    Action,
    Echo,
    Flag,
    Input,
    Items,
    Keyed,
    Numeral,
    Output,
    Slug,
    Text,
    Whole,
    about,
    many,
)
from biggerfish.api.resources.room_schemas import LEVELS, RoomIn, RoomOut
from biggerfish.api.routing import Routes, WriteQuery
from biggerfish.play import dungeons
from biggerfish.play.dungeons import Overview
from biggerfish.play.world import Played, World

routes = Routes("dungeons", "A dungeon counts the party's trips to town.")

DUNGEON = "/dungeons/<slug:dungeon_id>"


class DungeonEdit(Input):
    id = Slug(metadata=about("Made from the name unless given."))
    name = Text()
    table = Text(allow_none=True, metadata=about("The table that its rooms restock from."))
    tables_by_level = Keyed(
        Numeral(*LEVELS), Text(), limits.ITEMS, metadata=about("Table ids.", {"2": "crypts"})
    )
    trips = Whole(0, limits.COUNT, metadata=about("How many times the party has left it for town."))
    keyed = Flag(
        metadata=about("False lets a room come into being when first named. Else whether rooms are given.")
    )
    rival_modifier = Echo()
    rival_odds = Echo()
    party_room = Echo()
    revision = Echo()


class DungeonIn(DungeonEdit):
    name = Text(required=True)
    rooms = Items(RoomIn, limits.ROOMS)


class DungeonOut(Output):
    id = fields.String(metadata={"examples": ["barrow"]})
    name = fields.String()
    table = fields.String(allow_none=True)
    tables_by_level = fields.Dict(fields.String(), fields.String())
    trips = fields.Integer()
    keyed = fields.Boolean()
    rival_modifier = fields.Integer()
    rival_odds = fields.Dict(
        fields.String(), fields.Float(), metadata=about("Each result's chance on this trip.")
    )
    party_room = fields.String(allow_none=True, metadata=about("The room last visited on this trip."))
    revision = fields.Integer()

    @pre_dump
    def _flattened(self, overview: Overview, **_: object) -> dict[str, Any]:
        return vars(overview.dungeon) | vars(overview.outlook) | {"party_room": overview.party_room}


class OutlookOut(Output):
    trips = fields.Integer()
    rival_modifier = fields.Integer()
    rival_odds = fields.Dict(fields.String(), fields.Float())


class OutlookQuery(Input):
    limit = Numeral(1, limits.ITEMS, metadata=about("How many trips to list: 20 unless given."))


class ImportQuery(WriteQuery):
    name = Text(metadata=about("The dungeon's name, if the file has none or a poor one."))
    table = Text(metadata=about("The table that its rooms restock from."))


class DungeonImportOut(Action):
    dungeon = fields.Nested(DungeonOut)
    rooms = many(RoomOut)
    warnings = many(fields.String())


@routes.read("/dungeons", page_of(DungeonOut), query=PagingById())
def list_dungeons(world: World, after: str | None = None, limit: int = PAGE) -> Page:
    """List the campaign's dungeons."""
    page = page_by_id(world.shelf.dungeons(), lambda dungeon: dungeon.id, after, limit)
    return Page([dungeons.overview(world, dungeon) for dungeon in page.items], page.next)


@routes.write(
    "POST",
    "/dungeons",
    "dungeon_created",
    DungeonOut(),
    body=DungeonIn(),
    example={
        "name": "Wolf Caves",
        "table": "greenwood",
        "rooms": [
            {"key": "1", "exits": ["2"]},
            {"key": "2", "monsters": [{"name": "Gray Wolves", "count": 2}]},
        ],
    },
)
def create_dungeon(world: World, body: dict[str, Any]) -> Played[Overview]:
    """Add a dungeon.

    With no rooms it stays in its book, and each room comes into being when first named.
    """
    return dungeons.create(world, body)


@routes.read(DUNGEON, DungeonOut())
def get_dungeon(world: World, dungeon_id: str) -> Overview:
    """Read a dungeon, with the odds of its rival checks."""
    return dungeons.overview(world, world.dungeon(dungeon_id))


@routes.write("PATCH", DUNGEON, "dungeon_edited", DungeonOut(), body=DungeonEdit(), example={"trips": 14})
def edit_dungeon(world: World, body: dict[str, Any], dungeon_id: str) -> Played[Overview]:
    """Change a dungeon's name, tables or count of trips."""
    return dungeons.edit(world, dungeon_id, **body)


@routes.write("DELETE", DUNGEON, "dungeon_deleted")
def delete_dungeon(world: World, dungeon_id: str) -> Played[None]:
    """Delete a dungeon and its rooms."""
    return dungeons.delete(world, dungeon_id)


@routes.read(f"{DUNGEON}/outlook", page_of(OutlookOut), query=OutlookQuery())
def get_rival_outlook(world: World, dungeon_id: str, limit: int = 20) -> Page:
    """List the odds of a rival check on this trip and on those to come."""
    trips = world.dungeon(dungeon_id).trips
    return Page([dungeons.outlook(world, trip) for trip in range(trips, trips + limit)], None)


@routes.write(
    "POST",
    "/dungeon-imports",
    "dungeon_import",
    DungeonImportOut(),
    upload=True,
    query=ImportQuery(),
    example="# Goblin Hole\n\n1. Entrance. 3 goblins keep watch.\n2. Larder. Empty barrels.\n",
)
def import_dungeon(world: World, data: bytes, **options: Any) -> Played[dungeons.DungeonImport]:
    """Add the dungeon in a file.

    It may be a table of rooms, a numbered key, or donjon's or Watabou's JSON. A dry run is the preview.
    """
    return dungeons.import_file(world, data, **options)
