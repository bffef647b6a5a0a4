"""How a route is declared. The same declaration serves requests and writes the contract."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from biggerfish.api.fields import Input, Output, Switch, about
from biggerfish.store.access import Role

CAMPAIGN = "/campaigns/<slug:campaign_id>"

Mode = Literal["read", "write", "manage"]
View = TypeVar("View", bound=Callable[..., Any])

_STATUS = {"POST": 201, "DELETE": 204}


class NoQuery(Input):
    pass


class WriteQuery(Input):
    dry_run = Switch(metadata=about("Answer 200 with what this call would do, and store nothing."))


@dataclass(frozen=True, kw_only=True)
class Operation:
    tag: str
    mode: Mode
    method: str
    path: str
    view: Callable[..., Any]
    role: Role | None
    """The lowest role that may call it. None leaves it open to anyone."""
    status: int = 200
    answer: Output | None = None
    query: Input = field(default_factory=NoQuery)
    body: Input | None = None
    upload: bool = False
    """It takes a file's bytes, of any content type."""
    downloads: tuple[str, ...] = ()
    """The media types that it answers with, if not JSON."""
    kind: str = ""
    """What the journal calls it."""
    snapshot: bool = True
    example: object = None

    @property
    def id(self) -> str:
        return self.view.__name__


class Routes:
    """One resource's operations. A view's name is its operation id, and its docstring its documentation.

    Views are given the body, if there is one, and then the path's and the query's values by name.
    """

    def __init__(self, tag: str, description: str) -> None:
        self.tag, self.description = tag, description
        self.operations: list[Operation] = []

    def read(self, path: str, answer: Output | None = None, **options: Any) -> Callable[[View], View]:
        """A view that is given the campaign's `World`, as it stood at one moment."""
        return self._add("read", "GET", CAMPAIGN + path, answer, {"role": "reader"} | options)

    def write(
        self, method: str, path: str, kind: str, answer: Output | None = None, **options: Any
    ) -> Callable[[View], View]:
        """A view that is given the `World` and returns what it `Played`. Each call is one journal event."""
        defaults = {"role": "referee", "kind": kind, "query": WriteQuery()}
        return self._add("write", method, CAMPAIGN + path, answer, defaults | options)

    def manage(
        self, method: str, path: str, role: Role | None, answer: Output | None = None, **options: Any
    ) -> Callable[[View], View]:
        """A view outside any world and its journal, which is given the `Call`."""
        return self._add("manage", method, path, answer, {"role": role} | options)

    def _add(
        self, mode: Mode, method: str, path: str, answer: Output | None, options: dict[str, Any]
    ) -> Callable[[View], View]:
        options = {"status": _STATUS.get(method, 200)} | options

        def register(view: View) -> View:
            self.operations.append(
                Operation(
                    tag=self.tag, mode=mode, method=method, path=path, view=view, answer=answer, **options
                )
            )
            return view

        return register
