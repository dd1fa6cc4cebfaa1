import asyncio
import errno
import json
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from types import SimpleNamespace

import httpx
import job_plays
import mcp
import pytest
import toy
from serving import serving
from toy import SOLUTION, call

import pagym
from pagym.env import PersonalAgentEnv
from pagym.registry import BUILT_IN
from pagym.serve.hosting import Host
from pagym.serve.rest import create_app

TOKEN = "the-operators-own-token"


def bearer(secret):
    return {"Authorization": f"Bearer {secret}"}


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setitem(pagym.registry._FAMILIES, "toy", toy.FAMILY)
    clock = SimpleNamespace(now=0.0)
    host = Host(tmp_path / "run", max_episodes=1_000, idle_seconds=60, clock=lambda: clock.now)
    with (
        serving(create_app(host, TOKEN, ["https://desk.example/", "*"])) as url,
        httpx.Client(base_url=url, trust_env=False, timeout=120) as http,
    ):

        def create(**settings):
            return http.post(
                "/v1/episodes", json={"family": "toy", "seed": 4242, **settings}, headers=bearer(TOKEN)
            ).json()

        def step(ticket, action):
            return http.post("/v1/call", json=action, headers=bearer(ticket["key"]))

        def result(ticket):
            return http.get(f"/v1/episodes/{ticket['episode_id']}", headers=bearer(TOKEN)).json()

        yield SimpleNamespace(**locals(), run=lambda: pagym.load_run(tmp_path / "run"))


def test_an_episode_is_played_graded_stored_and_its_key_revoked(server):
    ticket = server.create()
    replies = [server.step(ticket, action).json() for action in SOLUTION]
    assert [set(reply) for reply in replies] == [{"observation", "done"}] * len(SOLUTION)
    assert [reply["done"] for reply in replies] == [False] * 9 + [True]
    assert server.step(ticket, SOLUTION[0]).status_code == 401
    assert server.result(ticket)["reward"] == sum(server.result(ticket)["step_rewards"]) == 1
    (stored,) = server.run()
    assert stored.steps == pagym.run_episode(PersonalAgentEnv(toy.FAMILY), "reference").steps
    assert stored.agent["served"]["revocation_checked"] is True
    assert not any(ticket["key"].encode() in path.read_bytes() for path in server.run().path.iterdir())


def test_chores_and_hints_are_served_and_the_agent_gets_only_observations(server):
    played = job_plays.with_a_wait()
    ticket = server.create(family="catch_up", seed=played.seed, **played.settings.arguments)
    assert server.http.get("/v1/task", headers=bearer(ticket["key"])).json() == {
        "request": played.request,
        "tools": list(played.tools),
    }
    assert [server.step(ticket, step.action).json() for step in played.steps] == [
        {"observation": step.observation, "done": step is played.steps[-1]} for step in played.steps
    ]
    assert [(job["chore"], job["passed"]) for job in server.result(ticket)["grade"]["jobs"]] == [("pay_bill", True)]
    assert server.run()[0].steps == played.steps
    assert "no chore 'mow'" in server.create(family="catch_up", chores=["mow"])["detail"]


@pytest.mark.parametrize("family", BUILT_IN)
@pytest.mark.slow
def test_every_family_scores_the_same_when_served(server, family):
    played = pagym.run_episode(PersonalAgentEnv(family, seed=4242, difficulty="easy"), "reference")
    ticket = server.create(family=family, difficulty="easy")
    assert [server.step(ticket, s.action).json()["observation"] for s in played.steps] == [
        s.observation for s in played.steps
    ]
    assert server.result(ticket)["reward"] == played.reward


def test_a_key_opens_only_its_own_tools_and_shows_no_seed(server):
    ticket, http = server.create(), server.http
    own = f"/v1/episodes/{ticket['episode_id']}"
    for headers in (bearer(ticket["key"]), bearer("wrong"), {}):
        tries = [http.get(path, headers=headers) for path in (own, "/v1/episodes", "/v1/families")]
        tries += [
            http.post(path, json={"family": "toy"}, headers=headers) for path in ("/v1/episodes", f"{own}/finish")
        ]
        assert {reply.status_code for reply in tries} == {401}
    assert http.get("/v1/task", headers=bearer(TOKEN)).status_code == 401
    task = http.get("/v1/task", headers=bearer(ticket["key"]))
    assert set(task.json()) == {"request", "tools"} and "4242" not in task.text


def test_tools_have_routes_and_openapi_from_the_catalog(server):
    key = bearer(server.create()["key"])
    described = server.http.get("/v1/tools/openapi.json", headers=key).json()["paths"]
    assert [path.rpartition("/")[2] for path in described] == [t["name"] for t in PersonalAgentEnv(toy.FAMILY).tools()]
    assert (
        "Book the hotel"
        in server.http.post("/v1/tools/files_read", json={"path": "Desktop/todo.txt"}, headers=key).text
    )
    assert "/v1/episodes" in server.http.get("/openapi.json").json()["paths"]


