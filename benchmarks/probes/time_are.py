"""Meta ARE's mail, calendar, contacts and files, filled to the size of a hard world."""

import importlib
import logging
import os
import tempfile
from pathlib import Path

from stopwatch import HARD, SENTENCE, cpu_ms, median_ms, publish

scratch = tempfile.TemporaryDirectory()
disk = Path(scratch.name)
# Left to its defaults, ARE fetches its files and a price list from the network.
os.environ.update(
    DEMO_FS_PATH=str(disk), HF_HUB_OFFLINE="1", HF_HUB_DISABLE_TELEMETRY="1", LITELLM_LOCAL_MODEL_COST_MAP="True"
)
for number in range(HARD["files"]):
    (folder := disk / f"folder_{number // 40}").mkdir(exist_ok=True)
    (folder / f"{number}.txt").write_text(SENTENCE * 16)

modules = {}
NAMES = ("apps", "environment", "scenarios.scenario")
import_ms = cpu_ms(lambda: modules.update({name: importlib.import_module(f"are.simulation.{name}") for name in NAMES}))
apps, environment, scenario = modules.values()
logging.disable()


class Household(scenario.Scenario):
    def init_and_populate_apps(self, *_, **__):
        self.apps = mail, diary, people, files = [
            apps.EmailClientV2(),
            apps.CalendarApp(),
            apps.ContactsApp(),
            apps.SandboxLocalFileSystem(),
        ]
        for n in range(HARD["threads"]):
            subject = "Dinner plans" if n < 3 else f"Update {n}"
            mail.create_and_add_email(f"s{n}@mail.example", [mail.user_email], subject=subject, content=SENTENCE * 8)
        for n in range(HARD["events"]):
            day = f"2025-{1 + n // 28:02}-{1 + n % 28:02}"
            diary.add_calendar_event(f"Visit {n}", f"{day} 14:00:00", f"{day} 15:00:00")
        for n in range(HARD["contacts"]):
            people.add_new_contact(f"Given{n}", f"Family{n}", email=f"s{n}@mail.example")
        files.load_file_system_from_path(str(disk))


worlds = []


def build():
    (household := Household(scenario_id="household")).initialize()
    (world := environment.Environment(environment.EnvironmentConfig(verbose=False))).register_apps(household.apps)
    worlds.append((household, world))


world_ms = median_ms(build, 5)
household, world = worlds[-1]
tools = {tool.name.rpartition("__")[2]: tool for tool in world.get_tools()}
first = household.apps[0].list_emails().emails[0].email_id


def call_ms(name, **arguments):
    return median_ms(lambda: str(tools[name](**arguments)), 200)


publish(
    {
        "import": import_ms,
        "world": world_ms,
        "read": call_ms("get_email_by_id", email_id=first),
        "search": call_ms("search_emails", query="dinner"),
        "write": call_ms("send_email", recipients=["kim@mail.example"], subject="Hello", content="See you soon."),
    }
)
