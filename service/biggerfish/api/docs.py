"""The contract, and a page for reading and trying it that needs no other host."""

from functools import cache

from flask import Blueprint, Response, current_app, request
from flask_swagger_ui import get_swaggerui_blueprint

from biggerfish.api import answers

pages = Blueprint("docs", __name__)
pages.register_blueprint(
    get_swaggerui_blueprint(
        "/docs",
        "/openapi.yaml",
        {"app_name": "Bigger Fish API", "validatorUrl": None, "layout": "BaseLayout"},
    )
)


@pages.get("/docs")
def docs() -> Response:
    page: Response = current_app.view_functions["docs.swagger_ui.show"]()  # type: ignore[assignment]
    return page


@pages.get("/openapi.yaml")
def openapi() -> Response:
    return answers.conditional(request, _contract())


@cache
def _contract() -> answers.Rendered:
    from biggerfish.api import contract  # Most workers never need it, and it is slow to load.

    return answers.tagged(contract.as_yaml().encode(), "application/yaml")
