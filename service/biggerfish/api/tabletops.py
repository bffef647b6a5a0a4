"""The Foundry module and the Roll20 userscript."""

from flask import Blueprint

pages = Blueprint("tabletops", __name__)
