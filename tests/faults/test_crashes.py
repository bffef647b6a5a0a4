import http.client
import json
import signal
import sys
import time
from contextlib import closing

import pytest
from sqlalchemy import make_url

from biggerfish.errors import Unavailable
from biggerfish.store.database import Database
from biggerfish.store.journal import Overtaken
from tests.support import postgres
from tests.support.referee import GREENWOOD
from tests.support.scribes import Scribes
from tests.support.server import Server


@pytest.fixture(scope="module")
def own_cluster(cluster):
    """One that can be stopped without troubling other tests."""
    with postgres.Cluster() as running:
        yield running


def test_kill_9_under_writes_loses_nothing_and_doubles_nothing(new_database_url):
    with Server(new_database_url()) as server:
        with Scribes(server.admin.found()) as scribes:
            for crash in range(4):
                scribes.wait_for(10 + 7 * crash)
                if crash == 0 and sys.platform == "linux":
                    server.process.kill()  # The parent alone, whose workers must not keep the port.
                    server.process.wait()
                server.stop(signal.SIGKILL)
                server.start()
            scribes.wait_for(10)
        assert scribes.retries >= 4
        scribes.check_that_each_write_is_there_once()


def test_a_crash_of_postgres_under_writes_loses_nothing_and_doubles_nothing(own_cluster):
    with Server(own_cluster.new_database()) as server:
        with Scribes(server.admin.found()) as scribes:
            for _ in range(3):
                scribes.wait_for(20)
                own_cluster.stop("immediate")
                own_cluster.start()
            scribes.wait_for(20)
        assert scribes.retries >= 3
        scribes.check_that_each_write_is_there_once()


def test_a_connection_found_dead_while_rolling_back_is_told_as_an_outage(own_cluster):
    def overtaken_as_postgres_goes(sql):
        with sql.transaction():
            own_cluster.stop("immediate")
            own_cluster.start()
            raise Overtaken

    with (
        closing(Database(make_url(own_cluster.new_database()))) as database,
        pytest.raises(Unavailable),
        database.connect() as sql,
    ):
        overtaken_as_postgres_goes(sql)


def test_after_a_restart_of_postgres_the_next_request_of_any_kind_succeeds(own_cluster):
    with Server(own_cluster.new_database(), "--workers=1") as server:
        referee = server.admin.found()
        with Scribes(referee, number=8) as scribes:
            scribes.wait_for(40)  # Fills the pool with connections that will die.
        for method, path, body in [
            ("POST", "/tables", GREENWOOD),
            ("GET", "/tables/greenwood", None),
            ("GET", "/dungeons/pit/rooms", None),
            ("POST", "/kills", {"creature": "Wild Turkey", "roll": 12}),
            ("GET", "/backup", None),
        ]:
            own_cluster.stop()
            own_cluster.start()
            assert referee.send(method, path, body).ok, path
        with Scribes(server.admin.found(), number=8) as scribes:
            scribes.wait_for(40)
        assert scribes.retries == 0


def test_while_postgres_is_down_the_answer_is_a_quick_503_and_then_all_is_well(own_cluster):
    with Server(own_cluster.new_database()) as server:
        referee = server.admin.found()
        own_cluster.stop()
        try:
            answers = [referee.send("GET"), referee.send("POST", "/tables", GREENWOOD)]
            answers += [server.admin.send("GET", "/health")]
        finally:
            own_cluster.start()
        for answer in answers:
            assert (answer.status_code, answer.json()["status"]) == (503, 503)
            assert int(answer.headers["Retry-After"]) > 0
            assert answer.elapsed.total_seconds() < 10
        assert referee.post("/tables", GREENWOOD)["revision"] == 1
        assert "Traceback" not in server.output


def test_a_request_under_way_is_finished_before_the_service_stops(sqlite_url):
    with Server(sqlite_url) as server:
        referee, body = server.admin.found(), json.dumps(GREENWOOD).encode()
        call = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        headers = {"Authorization": f"Bearer {referee.token}", "Content-Type": "application/json"}
        call.request("POST", f"{referee.path}/tables", body[:10], headers | {"Content-Length": len(body)})
        referee.get()  # Connections are accepted in order, so the first one has been.
        server.process.terminate()
        time.sleep(0.5)
        call.send(body[10:])

        assert call.getresponse().status == 201
        call.close()
        assert server.process.wait(60) == 0
        assert f"POST {referee.path}/tables 201" in server.output


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGHUP], ids=["Ctrl-C", "closing the terminal"])
def test_it_stops_quietly(sqlite_url, how):
    with Server(sqlite_url) as server:
        server.admin.found()
        server.stop(how)
        assert server.process.returncode == 0
        assert "Traceback" not in server.output