def test_bad_input_is_named_and_harms_nothing(server):
    ticket = server.create()
    key = bearer(ticket["key"])
    assert (
        "incomplete" in server.http.post("/v1/call", content=b'{"name": "files_\xff', headers=key).json()["observation"]
    )
    assert server.http.post("/v1/call", content=iter([b"x" * 600_000] * 2), headers=key).status_code == 413
    assert "tax_packet" in server.create(family="nope")["detail"]
    assert "medium" in json.dumps(server.create(difficulty="brutal"))
    assert server.result(ticket)["steps"] == 1


def test_idle_episodes_expire_and_the_count_is_capped(server):
    server.host.max_episodes = 2
    idle, busy = server.create(), server.create()
    assert "limit" in server.create()["detail"]
    server.clock.now = 50
    server.step(busy, SOLUTION[0])
    server.clock.now = 70
    server.host.sweep()
    assert [server.step(ticket, SOLUTION[0]).status_code for ticket in (idle, busy)] == [401, 200]
    assert [(t.end_reason, t.agent["served"]["ended_by"]) for t in server.run()] == [("stopped", "expiry")]
    assert "key" in server.create()


def test_an_episode_that_the_disk_refuses_is_stored_later(server, monkeypatch):
    def full(*arguments, **options):
        raise pagym.UsageError("No space left on device.")

    ticket = server.create()
    with monkeypatch.context() as patch:
        patch.setattr(server.host.writer, "append", full)
        assert server.step(ticket, call("submit_answer")).json()["done"]
    assert server.step(ticket, SOLUTION[0]).status_code == 401 and not server.run().ids
    server.host.sweep()
    assert [t.end_reason for t in server.run()] == ["submitted"]


@pytest.mark.parametrize("failing", ["pagym.runs.writer.RunWriter._enter", "os.fsync"])
@pytest.mark.parametrize("retry", [Host.sweep, Host.close])
def test_a_write_that_fails_part_way_stores_its_episode_once(tmp_path, monkeypatch, failing, retry):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    host = Host(tmp_path / "run")
    first, second = (host.start(PersonalAgentEnv(toy.FAMILY, seed=0)).id for _ in range(2))
    host.finish(first)
    with monkeypatch.context() as patch:
        patch.setattr(failing, full)
        host.finish(second)
    retry(host)
    (run := pagym.load_run(tmp_path / "run")).verify()
    assert [trajectory.agent["served"]["episode"] for trajectory in run] == [first, second]


def test_a_run_that_is_removed_under_a_server_is_started_again(tmp_path):
    host = Host(tmp_path / "run")
    first, second = (host.start(PersonalAgentEnv(toy.FAMILY, seed=0)).id for _ in range(2))
    host.finish(first)
    shutil.rmtree(tmp_path / "run")
    host.close()
    (run := pagym.load_run(tmp_path / "run")).verify()
    assert (run.config, [each.agent["served"]["episode"] for each in run]) == ({"agent": "served"}, [second])


def test_a_bug_of_ours_makes_the_episode_invalid(server, monkeypatch):
    ticket = server.create()
    monkeypatch.setattr("pagym.apps.desk.evaluate", None)
    assert server.step(ticket, call("calculate", expression="1")).status_code == 500
    assert [t.grade.verdict for t in server.run()] == ["invalid"]


@pytest.mark.parametrize("count", [40, pytest.param(1_000, marks=pytest.mark.slow)])
def test_many_live_episodes_under_concurrent_calls_have_no_crosstalk(server, count):
    def write(n):
        server.step(tickets[n], call("files_write", path=f"Mine/{n}.txt", content=str(n)))

    def listing(n):
        found = json.loads(server.step(tickets[n], call("files_list", path="Mine")).json()["observation"])
        return [row["path"] for row in found["results"]]

    with ThreadPoolExecutor(16) as pool:
        tickets = list(pool.map(lambda n: server.create(seed=n % 8), range(count)))
        list(pool.map(write, range(count)))
        assert list(pool.map(listing, range(count))) == [[f"Mine/{n}.txt"] for n in range(count)]
    assert len(server.host.live_ids()) == count


async def play_over_mcp(target, actions, **options):
    async with mcp.Client(target, **options) as client:
        names = [tool.name for tool in (await client.list_tools()).tools]
        request = (await client.get_prompt("task")).messages[0].content.text
        return names, request, [await client.call_tool(action["name"], action["arguments"]) for action in actions]


@pytest.mark.parametrize("options", [{}, {"mode": "legacy"}])
def test_mcp_over_http_plays_the_keys_episode(server, options):
    ticket = server.create()
    actions = [call("files_read", path="absent"), *SOLUTION]
    names, request, results = asyncio.run(play_over_mcp(f"{server.url}/mcp/{ticket['key']}", actions, **options))
    assert (len(names), request) == (len(PersonalAgentEnv(toy.FAMILY).tools()), toy.REQUEST)
    assert [result.is_error for result in results] == [True] + [False] * len(SOLUTION)
    assert "reward" not in str(results) and server.result(ticket)["reward"] == 1
    assert server.http.post("/mcp", json={}, headers=bearer(ticket["key"])).status_code == 401


