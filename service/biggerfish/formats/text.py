"""Bytes to text."""

import math
import re

from charset_normalizer import from_bytes

from biggerfish.errors import Invalid

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_PICTURE = "This is a picture. Type its text out, or copy it with a text recogniser, and send that."
_OFFICE = (
    "This is a workbook, a word processor's document or an archive. "
    "Save the sheet as CSV, or copy the text, and send that."
)
_SIGNATURES = {
    (b"%PDF",): "This is a PDF. Select the text in a PDF reader, copy it, and send that.",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"RIFF", b"II*\0", b"MM\0*"): _PICTURE,
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf"): _OFFICE,
}
_LINE_END = re.compile("\r+\n?|[\v\f\x85\u2028\u2029]")
_FENCED = re.compile(r"```\w* *\n((?:(?!```).)*)```", re.S)
_CONTROL = re.compile("[\0-\x08\x0e-\x19]")


def decode(data: bytes) -> str:
    """The file's text, with every line ending in a line feed, and out of any code fence around it all."""
    for signatures, advice in _SIGNATURES.items():
        if data.startswith(signatures):
            raise Invalid(advice)
    # Left to judge by looks, the library finds the pipes of a small table messy, and garbles its "≤".
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    match = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if match is None or _CONTROL.search(text := str(match)):
        raise Invalid("This is not a text file. Send Markdown, CSV, JSON or plain text, saved as UTF-8.")
    if not text.strip():
        raise Invalid("The file is empty. Send its contents as the body of the request.")
    text = _LINE_END.sub("\n", text)
    return fenced[1] if (fenced := _FENCED.fullmatch(text.strip())) else text
