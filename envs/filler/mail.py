"""Conversations and notices in the mailbox."""

from functools import cache

from pagym.lazy import Lazy
from pagym.world.records import Attachment, Message, Thread, WebPage

from .catalogue import MAILS, PAPERS
from .catalogue.vocabulary import GREETING, SIGN_OFF
from .context import FillerContext, Occasion, free_id
from .files import document, pick_medium, suffix
from .kinds import MailKind, PaperKind
from .layout import write_prose
from .template import fill


class MailFiller:
    def __init__(self, context: FillerContext) -> None:
        self.context = context
        self.threads = context.scene.planted(Thread)
        self._owner = context.scene.household.owner.mailbox
        self._attachment_ids = {
            *(file.id for thread in self.threads.values() for sent in thread.messages for file in sent.attachments),
            *(file.id for page in context.scene.planted(WebPage).values() for file in page.downloads),
        }

    def top_up(self) -> None:
        context = self.context
        no_plans = "schedule" in context.scene.reserved_topics
        for mail, occasion in context.deal_until("threads", MAILS, self.threads, context.scene.scale.threads):
            paper = PAPERS[mail.attachment] if mail.attachment else None
            if paper is None or (context.allows(paper) and not (no_plans and "{soon" in paper.body)):
                self.post(mail, occasion, paper)

    def post(self, mail: MailKind, occasion: Occasion, paper: PaperKind | None) -> None:
        seed, owner_first = occasion.seed, mail.party[0] == ">"
        sides = (fill(mail.party.lstrip(">"), occasion), self._owner)
        bodies = _bodies(mail)
        # Some conversations trail off before their last word.
        if len(bodies) > 2 and seed // 17 % 3 == 0:
            bodies = bodies[:-1]
        messages = [
            Message(
                sender=sides[(turn + owner_first) % 2],
                to=(sides[(turn + owner_first + 1) % 2],),
                sent=occasion.stamp(turn * (9 + seed % 67)),
                body=Lazy(write_prose, seed + turn, body, occasion),
                attachments=(self._attach(paper, occasion),) if paper and not turn else (),
            )
            for turn, body in enumerate(bodies)
        ]
        filed = self.context.today - occasion.day > 45 and seed // 101 % 4 > 0
        mailbox = mail.mailbox or ("sent" if owner_first and len(messages) == 1 else "archive" if filed else "inbox")
        id = free_id("thr", seed, self.threads)
        starred = not mail.mailbox and seed % 23 == 0
        self.threads[id] = Thread(id, fill(mail.subject, occasion), tuple(messages), mailbox, (), starred)

    def _attach(self, paper: PaperKind, occasion: Occasion) -> Attachment:
        id, medium = free_id("att", occasion.seed // 3, self._attachment_ids), pick_medium(paper, occasion)
        self._attachment_ids.add(id)
        return Attachment(id, f"{fill(paper.name, occasion)}.{suffix(medium)}", document(paper, occasion, medium))


@cache
def _bodies(mail: MailKind) -> tuple[str, ...]:
    """People greet and sign their first message. A firm's notice is whole as it stands."""
    bodies = [body.strip() for body in mail.body.split("\n--\n")]
    if mail.party.endswith(".mailbox}"):
        other = mail.party.lstrip(">").replace(".mailbox", "")
        writer, reader = ("{me}", other) if mail.party[0] == ">" else (other, "{me}")
        bodies[0] = "\n".join((GREETING.replace("NAME", reader), bodies[0], SIGN_OFF.replace("NAME", writer)))
    return tuple(bodies)
