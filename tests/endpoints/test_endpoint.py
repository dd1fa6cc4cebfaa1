import logging
import pickle
import sys
import time
import traceback
from base64 import b64encode
from email.utils import formatdate

import pytest
from mock_endpoint import Fault, MockEndpoint, Turn

from pagym.endpoints import Endpoint, EndpointDown, RequestRefused
from pagym.errors import UsageError

KEY = "sk-test-4f9a1c7e2b"
SDKS = {"openai": "openai", "anthropic": "anthropic", "responses": "openai"}
every_api = pytest.mark.parametrize("api", ["openai", "anthropic", "responses"])


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_BASE_URL", "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"):
        monkeypatch.delenv(name, raising=False)
    seconds = []
    monkeypatch.setattr("pagym.endpoints.endpoint.sleep", seconds.append)
    monkeypatch.setattr("pagym.endpoints.endpoint._fixed_temperature", set())
    return seconds


@every_api
def test_a_question_gets_its_answer(api):
    with MockEndpoint(Turn("Paris", reasoning="Easy.")) as mock:
        assert mock.endpoint(api, extra_body={"top_k": 3}).ask("Be brief.", "Capital of France?") == "Paris"
    (request,) = mock.requests
    assert (request.api, request.system, request.user) == (api, "Be brief.", "Capital of France?")
    assert (request.body["model"], request.body["temperature"], request.body["top_k"]) == ("mock", 0, 3)
    assert request.headers["content-type"] == "application/json"


def test_a_model_that_refuses_a_temperature_is_asked_without_one_from_then_on():
    with MockEndpoint(lambda r: Fault(400, "Unsupported: temperature") if "temperature" in r.body else "Yes") as mock:
        assert [mock.endpoint().ask("", "?") for _ in range(2)] == ["Yes", "Yes"]
    assert ["temperature" in request.body for request in mock.requests] == [True, False, False]


def test_a_null_in_the_extra_body_removes_the_field():
    with MockEndpoint() as mock:
        mock.endpoint(extra_body={"temperature": None}).ask("", "?")
    assert "temperature" not in mock.requests[0].body


@every_api
def test_outages_back_off_and_recover(api, waits):
    faults = Fault(429), Fault(529), Fault(0), Fault(200, "<html>", raw=True), Fault(200, {"choices": []})
    with MockEndpoint(*faults, "Back") as mock:
        assert mock.endpoint(api, retries=5, backoff=1).ask("", "?") == "Back"
    assert len(waits) == 5
    assert all(2**index <= wait <= 1.25 * 2**index for index, wait in enumerate(waits))


@pytest.mark.parametrize(
    ("header", "value", "low", "high"),
    [
        ("Retry-After", "7", 7, 9),
        ("retry-after-ms", "2500", 2.5, 3.2),
        ("Retry-After", lambda: formatdate(time.time() + 200, usegmt=True), 100, 250),
        ("Retry-After", "86400", 300, 375),
        ("Retry-After", "soon", 0, 0.01),
    ],
)
def test_retry_after_is_honoured(header, value, low, high, waits):
    with MockEndpoint(Fault(429, headers={header: value() if callable(value) else value}), "OK") as mock:
        mock.endpoint().ask("", "?")
    assert low <= waits[0] <= high


@every_api
def test_a_lasting_outage_is_endpoint_down(api):
    with MockEndpoint(Fault(503, "Loading model")) as mock, pytest.raises(EndpointDown, match=r"3 tries.*Loading"):
        mock.endpoint(api).ask("", "?")
    assert len(mock.requests) == 3


def test_a_silent_server_times_out():
    with MockEndpoint(lambda _: time.sleep(0.5) or "Late") as mock, pytest.raises(EndpointDown, match="timed out"):
        mock.endpoint(timeout=0.02, retries=0).ask("", "?")


@every_api
@pytest.mark.parametrize(
    ("fault", "kind", "words"),
    [
        (Fault(404, "The model `mock` does not exist."), UsageError, "model's name"),
        (Fault(401), UsageError, "None was sent"),
        (Fault(429, {"error": {"code": "insufficient_quota"}}), UsageError, "no credit"),
        (Fault(400, "top_k is unknown"), RequestRefused, "top_k is unknown"),
    ],
)
def test_a_mistake_in_the_set_up_is_named_and_not_retried(api, fault, kind, words):
    with MockEndpoint(fault) as mock, pytest.raises(UsageError, match=words) as raised:
        mock.endpoint(api).ask("", "?")
    assert (type(raised.value), len(mock.requests)) == (kind, 1)


