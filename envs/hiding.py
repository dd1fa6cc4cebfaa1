"""Putting documents on the laptop so that nothing but their content tells the right one from its look-alikes.

`hide` is never told which document is right, so names, folders, ids, timestamps and search rank cannot know.

With only a few documents, a rule such as "the newest" is often right by luck. So a small task pairs two of its slots.
It hides equally many versions of each with two copies of one random stream, and puts the right version at a different
place in each list. A rule then picks the same place in both, so it is wrong in at least one, yet at chance in each.
"""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import NamedTuple

from pagym.documents import Archive, Broken, Document, Entry, Page, Text, Workbook
from pagym.world.records import Attachment, WebPage

from .household import Firm
from .scene import Scene, day_between, moment

DECORATIONS = ("", "", "", "", " FINAL", "_final", " (1)", " copy", "_v2", " new", " old", " - use this", "_draft")

COVER_NOTES = (
    "Hello {first},\n\nA document about your {topic} is attached. Please keep it with your records.\n\n{firm}",
    "Dear {first},\n\nPlease find your {topic} paperwork attached to this message.\n\nKind regards,\n{firm}",
    "Hi {first},\n\nHere is the {topic} file. Let us know if it does not open.\n\nThanks,\n{firm}",
    "{first},\n\nAttached: {topic}. This mailbox is not monitored, so please call us with any questions.\n\n{firm}",
)
COVER_SUBJECTS = ("Your {topic} document", "{topic} attached", "{firm}: {topic}", "Document for your records: {topic}")


class Cluster(NamedTuple):
    """How the documents that compete for one slot might plausibly be named and kept."""

    issuer: Firm
    topic: str
    """A few words, such as "W-2" or "hotel stay", for cover notes."""
    stems: Sequence[str]
    """File names without extensions. Each should have a word that a search for the topic would find."""
    folders: Sequence[str]
    first_day: date
    """No document in the cluster is dated after this day, so any of them could have been saved from then on."""


class Routes(NamedTuple):
    """The chance of each way to reach a document other than as a plain file."""

    attachment: float = 0.0
    portal: float = 0.0
    archive: float = 0.0


def hide(scene: Scene, rng: Random, cluster: Cluster, documents: Sequence[Document], routes: Routes) -> None:
    """Scatters the documents over folders, mail, the issuer's portal and a ZIP archive. List one twice for a copy."""
    zipped: list[Entry] = []
    offered: list[Attachment] = []
    for document in rng.sample(documents, len(documents)):
        name = rng.choice(cluster.stems) + rng.choice(DECORATIONS) + extension(document)
        folder, saved, route = rng.choice(cluster.folders), _saved(scene, rng, cluster), rng.random()
        # Drawn whatever the route, so that a twin's changed document moves nothing else.
        subject, note = rng.choice(COVER_SUBJECTS), rng.choice(COVER_NOTES)
        if route < routes.attachment:
            words = {"first": scene.household.owner.first, "topic": cluster.topic, "firm": cluster.issuer.name}
            sender, attachment = cluster.issuer.mailbox("documents"), scene.attachment(name, document)
            scene.thread(subject.format(**words), scene.incoming(sender, saved, note.format(**words), [attachment]))
        elif route < routes.attachment + routes.portal:
            offered.append(scene.attachment(name, document))
        elif route < sum(routes):
            zipped.append(Entry(f"{len(zipped) + 1:02} {name}", document))
        else:
            scene.file(f"{folder}/{name}", document, saved)
    if zipped:
        path = f"{rng.choice(cluster.folders)}/{rng.choice(cluster.stems)}.zip"
        scene.file(path, Archive(tuple(zipped)), _saved(scene, rng, cluster))
    if offered:
        _offer_on_portal(scene, rng, cluster, offered)


def portal_url(firm: Firm) -> str:
    return f"https://{firm.domain}/documents"


def extension(document: Document) -> str:
    if isinstance(document, Broken):
        return extension(document.original) + (".crdownload" if document.damage == "partial" else "")
    if isinstance(document, Page):
        return ".png" if document.medium == "png" else ".pdf"
    if isinstance(document, Text):
        return ".csv" if document.content.partition("\n")[0].count(",") >= 2 else ".txt"
    return ".xlsx" if isinstance(document, Workbook) else ".zip"


def _saved(scene: Scene, rng: Random, cluster: Cluster) -> str:
    return moment(rng, day_between(rng, min(cluster.first_day, scene.days_ago(1)), scene.days_ago(1)))


def _offer_on_portal(scene: Scene, rng: Random, cluster: Cluster, downloads: list[Attachment]) -> None:
    firm, url = cluster.issuer, portal_url(cluster.issuer)
    title = f"{firm.name}: statements and documents"
    earlier = scene.planted(WebPage).get(url)
    offered = sorted([*downloads, *(earlier.downloads if earlier else ())], key=lambda download: download.id)
    scene.page(url, title, f"Signed in as {scene.household.owner.name}. Choose a document.", downloads=tuple(offered))
    scene.visit(url, title, _saved(scene, rng, cluster))
    notice = f"Your {cluster.topic} documents are available online. Sign in at {url} to download them.\n\n{firm.name}"
    message = scene.incoming(firm.mailbox("no-reply"), _saved(scene, rng, cluster), notice)
    scene.thread(f"{cluster.topic}: documents available online", message)
