"""The referee's console."""

from flask import Blueprint

pages = Blueprint("console", __name__)