def test_mcp_over_stdio_stores_its_episode_when_the_client_leaves(tmp_path):
    arguments = [
        "-m",
        "pagym",
        "serve",
        "--stdio",
        "tax_packet",
        "--seed",
        "7",
        "--difficulty",
        "easy",
        "--out",
        str(tmp_path),
    ]
    _, request, _ = asyncio.run(
        play_over_mcp(mcp.StdioServerParameters(command=sys.executable, args=arguments), [call("memory_read")])
    )
    (stored,) = pagym.load_run(tmp_path)
    assert (stored.request, stored.seed, stored.end_reason, len(stored.steps)) == (request, 7, "stopped", 1)


def test_an_episode_that_cannot_be_graded_does_not_keep_the_others_from_being_stored(server, monkeypatch):
    server.create()
    server.create()
    monkeypatch.setattr("pagym.env.episode.grade", None)
    server.host.close()
    assert [t.grade.verdict for t in server.run()] == ["invalid"] * 2


@pytest.mark.parametrize("options", [{}, {"mode": "legacy"}])
def test_a_client_that_lists_tools_only_after_its_last_call_gets_that_calls_result(server, options):
    async def play(address):
        async with mcp.Client(address, **options) as client:
            result = await client.call_tool("submit_answer", {})
            for late in (lambda: client.call_tool("memory_read", {}), lambda: client.get_prompt("task")):
                with pytest.raises(mcp.MCPError, match="its episode has ended"):
                    await late()
            return result

    path = f"/mcp/{server.create()['key']}"
    assert not asyncio.run(play(server.url + path)).is_error
    server.clock.now = 61
    late = server.http.post(path, json={"jsonrpc": "2.0", "id": 1, "method": "tools/list"})
    assert (late.status_code, late.headers["WWW-Authenticate"]) == (401, "Bearer")


def test_pages_from_other_sites_reach_no_route(server):
    ticket = server.create()
    listing = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}

    def statuses(origin):
        operator, agent = (bearer(secret) | {"Origin": origin} for secret in (TOKEN, ticket["key"]))
        replies = [server.http.get(path, headers=operator) for path in ("/v1/episodes", "/openapi.json")]
        replies += [server.http.post(path, json=listing, headers=agent) for path in ("/mcp", "/v1/call")]
        return {reply.status_code for reply in replies}

    for origin in ("https://shop.example", "null", "http://localhost.shop.example", "http://localhost:80@shop.example"):
        assert statuses(origin) == {403}
    assert server.result(ticket)["steps"] == 0
    assert statuses("http://localhost:6274") == statuses("https://desk.example") == {200}


def test_only_pages_from_an_allowed_origin_pass_a_browsers_checks(server):
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization,content-type"}

    def allowed(origin):
        replies = [server.http.options(path, headers=asking | {"Origin": origin}) for path in ("/mcp", "/v1/call")]
        replies += [server.http.post("/v1/call", headers=bearer("wrong") | {"Origin": origin})]
        return [(reply.status_code, reply.headers.get("Access-Control-Allow-Origin")) for reply in replies]

    assert allowed("https://desk.example") == [(status, "https://desk.example") for status in (200, 200, 401)]
    assert allowed("http://localhost:6274") == [(400, None), (400, None), (401, None)]
    assert allowed("https://shop.example") == [(403, None)] * 3


ODD_VALUES = ["NaN", "-Infinity", "1e999", "9" * 400, "9" * 5_000, r'"\ud800"', r'"\u0000"', "[" * 3_000, '{"a": NaN}']


def test_an_odd_value_in_a_new_episode_is_the_callers_mistake(server):
    fields = ["family", "seed", "level", "max_steps", "violation_penalty", "tools", r"\ud800"]
    for field, value in product(fields, ODD_VALUES):
        body = f'{{"family": "toy", "{field}": {value}}}'
        reply = server.http.post(
            "/v1/episodes", content=body, headers=bearer(TOKEN) | {"Content-Type": "application/json"}
        )
        assert reply.status_code < 500 and (reply.status_code == 201 or reply.json()["detail"]), body[:60]
    for id in server.host.live_ids():
        assert server.http.post(f"/v1/episodes/{id}/finish", headers=bearer(TOKEN)).status_code == 200


def test_an_odd_value_in_a_call_is_never_the_servers_failure(server):
    ticket = server.create()
    headers = bearer(ticket["key"]) | {"Content-Type": "application/json"}
    for value in ODD_VALUES:
        action = f'{{"name": "files_read", "arguments": {{"path": {value}}}}}'
        bodies = {
            "/v1/call": action,
            "/v1/tools/%ED%A0%80": value,
            "/mcp": f'{{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {action}}}',
        }
        for path, body in bodies.items():
            assert server.http.post(path, content=body, headers=headers).status_code < 500, (path, value[:20])
    assert server.result(ticket)["end_reason"] is None
