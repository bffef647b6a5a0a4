"""The least that this stack can cost: bare Flask and one SQL statement, with no tokens and no rules."""

import os
import sqlite3
import sys
import threading

import psycopg
from flask import Flask, Response, request

from biggerfish.store.database import THREADS

URL = os.environ["BIGGERFISH_DATABASE_URL"]
app = Flask(__name__)
local = threading.local()


def connect():
    if URL.startswith("sqlite"):
        return sqlite3.connect(URL.removeprefix("sqlite:///"), isolation_level=None, timeout=30)
    return psycopg.connect(URL, autocommit=True)


def execute(statement, *values):
    if not hasattr(local, "connection"):
        local.connection = connect()
    return local.connection.execute(statement.replace("?", "?" if URL.startswith("sqlite") else "%s"), values)


@app.get("/health")
def read():
    return Response(execute("SELECT body FROM floor WHERE id = 0").fetchone()[0], mimetype="application/json")


@app.put("/health")
def choose_what_is_read():
    execute("UPDATE floor SET body = ?", request.get_data(as_text=True))
    return {}


@app.post("/write")
def write():
    execute("INSERT INTO journal (body) VALUES (?)", request.get_data(as_text=True))
    return {}, 201


if __name__ == "__main__":
    connection = connect()
    connection.execute("CREATE TABLE floor (id integer PRIMARY KEY, body text)")
    connection.execute("INSERT INTO floor VALUES (0, '{}')")
    connection.execute("CREATE TABLE journal (body text)")
    connection.close()
    _serve, _, port, *workers = sys.argv[1:]
    options = [f"--bind=127.0.0.1:{port}", *workers, f"--threads={THREADS}", "--no-control-socket"]
    options.append("--worker-class=biggerfish.worker.Sharing")
    os.execv(sys.executable, [sys.executable, "-m", "gunicorn", *options, "tests.bench.floor:app"])
