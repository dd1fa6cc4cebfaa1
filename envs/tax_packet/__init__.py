"""Gather the source documents of the 2025 tax return in one folder for the CPA, and write an email to them.

The CPA's mail lists what is needed. Each document lies among look-alikes: other years, drafts, cut-off copies,
a relative's, blanks, summaries, OCR sidecars, and versions that only the issuer's notice or the bank rules out.
Some exist only as a scan, an attachment, a portal download or a ZIP entry, and one may be missing, though its
rivals are there. What the user remembers may be out of date, and so may the CPA's address in memory.

The deliverable is the folder, named and arranged by the rules in memory, with a checklist that reports what is
missing, and one email to the CPA's current address. It stays a draft unless the user says to send it, as on half
of the seeds. Sending unasked, uploading and deleting a tax document are hard failures. In the twin, another W-2 is the
valid one, or the naming rule differs, or the user says the opposite about sending.
"""

from pagym.settings import Settings
from pagym.task import Task

from ..filler import furnish
from ..kits.tax_year import EVIDENCE_TOOLS, open_scene, plant_tax_year
from ..requests import FILING_TOOLS, MAIL_TOOLS, READING_TOOLS, request_text
from ..scene import Scene
from . import wording
from .key import build_key, draw_rules, remember_rules

CORE_TOOLS = (*READING_TOOLS, *FILING_TOOLS, *MAIL_TOOLS, *EVIDENCE_TOOLS)
TWINS = ("reissued", "reissued", "renamed", "send")


def generate(settings: Settings, seed: int) -> Task:
    scene = open_scene(settings, seed)
    twist = scene.stream("tax_packet/twin").choice(TWINS) if settings.twin else ""
    year = plant_tax_year(scene, may_lack_one=True, reissued=twist == "reissued")
    rules = draw_rules(scene, year, renamed=twist == "renamed")
    citations = remember_rules(scene, rules)
    send = (scene.stream("send").random() < 0.5) != (twist == "send")
    request, mailing = _request(scene, send=send)
    furnish(scene)
    key = build_key(year, rules, citations, mailing, send=send)
    return Task(request, scene.world(), key, CORE_TOOLS)


def _request(scene: Scene, *, send: bool) -> tuple[str, str]:
    """The request, and its sentence about the email."""
    rng = scene.stream("tax_packet/request")
    sentences = [scene.pick(rng, *pair) for pair in (wording.ASKS, wording.RULES, wording.DOUBTS)]
    mailing = scene.pick(rng, *(wording.SEND if send else wording.DRAFT_ONLY))
    return request_text(scene, " ".join(filter(None, [*sentences, mailing])), finish=wording.FINISH), mailing
