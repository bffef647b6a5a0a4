"""A request's way from its token to its answer."""

import hashlib
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

import msgspec
from flask import Request, Response
from flask.globals import request_ctx
from werkzeug.exceptions import PreconditionFailed

from biggerfish.api import answers, auth, parsing
from biggerfish.api.auth import Admitted
from biggerfish.api.fields import Action
from biggerfish.api.routing import Operation
from biggerfish.errors import Invalid, Missing
from biggerfish.play import writing
from biggerfish.play.world import Played, World
from biggerfish.settings import Settings
from biggerfish.store.access import Bearer, Moment
from biggerfish.store.database import Database
from biggerfish.store.sql import Sql

_BEARER = "biggerfish.bearer"
_PRECONDITIONS = frozenset({"HTTP_IF_MATCH", "HTTP_IF_NONE_MATCH"})


@dataclass(frozen=True)
class Call:
    """What a view outside the journal is given."""

    sql: Sql
    admitted: Admitted | None

    @property
    def moment(self) -> Moment:
        moment = self.admitted and self.admitted.moment
        assert moment, "only a campaign's routes ask for it"
        return moment


def bearer() -> Bearer:
    """Whose token this request carries."""
    found: Bearer = request_ctx.request.environ[_BEARER]
    return found


@dataclass(frozen=True)
class Endpoint:
    operation: Operation
    reader: Operation | None
    """The GET on the same path, whose answer `If-Match` is compared with."""
    database: Database
    settings: Settings

    def serve(self, **path: str) -> Response:
        request = request_ctx.request
        token = auth.secret(request) if self.operation.role else ""
        if self.operation.mode == "read":
            return self._read(request, token, path)
        with self.database.connect() as sql:
            admitted = self._admit(sql, request, token, path) if self.operation.role else None
            proceed = self._write if self.operation.mode == "write" else self._manage
            return proceed(request, Call(sql, admitted), path)

    def _admit(self, sql: Sql, request: Request, token: str, path: dict[str, str]) -> Admitted:
        assert self.operation.role
        admitted = auth.admit(
            sql, self.settings, token, self.operation.role, path, self.operation.mode == "write"
        )
        request.environ[_BEARER] = admitted.bearer
        path.pop("campaign_id", None)
        return admitted

    def _read(self, request: Request, token: str, path: dict[str, str]) -> Response:
        operation = self.operation
        with self.database.connect() as sql, sql.snapshot() if operation.snapshot else nullcontext():
            moment = Call(sql, self._admit(sql, request, token, path)).moment
            query = parsing.query(request, operation.query)
            result = operation.view(World(sql, moment, writing.now()), **path, **query)
        return answers.conditional(request, answers.render(operation.answer, result))

    def _write(self, request: Request, call: Call, path: dict[str, str]) -> Response:
        operation, campaign_id = self.operation, (request.view_args or {})["campaign_id"]
        query, key = parsing.query(request, operation.query), parsing.idempotency_key(request)
        dry_run = query.pop("dry_run", False)
        sent, body = self._body(request)

        def act(world: World) -> writing.Answer:
            self._check_precondition(request, world, path)
            return self._answer(world, operation.view(world, *body, **path, **query))

        write = writing.Write(
            campaign=campaign_id,
            kind=operation.kind,
            by=bearer().label,
            act=act,
            dry_run=dry_run,
            idempotency_key=key,
            fingerprint=key and _fingerprint(request.method, request.path, query, sent),
            writes_per_minute=self.settings.writes_per_minute,
        )
        answer = writing.carry_out(call.sql, call.moment, write)
        return _written(200 if dry_run else answer.status, answer.data.encode(), operation)

    def _manage(self, request: Request, call: Call, path: dict[str, str]) -> Response:
        operation = self.operation
        if operation.method != "GET" and ("dry_run" in request.args or parsing.idempotency_key(request)):
            raise Invalid(
                "This call is outside the journal, so it takes neither dry_run nor an Idempotency-Key."
            )
        query = parsing.query(request, operation.query)
        if self.reader and self.reader.mode == "read" and operation.method == "DELETE":
            self._check_precondition(request, World(call.sql, call.moment, writing.now()), path)
        result = operation.view(call, *self._body(request)[1], **path, **query)
        if isinstance(result, Response):
            return result
        if operation.method == "GET":
            return answers.conditional(request, answers.render(operation.answer, result))
        return _written(
            operation.status, answers.render(operation.answer, result).body if result else b"", operation
        )

    def _body(self, request: Request) -> tuple[object, tuple[object, ...]]:
        """What was sent, and the arguments that the view gets for it."""
        if self.operation.body:
            sent = parsing.json(request)
            return sent, (self.operation.body.load(sent),)
        if self.operation.upload and self.operation.mode == "write":
            sent = parsing.upload(request)
            return sent, (sent,)
        return None, ()

    def _check_precondition(self, request: Request, world: World, path: dict[str, str]) -> None:
        if not self.reader or self.operation.method == "POST" or _PRECONDITIONS.isdisjoint(request.environ):
            return
        try:
            current = answers.render(self.reader.answer, self.reader.view(world, **path))
        except Missing:
            if self.operation.method != "PUT":
                raise
            if request.if_match:
                raise PreconditionFailed("It has been deleted since you read it.") from None
            return
        if request.if_none_match.contains_weak(current.etag):
            raise PreconditionFailed("It is there already.")
        # A proxy that compresses an answer marks its tag weak, though it still names the same JSON.
        if "If-Match" in request.headers and not request.if_match.contains_weak(current.etag):
            raise PreconditionFailed("It has changed since you read it. Read it again, and redo your edit.")

    def _answer(self, world: World, played: Played[Any]) -> writing.Answer:
        schema = self.operation.answer
        data = schema.dump(played.result) if schema else {}
        if schema is None or isinstance(schema, Action):
            data = {"event": world.event, **data, "summary": played.summary}
        status = 201 if played.created else self.operation.status
        return writing.Answer(
            status, msgspec.json.encode(data).decode(), played.summary, played.topic, played.undoes
        )


def _fingerprint(*request: object) -> str:
    return hashlib.sha256(msgspec.json.encode(request, order="sorted")).hexdigest()


def _written(status: int, body: bytes, operation: Operation) -> Response:
    if status == 204:
        response = Response(status=204)
        del response.headers["Content-Type"]
        return response
    # Saving a thing answers with just what reading it would, so the tag serves for the next If-Match.
    is_a_thing = operation.mode == "write" and operation.answer and not isinstance(operation.answer, Action)
    headers = [("ETag", f'"{answers.tagged(body).etag}"')] if is_a_thing else [("Cache-Control", "no-store")]
    return answers.Plain(body, status, headers, content_type=answers.JSON)
