"""The parts of the shared API client that ordinary play does not reach."""

import pytest


@pytest.fixture
def with_client(page, foundry_address, campaign):
    """Runs a function of `client`, whose calls go through `through` if that is given."""
    page.goto(f"{foundry_address}/modules/biggerfish/module.json")

    def run(function, through="undefined"):
        return page.evaluate(
            f"""async ([address, token]) => {{
                const {{ Client }} = await import("/modules/biggerfish/shared/client.js");
                return ({function})(new Client({{ address, token, fetch: {through} }}));
            }}""",
            [campaign.service + campaign.path, campaign.token],
        )

    return run


def test_a_call_that_times_out_is_retried_under_the_same_key(with_client, campaign):
    first_answer_never_comes = """async (url, init) => {
        const response = await fetch(url, { ...init, signal: null });
        if ((globalThis.calls = (globalThis.calls ?? 0) + 1) > 1) return response;
        while (!init.signal.aborted) await new Promise((resolve) => setTimeout(resolve, 10));
        throw init.signal.reason;
    }"""
    detail, unreachable, event = with_client(
        """(client) => client.write("POST", "/kills", { body: { creature: "Wolf" }, timeout: 50 })
            .catch(async (error) => [error.detail, error.unreachable, (await error.retry()).event])""",
        first_answer_never_comes,
    )
    assert (detail, unreachable) == ("Bigger Fish took too long to answer.", True)
    assert [kill["event"] for kill in campaign.items("/kills")] == [event]


def test_a_refusal_carries_the_problem(with_client):
    status, retryable, pointer = with_client(
        """(client) => client.write("POST", "/kills", { body: { creature: "Wolf", roll: 13 } })
            .catch((error) => [error.status, error.retryable, error.errors[0].pointer])"""
    )
    assert (status, retryable, pointer) == (422, False, "/roll")


def test_paging_never_follows_the_host_in_next(with_client, campaign):
    for _ in range(2):
        campaign.post("/encounters", {})
    misaddressed = """async (url, init) => {
        if (url.includes("elsewhere")) throw new Error("The token was about to go astray");
        const text = await (await fetch(url, init)).text();
        return new Response(text.replace(new URL(url).host, "elsewhere.test"));
    }"""
    events = with_client("(client) => client.list('/events', { limit: 1 })", misaddressed)
    assert [event["event"] for event in events] == [1, 2, 3]