@every_api
def test_the_key_is_read_at_each_call_and_never_kept_logged_or_echoed(api, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    with MockEndpoint(key="sk-the-right-one") as mock:
        endpoint = mock.endpoint(api, key_variable="MY_KEY")
        monkeypatch.setenv("MY_KEY", KEY)
        with pytest.raises(UsageError, match="came from MY_KEY") as raised:
            endpoint.ask("", "?")
        shown = "".join(traceback.format_exception(raised.value)) + caplog.text + repr(endpoint)
        assert KEY not in shown + str(endpoint.config) + str(pickle.dumps(endpoint))
        monkeypatch.setenv("MY_KEY", "sk-the-right-one\n")
        assert pickle.loads(pickle.dumps(endpoint)).ask("", "?") == "OK"


@every_api
def test_the_providers_key_goes_only_to_the_default_base_url(api, monkeypatch):
    provider = SDKS[api].upper()
    for name in (f"{provider}_API_KEY", "OPENAI_ADMIN_KEY", "ANTHROPIC_AUTH_TOKEN"):
        monkeypatch.setenv(name, KEY)
    with MockEndpoint() as mock:
        mock.endpoint(api).ask("", "?")
        monkeypatch.setenv(f"{provider}_BASE_URL", mock.url)
        mock.endpoint(api).ask("", "?")
    assert KEY not in str(mock.requests[0].headers)
    assert mock.requests[1].key == KEY


@every_api
def test_secrets_in_the_url_and_the_body_are_sent_but_never_shown(api):
    with MockEndpoint(lambda r: Fault(400, f"{r.path} {r.headers} {r.body}")) as mock:
        url = mock.url.replace("//", "//ada:hunter%402@") + "?key=in-the-query"
        endpoint = Endpoint("mock", url, api, extra_body={"auth": {"api_key": "in-the-body"}, "eos_token": "</s>"})
        with pytest.raises(RequestRefused) as raised:
            endpoint.ask("", "?")
    login = b64encode(b"ada:hunter@2").decode()
    assert mock.requests[0].headers["authorization"] == f"Basic {login}"
    assert mock.requests[0].path.endswith("?key=in-the-query")
    shown = f"{raised.value} {endpoint} {endpoint.config}"
    assert not [secret for secret in ("hunter", login, "in-the-query", "in-the-body") if secret in shown]
    assert endpoint.config["extra_body"]["eos_token"] == "</s>"


def test_a_role_is_read_from_the_environment(monkeypatch):
    assert Endpoint.for_role("TASTER") is None
    with MockEndpoint(key=KEY) as mock:
        variables = {"PAGYM_TASTER_API_KEY": KEY, "PAGYM_TASTER_EXTRA_BODY": '{"seed": 1}', "PAGYM_TASTER_API": ""}
        for name, value in (mock.environment("TASTER") | variables).items():
            monkeypatch.setenv(name, value)
        endpoint = Endpoint.for_role("TASTER")
        assert endpoint.ask("", "?") == "OK"
    assert endpoint.config == {"model": "mock", "base_url": mock.url, "api": "openai", "extra_body": {"seed": 1}}
    assert len({endpoint, Endpoint.for_role("TASTER")}) == 1
    for name, value in ("EXTRA_BODY", "{seed"), ("API", "grpc"), ("RETRIES", "lots"), ("MODEL", ""):
        with monkeypatch.context() as patch, pytest.raises(UsageError, match=f"PAGYM_TASTER_{name}"):
            patch.setenv(f"PAGYM_TASTER_{name}", value)
            Endpoint.for_role("TASTER")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"model": " "}, "name of a model"),
        ({"base_url": "localhost:8000"}, "base URL"),
        ({"base_url": f"http://ada:{KEY}@127.0.0.1:port"}, "base URL"),
        ({"key_variable": KEY}, "not the key itself"),
        ({"extra_body": {"stream": True}}, "cannot set 'stream'"),
        ({"extra_body": "[1]"}, "JSON object"),
        ({"retries": -1}, "retries"),
    ],
)
def test_bad_settings_are_refused_without_quoting_secrets(options, words):
    with pytest.raises(UsageError, match=words) as raised:
        Endpoint(**{"model": "mock", "base_url": "http://127.0.0.1/v1", **options})
    assert KEY not in str(raised.value)


@every_api
def test_a_missing_sdk_names_its_extra(api, monkeypatch):
    monkeypatch.setitem(sys.modules, SDKS[api], None)
    with MockEndpoint() as mock, pytest.raises(UsageError, match=rf"\.\[{SDKS[api]}\]"):
        mock.endpoint(api).ask("", "?")
