"""A world in the fake of Foundry, and what someone at it can do."""

import re

from playwright.sync_api import expect

from tests.support.referee import GREENWOOD

WOLF, ELK = "Actor.wolf000000000000", "Actor.elk0000000000000"
ACTORS = [
    {"id": WOLF.removeprefix("Actor."), "name": "Wolf"},
    {"id": ELK.removeprefix("Actor."), "name": "Mountain Elk", "img": "elk.webp"},
    {"id": "bear", "name": "Black Bear"},
    {"id": "warg", "name": "Warg"},
    {"id": "lynx", "name": "Lynx"},
    {"id": "hero", "name": "Brannoc", "hasPlayerOwner": True},
]
_LINKS = {"Gray Wolves": f"@UUID[{WOLF}]{{Gray Wolves}}", "Mountain Elk": f"@UUID[{ELK}]"}


def roll_table(version):
    """The post's table as a GM might have typed it, with one link that has no label."""
    results = [
        {
            "_id": f"row{entry['low']}",
            "type": "text",
            "range": [entry["low"]] * 2,
            "description" if version > 12 else "text": (
                f"[[/r {entry['number']}]] {_LINKS.get(entry['name'], entry['name'])}"
            ),
        }
        for entry in GREENWOOD["entries"]
    ]
    return {"id": "woods", "name": "Greenwood", "formula": "2d6", "results": results}


class Seat:
    """One user's browser."""

    def __init__(self, page):
        self.page = page
        self.dialog = page.locator("dialog")
        self.cards = page.locator("#chat .card")

    def run(self, script, argument=None):
        return self.page.evaluate(script, argument)

    def wait_for(self, condition, argument=None):
        self.page.wait_for_function(condition, arg=argument, polling=20)

    def press(self, label, within=None):
        (within or self.page).get_by_role("button", name=label, exact=True).last.click()

    def card(self, text):
        card = self.cards.filter(has_text=text).last
        expect(card).to_be_visible()
        return card

    def macro(self, call):
        self.run(f"void game.modules.get('biggerfish').api.{call}")

    def right_click(self, kind, id, entry):
        self.run("([kind, id]) => fake.rightClick(kind, id)", [kind, id])
        self.press(entry)

    def link(self):
        self.right_click("RollTable", "woods", "Link to Bigger Fish")
        self.press("Foundry's")
        self.card("Linked: Greenwood")

    def will_roll(self, *totals):
        self.run("dice => (fake.dice = dice, game.settings.set('biggerfish', 'ownDice', true))", totals)

    def fight(self, dead, living=()):
        """Each death fires both of the hooks that a death can."""
        ids = {actor["name"]: actor["id"] for actor in self.run("game.actors.contents")}
        self.run(
            """async ([dead, living]) => {
                const { id: combatId } = await fake.create("Combat", {});
                for (const [index, actorId] of [...dead, ...living].entries()) {
                    const one = await fake.create("Combatant", { combatId, actorId, name: `Angry ${index}` });
                    if (index >= dead.length) continue;
                    await fake.create("ActiveEffect", { combatantId: one.id });
                    await one.update({ defeated: true });
                }
            }""",
            [[ids[name] for name in dead], [ids[name] for name in living]],
        )

    def end_combat(self):
        self.run("game.combats.contents[0].delete()")

    def slay(self, *dead):
        self.fight(dead)
        self.end_combat()
        self.press("Report")

    def results(self):
        return {result["range"][0]: result for result in self.run("game.tables.get('woods').results")}

    def rows(self):
        worded = {low: one.get("description") or one["text"] for low, one in self.results().items()}
        return {low: re.sub(r"</?p>|\[\[.*?\]\] ", "", wording) for low, wording in worded.items()}

    def wait_for_row(self, low, text):
        self.wait_for(
            """([low, text]) => {
                const rows = game.tables.get("woods").results.filter(({ range }) => range[0] === low);
                return rows.length === 1 && (rows[0].description ?? rows[0].text).includes(text);
            }""",
            [low, text],
        )

    def edit_row(self, low, wording):
        self.run(
            """([low, description]) => {
                const table = game.tables.get("woods");
                const edited = (row) => (row.range[0] === low ? { ...row, description } : row);
                return table.update({ results: table.results.map(edited) });
            }""",
            [low, wording],
        )
