import re

from playwright.sync_api import expect

from tests.support.server import Server

MISTYPED = """\
Greenwood (2d6)
2. 2d6 White-tailed Deer
3. 2d6 Wild Turkey
4. 2d6 Feral Hogs
5. 2d6 Gray Wloves
6. 1d6 Mountain Elk
7. 1d6 Black Bears
8. 1d6 Gray Foxes
9. 1d4 Wood Bison
10. 1d4 Wolverines
11. 1 Owlbear
12. 1 Unicorn
"""
PASTE = "Paste an encounter table, or drop its file here"


def test_from_an_empty_instance_to_the_posts_example(console, page, tmp_path):
    with Server(f"sqlite:///{tmp_path}/empty.db", admin_token="") as server:
        page.goto(server.url)
        expect(console.heading).to_have_text("Sign in")
        page.goto(re.search(r"http\S+#token=\S+", server.output)[0])
        expect(page.get_by_text("There are no campaigns yet")).to_be_visible()
        assert "token" not in page.url

        console.field("Campaign name").fill("The Westmarch")
        console.press("Begin")
        console.field(PASTE).fill(MISTYPED)
        console.press("Read it")
        expect(console.row(5)).to_contain_text("Met 11%, dies out 33%")

        console.row(5).get_by_label("Creature").fill("Gray Wolves")
        console.press("Add a candidate")
        expect(console.row(5)).to_contain_text(re.compile("Guessed: predator; eats .*Mountain Elk"))
        console.field("Candidate").fill("Mountain Lions")
        console.press("Save the table", "Kill Gray Wolves")
        console.field("Your own 1d12").fill("4")
        console.press("Report the kill")

        expect(console.news).to_contain_text("the last Gray Wolf")
        expect(console.names).to_have_text(
            [
                *("White-tailed Deer", "Wild Turkey", "Feral Hogs", "Mountain Elk", "Mountain Lions"),
                *("Black Bears", "Gray Foxes", "Wolverines", "Wood Bison", "Owlbear", "Unicorn"),
            ]
        )
        expect(page.get_by_role("row", name="Wolverines")).to_contain_text("from 10, lost a competitor")


def test_a_dropped_file_is_read_in_its_own_encoding_and_nothing_is_saved_yet(console, page, referee):
    console.open(referee)
    spreadsheet = "d4;Monster\n1-2;Kröten\n3;Wölfe\n4;Bären\n".encode("cp1252")
    dropped = page.evaluate_handle(
        """bytes => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], "moor.csv"));
            return transfer;
        }""",
        list(spreadsheet),
    )
    console.field(PASTE).dispatch_event("drop", {"dataTransfer": dropped})
    expect(console.row(3).get_by_label("Creature")).to_have_value("Wölfe")
    assert referee.items("/tables") == []


def test_an_alphabetical_table_is_warned_of_and_can_be_sorted(console, page, referee):
    written = "1. Basilisk\n2. Dragon\n3. Goblins\n4. Ogre\n5. Rats\n6. Wolves"
    console.open(referee)
    console.field(PASTE).fill(written)
    console.press("Read it")
    expect(page.locator(".cautions")).to_contain_text("alphabetical")
    console.press("Sort by rarity")
    expect(console.row(1).get_by_label("Creature")).not_to_have_value("Basilisk")
    console.press("Back")
    expect(console.field(PASTE)).to_have_value(written)


def test_a_file_of_several_tables_is_saved_whole(console, referee):
    tables = (f"# {name}\n\n| d2 | Met |\n|-|-|\n| 1 | Frogs |\n| 2 | Troll |\n" for name in ("Fen", "Moor"))
    console.open(referee)
    console.field(PASTE).fill("\n".join(tables))
    console.press("Read it", "Save all 2")
    expect(console.heading).to_have_text("Fen")
    assert [table["name"] for table in referee.items("/tables")] == ["Fen", "Moor"]
