import dataclasses
import shutil

import httpx
import job_plays
import pytest
import toy
from serving import serving
from toy import SOLUTION, call
from toy_runs import stored

import pagym
from pagym.grading.checks.judged import Judged
from pagym.grading.key import Criterion
from pagym.runs.store import RunWriter
from pagym.serve.viewer import create_viewer

HOSTILE = '<img src=x onerror="window.pwned=1"><script>window.pwned=1</script>'
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
]

pytestmark = pytest.mark.xdist_group("viewer")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("viewer") / "run"
    hostile = [
        HOSTILE,
        call("files_write", path="Packet/<b>.txt", content=HOSTILE),
        *SOLUTION[4:-1],
        call("submit_answer", message=HOSTILE),
    ]
    stored(folder, [["good", "poor"], [hostile], *[["unsafe"]] * 55])
    task = toy.generate(None, 0)
    polite = Criterion("polite", "", Judged("Is the email polite?"), 1)
    game = toy.game_of(
        dataclasses.replace(task, key=dataclasses.replace(task.key, criteria=(*task.key.criteria, polite)))
    )
    game.play(SOLUTION)
    RunWriter(folder).append(game.env.trajectory())
    return folder


@pytest.fixture(scope="module")
def url(folder):
    RunWriter(jobs := folder.with_name("jobs"), {"agent": "reference"}).append(job_plays.with_a_wait())
    with pytest.MonkeyPatch.context() as patch, serving(create_viewer([folder, jobs])) as url:
        patch.setitem(pagym.registry._FAMILIES, "toy", toy.FAMILY)
        yield url


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("Chromium is not installed (Debian: apt-get install chromium)")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def page(browser, url):
    """Every test also shows that nothing is loaded from elsewhere and that no script fails or is injected."""
    page, asked, errors = browser.new_page(base_url=url), [], []
    page.set_default_timeout(90_000)
    page.on("request", lambda request: asked.append(request.url))
    page.on("pageerror", errors.append)
    yield page
    assert not errors and all(address.startswith(url) for address in asked) and page.evaluate("window.pwned") is None
    page.close()


def test_a_runs_episodes_are_charted_paged_filtered_and_sorted(page):
    page.goto("/")
    page.wait_for_selector("text=1 to 50 of 59")
    assert page.locator("svg.chart").count() == 3
    page.click("text=Next")
    page.wait_for_selector("text=51 to 59 of 59")
    page.select_option("[name=verdict]", "fail")
    page.wait_for_selector("text=1 to 2 of 2")
    for arrow in "↑↓":
        page.click("th >> text=score")
        page.wait_for_selector(f"text=score {arrow}")
    scores = [float(text) for text in page.locator("#episodes td:nth-child(5)").all_inner_texts()]
    assert scores[0] > scores[1]


def test_an_episode_shows_hostile_text_as_text_and_links_evidence_to_its_step(page):
    page.goto("/#episode?run=0&id=toy-hard-1-t0")
    page.wait_for_selector("text=The reference's play: 100 in 10 steps")
    page.click("tr:has-text('Not wanted there') >> .step-link")
    assert HOSTILE in page.wait_for_selector("#steps details[open] .exchange").inner_text()
    page.click("summary:has-text('files'):has(.badge):has-text('Packet/<b>.txt')")
    assert page.wait_for_selector(".document pre").inner_text() == HOSTILE


def test_the_laptop_shows_a_scan_as_an_image_and_the_key_only_on_request(page):
    page.goto("/#laptop?family=toy")
    page.click(".entry:has-text('Scans/c.pdf')")
    assert (
        page.wait_for_selector("#preview img").evaluate("image => image.decode().then(() => image.naturalWidth)") > 500
    )
    assert page.locator(".badge").count() == 0
    page.check("text=Reveal the key")
    assert "right" in page.wait_for_selector(".entry:has(.badge):has-text('Documents/a.pdf')").inner_text()
    assert "look-alike" in page.inner_text(".entry:has-text('Documents/b.pdf')")
    page.click(".tabs >> text=mail")
    page.click(".entry:has-text('New address')")
    assert "Write to me here now." in page.wait_for_selector("#preview:has-text('Kim')").inner_text()


