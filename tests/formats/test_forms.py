import tomllib
from pathlib import Path

import pytest

from biggerfish.errors import Invalid
from biggerfish.formats.tables import read_tables

FORMS = tomllib.loads(Path(__file__).with_name("forms.toml").read_text(encoding="utf-8"))["case"]
READABLE = [form for form in FORMS if "refused" not in form]
REFUSED = [form for form in FORMS if "refused" in form]


def each(forms):
    return pytest.mark.parametrize("form", forms, ids=lambda form: form["form"])


def rows(table):
    return [
        [row.low, row.high] if row.role == "event" else [row.low, row.high, row.name, row.number]
        for row in table.entries
    ]


def expected(form):
    return [(form["dice"], column) for column in form.get("columns") or [form["rows"]]]


def read(data):
    return [(table.dice, rows(table)) for table in read_tables(data).tables]


@each(READABLE)
def test_each_form_is_read_as_its_author_meant(form):
    data = form["file"].encode(form.get("encoding", "utf-8"))
    reading = read_tables(data)
    assert read(data) == expected(form)
    assert form.get("name", reading.tables[0].name) == reading.tables[0].name
    assert form.get("warns", "") in " ".join(reading.warnings)


@each(REFUSED)
def test_an_ambiguous_form_is_refused(form):
    with pytest.raises(Invalid, match=form["refused"]):
        read_tables(form["file"].encode())


SAVINGS = {
    "windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "old mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows-1252": lambda text: text.replace("−", "-").encode("cp1252"),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "indented": lambda text: text.replace("\n", "\n ").encode(),
    "doubled spaces": lambda text: text.replace(" ", "  ").encode(),
    "blank lines around": lambda text: f"\n\n{text}\n\n".encode(),
}


@each(READABLE)
@pytest.mark.parametrize("saving", SAVINGS)
def test_how_a_file_was_saved_changes_nothing(form, saving):
    assert read(SAVINGS[saving](form["file"].replace("\r\n", "\n"))) == expected(form)


@each([form for form in READABLE if not form["file"].startswith("{")])
@pytest.mark.parametrize("recase", [str.upper, str.lower])
def test_letter_case_changes_only_the_letters(form, recase):
    assert repr(read(recase(form["file"]).encode())).lower() == repr(expected(form)).lower()


@each([form for form in READABLE if not form["file"].startswith("{")])
def test_a_title_above_the_table_changes_no_row(form):
    assert read(f"The Old Road\n\n{form['file']}".encode()) == expected(form)
