import json

import pytest
import yaml

from biggerfish.errors import Invalid
from tests.formats.reading import sketch, sketches, table, warnings

ID = "a" * 16


def roll_table(*results, formula="1d2", name="Barrow"):
    return {"name": name, "formula": formula, "results": list(results)}


def foundry(*results, **fields):
    return json.dumps(roll_table(*results, **fields))


@pytest.mark.parametrize(
    ("result", "link"),
    [
        ({"type": 1, "text": "Wight", "collection": "Actor", "resultId": ID}, f"Actor.{ID}"),
        (
            {"type": 2, "text": "Wight", "documentCollection": "osr.foes", "documentId": ID},
            f"Compendium.osr.foes.{ID}",
        ),
        (
            {"type": "document", "text": "Wight", "documentCollection": "Actor", "documentId": ID},
            f"Actor.{ID}",
        ),
        ({"type": "document", "name": "Wight", "documentUuid": f"Actor.{ID}"}, f"Actor.{ID}"),
        ({"type": 0, "text": f"@Compendium[osr.foes.{ID}]{{Wight}}"}, f"Compendium.osr.foes.{ID}"),
        ({"type": "text", "description": f"<p>A pale @UUID[Actor.{ID}]{{Wight}} rises</p>"}, f"Actor.{ID}"),
    ],
)
def test_every_version_of_foundry_keeps_its_actor_link(result, link):
    (entry,) = table(foundry({**result, "range": [1, 2]})).entries
    assert (entry.name, entry.link) == ("Wight", link)


def test_results_on_one_range_become_one_row():
    def linked(name, collection, quantity):
        flags = {"better-rolltables": {"brt-result-custom-quantity": quantity}}
        return {
            "type": 1,
            "text": name,
            "collection": collection,
            "resultId": ID,
            "range": [1, 2],
            "flags": flags,
        }

    cave = {"text": "In a wet cave", "range": [1, 2]}
    file = foundry(
        cave, linked("Wolf", "Actor", "1d3"), linked("Loot", "RollTable", "1"), linked("Frog", "Actor", "2")
    )
    (entry,) = table(file).entries
    assert (entry.number, entry.name, [other.name for other in entry.companions]) == ("1d3", "Wolf", ["Frog"])
    assert entry.text == "1d3 Wolf and 2 Frog; In a wet cave; Loot"


def test_odds_come_from_ranges_and_not_from_weights():
    file = foundry(
        {"text": "Rats", "range": [1, 1], "weight": 9}, {"text": "Bats", "range": [2, 2]}, formula="1d3"
    )
    assert sketch(table(file)) == "1d3: 1 Rats; 2 Bats; 3 (event)"


def test_an_inline_roll_of_feet_is_no_count():
    (entry,) = table(foundry({"text": "A pit [[/r 1d6*10]] feet deep", "range": [1, 2]})).entries
    assert (entry.role, entry.name) == ("event", "A pit 1d6*10 feet deep")


def test_a_link_with_no_label_is_warned_of():
    assert "no label" in warnings(foundry({"text": f"[[1d4]] @UUID[Actor.{ID}]", "range": [1, 2]}))


def test_packs_are_read_as_yaml_as_a_list_or_as_lines():
    tables = [roll_table({"description": "Rats", "range": [1, 2]}, name=name) for name in ("A", "B")]
    both = {"A": "1d2: 1-2 Rats", "B": "1d2: 1-2 Rats"}
    assert sketches(json.dumps(tables)) == sketches("\n".join(map(json.dumps, tables))) == both
    assert sketches(yaml.safe_dump(tables[0])) == {"A": both["A"]}


def test_a_table_of_ids_asks_for_export_data():
    with pytest.raises(Invalid, match=r"only the ids.*Export Data"):
        table(foundry(ID, ID))


def roll20(*weights):
    return "\n".join(f"!import-table-item --Road --Rats --{weight} --" for weight in weights)


def test_weights_on_a_bell_curve_are_read_as_its_dice():
    assert table(roll20(1, 2, 3, 4, 3, 2, 1)).dice == "2d4"


def test_weights_keep_their_odds_on_the_die_that_is_asked_for_or_are_refused():
    assert sketch(table(roll20(3, 1), dice="d20")) == "1d20: 1-15 Rats; 16-20 Rats"
    with pytest.raises(Invalid, match="odds"):
        table(roll20(3, 1), dice="d6")