def test_a_person_can_play_and_is_graded(page):
    page.goto("/#play?family=toy")
    page.click("text=New game")
    for number, action in enumerate([*SOLUTION[4:7], SOLUTION[-1]]):
        page.wait_for_selector(f"text={number} of 40 steps")
        page.select_option("[name=tool]", action["name"])
        for name, value in action["arguments"].items():
            page.fill(f"#call [name={name}]", value if isinstance(value, str) else "\n".join(value))
        page.click("#call .primary")
    assert page.wait_for_selector("header .badge").inner_text() == "pass"


@pytest.mark.slow
def test_jobs_and_waits_are_shown_and_the_timeline_only_with_the_key(page):
    played = job_plays.with_a_wait()
    page.goto("/#run?run=1")
    assert "pay_bill (1)" in page.wait_for_selector("svg[aria-label='Success by chore']").text_content()
    page.click("#episodes a")
    page.wait_for_selector("text=The reference's play: 100")
    time = next(step.time for step in played.steps if step.time)
    assert f"now {time.replace('T', ' ')}" in page.inner_text("#steps")
    assert "pay_bill · live_change" in page.inner_text("table")
    page.click("h2 >> a:text-is('laptop')")
    assert "payees" in (tabs := page.wait_for_selector(".tabs:has(button)").inner_text()) and "timeline" not in tabs
    page.check("text=Reveal the key")
    page.click(".tabs >> text=timeline")
    page.wait_for_selector(".tabs [aria-pressed=true]:has-text('timeline')")
    page.click(".entry")
    page.wait_for_selector("#preview:has-text('hap_')")
    page.uncheck("text=Reveal the key")
    page.wait_for_selector(".tabs:not(:has-text('timeline'))")
    page.goto(page.url.replace("#laptop", "#play"))
    page.click("text=New game")
    page.wait_for_selector("#call")
    assert page.text_content(".prose") == played.request and page.is_hidden("#problem")


def test_the_timeline_is_served_only_with_the_key(url):
    played = job_plays.with_a_wait()
    task = {"family": "catch_up", "seed": played.seed, "level": 2, "chores": "pay_bill", "hints": True}
    with httpx.Client(base_url=f"{url}/api/laptop", params=task, trust_env=False) as http:
        assert "timeline" not in http.get(f"{url}/api/laptop").json()["tables"]
        assert "timeline" in http.get("/key").json()["tables"]
        row, *_ = http.get("/records", params={"table": "timeline", "reveal": True}).json()["rows"]
        for path in ("/records", "/record"):
            assert http.get(path, params={"table": "timeline", "id": row["id"]}).status_code == 404


def test_answering_the_queue_regrades_the_episode(page, folder):
    page.goto("/#annotate")
    page.click(".card:has-text('Is the email polite?') >> button:text-is('yes')")
    page.wait_for_selector("text=No question is waiting")
    assert pagym.load_run(folder)["custom-hard-0-t0"].grade.verdict == "pass"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"X-Pagym-Viewer": "1"}, 200),
        ({}, 403),
        ({"X-Pagym-Viewer": "1", "Origin": "https://elsewhere.example"}, 403),
        ({"X-Pagym-Viewer": "1", "Host": "rebound.example"}, 403),
        ({"X-Pagym-Viewer": "1", "Sec-Fetch-Site": "same-site"}, 403),
    ],
)
def test_another_site_cannot_drive_it(url, headers, status):
    reply = httpx.post(f"{url}/api/plays", json={"family": "toy"}, headers=headers, trust_env=False)
    assert reply.status_code == status and "access-control-allow-origin" not in reply.headers


def test_a_request_cannot_open_a_folder_and_a_lost_world_is_explained(url, folder):
    with httpx.Client(base_url=f"{url}/api", trust_env=False) as http:
        assert "is not valid" in http.get("/laptop", params={"family": str(folder)}).json()["detail"]
        assert "cannot be made again" in http.get("/runs/0/episodes/custom-hard-0-t0/reference").json()["detail"]
