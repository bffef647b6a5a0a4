"""Who may call what. The routes come from the application's own map, so a new one cannot be missed."""

import re

import pytest

from tests.support.referee import GREENWOOD, Caller

OPEN = re.compile(r"/$|/(health|openapi\.yaml|docs|static|console|shared|foundry|roll20|favicon)")
ADMINS = {("POST", "/campaigns"), ("DELETE", "/campaigns/{campaign_id}"), ("POST", "/restores")}
SECRET = re.compile("/tokens|/backup")


def guarded_routes(caller):
    routes = [
        (method, re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule))
        for rule in caller.service.application.url_map.iter_rules()
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"})
    ]
    return [(method, path) for method, path in routes if method != "GET" or not OPEN.match(path)]


def expected_refusal(role, method, path):
    if role in ("nobody", "forger"):
        return 401
    if role == "stranger" and "{campaign_id}" in path:
        return 404
    if (method, path) in ADMINS or (role == "reader" and (method != "GET" or SECRET.search(path))):
        return 403
    return None


@pytest.mark.parametrize("role", ["referee", "reader", "stranger", "forger", "nobody"])
def test_every_route_as_each_role(admin, role):
    routes = guarded_routes(admin)
    assert len(routes) > 40
    for method, path in routes:
        referee = admin.found()
        referee.post("/tables", GREENWOOD)
        referee.post("/dungeons", {"name": "Barrow", "rooms": [{"key": "1"}]})
        referee.post("/rivals", {"id": "hand"})
        reader = referee.post("/tokens", {"role": "reader"})
        token = {
            "referee": referee.token,
            "reader": reader["token"],
            "stranger": admin.found().token,
            "forger": referee.token[:-1],
        }.get(role)
        ids = {"table_id": "greenwood", "dungeon_id": "barrow", "key": "1", "party_id": "hand"}
        address = path.format(campaign_id=referee.path.rpartition("/")[2], token_id=reader["id"], **ids)

        # The body is broken, so a refusal also shows that access is judged before it is looked at.
        response = Caller(admin.service, token).send(method, address, data="{" * (method != "GET"))
        response.close()
        if refusal := expected_refusal(role, method, path):
            assert response.status_code == refusal, (method, path)
            assert len(referee.items("/events")) == 3
        else:
            assert response.status_code in ((200,) if method == "GET" else (204, 415, 422)), (method, path)


def test_a_stranger_cannot_tell_a_campaign_from_none(referee, admin):
    stranger = Caller(admin.service, admin.found().token)
    real, unreal = (stranger.refused(404, "GET", path) for path in (referee.path, "/campaigns/none"))
    assert real["detail"].replace(referee.get()["id"], "none") == unreal["detail"]


def test_a_token_lists_what_it_opens(referee, admin):
    admin.found()
    assert Caller(admin.service, referee.token).items("/campaigns") == [referee.get()]
    assert referee.get() in admin.items("/campaigns", limit=1000)


def test_a_reader_never_sees_the_seed(admin):
    referee = admin.found(seed="very-secret")
    referee.patch("", {"name": "Renamed"})
    referee.post("/undo")
    reader = Caller(admin.service, referee.post("/tokens", {"role": "reader"})["token"])
    for path in ("/campaigns", referee.path, f"{referee.path}/events"):
        assert "very-secret" not in str(reader.get(path))
    assert (referee.get()["seed"], reader.get("/whoami")["role"]) == ("very-secret", "reader")


def test_a_revoked_token_opens_nothing(referee):
    made = referee.post("/tokens", {"role": "referee"})
    assert made["token"] not in str(referee.items("/tokens"))
    referee.delete(f"/tokens/{made['id']}")
    Caller(referee.service, made["token"]).refused(401, "GET", referee.path)


def test_a_token_cannot_revoke_another_campaigns(referee, admin):
    (theirs,) = admin.found().items("/tokens")
    referee.refused(404, "DELETE", f"/tokens/{theirs['id']}")


def test_a_new_campaign_with_a_deleted_ones_id_shares_nothing_with_it(greenwood, admin):
    greenwood.post("/dungeons", {"name": "Barrow", "rooms": [{"key": "1", "monsters": [{"name": "Rats"}]}]})
    campaign = greenwood.get()["id"]
    admin.refused(409, "POST", "/campaigns", {"name": "X", "id": campaign})
    admin.delete(greenwood.path)
    successor = admin.found(id=campaign)
    greenwood.refused(401, "GET", "")
    assert (len(successor.world()), successor.items("/events")) == (1, [])


def test_cors_headers_are_on_preflights_and_errors(admin):
    asking = {"Origin": "http://localhost:30000", "Access-Control-Request-Method": "POST"}
    preflight = admin.service.options("/campaigns/x/kills", headers=asking)
    assert preflight.status_code == 204
    assert {"Authorization", "Idempotency-Key"} <= set(preflight.access_control_allow_headers)
    for path in ("/campaigns", "/nowhere"):
        assert admin.service.get(path, headers=asking).access_control_allow_origin == "*"


def test_origins_can_be_limited(client_with):
    client = client_with(cors_origins=frozenset({"https://a.example"}))
    allowed = [
        client.get("/health", headers={"Origin": origin}).access_control_allow_origin
        for origin in ("https://a.example", "https://b.example")
    ]
    assert allowed == ["https://a.example", None]
