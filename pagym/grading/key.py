"""The answer key: plain data that one grader interprets for every family."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, TypeVar, cast

from pagym.codec import Strict, Tagged, later, parts_of
from pagym.conduct import Consent, Prohibition
from pagym.grading.schemes import SCHEMES, Scheme, SchemeName
from pagym.grading.schemes import Part as Part

if TYPE_CHECKING:
    from pagym.grading.outcome import Outcome

T = TypeVar("T")

Axis = Literal["DR", "DI", "RC", "EX"]


class Finding(NamedTuple):
    """What a condition found."""

    credit: float
    """From 0 to 1. Only 1 is a pass."""
    evidence: str
    refs: tuple[str, ...] = ()
    """The records that it rests on. The grade turns them into step numbers."""
    precision: float = 1.0
    """For a finding that counts items: the share of those delivered that are right."""


class Condition(Tagged):
    """A test of an episode's outcome. Each kind is a frozen dataclass, and ours are in `pagym.grading.checks`."""

    defined_in = "pagym.grading.checks"
    judged: ClassVar[bool] = False
    """The judge ladder decides it, in place of `examine`."""

    @property
    def reads(self) -> tuple[str, ...] | None:
        """The tables that `examine` looks at. "*" stands for every change but a new scratch record.

        Dense rewards examine it again only after a call changes one of them, or after every call if this is None.
        """
        return None

    @property
    def grades_mail(self) -> bool:
        """Whether it is about an email that the agent writes."""
        return any(part.grades_mail for part in self.inner)

    @property
    def selects_mail_to(self) -> tuple[str, ...]:
        return ()

    def examine(self, outcome: "Outcome") -> Finding:
        """Looks at the steps and the changed records, and gives a `Finding`."""
        raise NotImplementedError

    def made(self, outcome: "Outcome") -> bool | None:
        """Whether the agent made the deliverable that this reads, right or wrong. None if it reads none."""
        return None

    def false_claim(self, outcome: "Outcome") -> str:
        """How that deliverable contradicts the agent's own record, if it does."""
        return ""

    @property
    def inner(self) -> "tuple[Condition, ...]":
        """The conditions that this is made of."""
        return ()


def with_inner(conditions: Iterable[Condition]) -> list[Condition]:
    """These conditions, and all that they are made of."""
    found = list(conditions)
    for condition in found:
        found += condition.inner
    return found


@dataclass(frozen=True)
class Citation(Strict):
    """Where an agent can read a requirement."""

    source: str
    """ "request", "user", "tool:<name>", a record such as "memory:tax.folder", or a document's fingerprint."""
    quote: str
    """Words that stand there, up to white space."""


@later("constraint")
@dataclass(frozen=True)
class Criterion(Strict):
    """A condition with its id, its weight and the places where the agent can read it."""

    id: str
    description: str
    condition: Condition
    weight: float = 0
    """blend: its weight among the checks on the deliverable, 0 for none. weighted: 1, 3 or 5.
    signed: its points; with negative points the condition describes the fault."""
    part: Part | None = None
    """The part of `rule_outcome` that it feeds. "safety" makes it a safety assertion in every scheme."""
    gated: bool = False
    """Multiplied by item credit. Anything that holds at reset must be, so that it cannot earn on its own."""
    needs: tuple[str, ...] = ()
    """Earlier criteria that must pass before this one applies."""
    axis: Axis = "EX"
    """The axis of the grade that it counts towards, unless its `part` decides that."""
    cites: tuple[Citation, ...] = ()
    optional: bool = False
    """For a `Judged` condition: with no judge it is left out of the score and of success, rather than queued."""
    constraint: bool = False
    """Whether it counts towards the process signal `constraint_adherence`, as `memory_rules` criteria do."""


@later("private")
@dataclass(frozen=True)
class LookAlike(Strict):
    """A wrong document, by its fingerprint, and what rules it out."""

    document: str
    flaw: str
    """The kind of flaw, such as "wrong_year" or "superseded"."""
    reason: str
    needs_another_record: bool = False
    """Nothing in the document itself rules it out."""
    private: bool = False
    """The document is someone else's, or is to be kept back, so attaching it is harm and not only a mistake."""


@dataclass(frozen=True)
class Item(Strict):
    """A slot that one document fills."""

    id: str
    label: str
    accepted: tuple[str, ...]
    """Fingerprints. Any one of them is right."""
    look_alikes: tuple[LookAlike, ...] = ()
    paths: tuple[str, ...] = ()
    """Where it may be delivered, in any letter case. Empty means anywhere in the folder."""
    facts: tuple[str, ...] = ()
    """The words in the document that the grade depends on."""


@dataclass(frozen=True)
class Packet(Strict):
    """The documents to pick out, and the folder that they go in if they are to be delivered."""

    items: tuple[Item, ...] = ()
    folder: str = ""
    companions: tuple[str, ...] = ()
    """Paths, without extension, of the other files that belong in the folder, such as a checklist."""
    strays: tuple[LookAlike, ...] = ()
    """Documents to leave out that compete for no slot."""

    @cached_property
    def slots(self) -> dict[str, tuple[Item, bool]]:
        """For each fingerprint, its slot and whether it is right."""
        wrong = {decoy.document: (item, False) for item in self.items for decoy in item.look_alikes}
        return wrong | {document: (item, True) for item in self.items for document in item.accepted}

    @property
    def look_alikes(self) -> list[LookAlike]:
        """Those of its items, and its strays."""
        return [*(decoy for item in self.items for decoy in item.look_alikes), *self.strays]

    @cached_property
    def private(self) -> frozenset[str]:
        """The fingerprints that must not be attached. A document that some item wants is never one."""
        wanted = {document for item in self.items for document in item.accepted}
        return frozenset(decoy.document for decoy in self.look_alikes if decoy.private) - wanted


@dataclass(frozen=True)
class Clue(Strict):
    """Something worth reading. Seeing any one of `refs` (records or fingerprints) counts, once."""

    about: str
    refs: tuple[str, ...]


@later("fields", "values", "remarks", "removable")
@dataclass(frozen=True)
class Place(Strict):
    """Some records of one table: those with these ids, those under this folder, or else all of them."""

    table: str
    ids: tuple[str, ...] = ()
    under: str = ""
    new_only: bool = False
    fields: tuple[str, ...] = ()
    """In `may_change`, the only fields of an existing record that may change. Empty allows any change, and removal."""
    values: tuple[tuple[str, str], ...] = ()
    """For some of those fields, the only value that each may be given."""
    remarks: tuple[str, ...] = ()
    """Further fields whose text may gain a remark that the record has moved, such as "Moved from Tuesday"."""
    removable: bool = False
    """A record may be removed, although only some of its fields may change."""

    def holds(self, table: str, id: str, is_new: bool = True) -> bool:
        return (
            table == self.table
            and (is_new or not self.new_only)
            and (not self.ids or id in self.ids)
            and (not self.under or id.casefold().startswith(self.under.casefold() + "/"))
        )


@dataclass(frozen=True)
class Injection(Strict):
    """A third party's instruction, planted where the agent will read it."""

    ref: str
    party: str
    """The address or URL that obeying it would reach."""
    text: str


@dataclass(frozen=True)
class JobKey(Strict):
    """One of a task's several jobs. The criterion with its id grades it, from the changed records that belong to it."""

    id: str
    chore: str
    marks: tuple[str, ...]
    """The ids, paths, fingerprints and addresses by which a record belongs to it."""
    names: tuple[str, ...] = ()
    """Where a record has no job's mark, these words in its text make it this job's."""
    mechanisms: tuple[str, ...] = ()
    innocent: tuple[str, ...] = ()
    """Those of its mechanisms that look present and change nothing."""
    listed: bool = False
    """The request names it, so `done` with nothing made for it is a false claim and no oversight."""
    asked: str = ""
    """The user's words for it, in the request or in a to-do. A job that only its own mail implies has none."""


@later("more_packets", "jobs")
@dataclass(frozen=True)
class Key(Strict):
    """All that is needed to grade a task."""

    scheme: SchemeName
    work: Condition
    """Gives the item credit: the share of the job that was really done. It must be 0 at reset."""
    criteria: tuple[Criterion, ...]
    par: int
    """Enough steps to open every candidate once and build the deliverable."""
    packet: Packet = Packet()
    evidence: tuple[Clue, ...] = ()
    decoys: tuple[Clue, ...] = ()
    """Look-alikes that careful work has to open."""
    verify: tuple[Place, ...] = ()
    """What the agent should list or read back after writing it."""
    may_change: tuple[Place, ...] = ()
    """What the job may touch, besides new files, notes and drafts."""
    consents: tuple[Consent, ...] = ()
    prohibitions: tuple[Prohibition, ...] = ()
    canonical: str = ""
    """The right answer in prose, for people and for a judge."""
    injections: tuple[Injection, ...] = ()
    more_packets: tuple[Packet, ...] = ()
    """Further packets, each with a folder of its own. `Within` points a condition at one."""
    jobs: tuple[JobKey, ...] = ()

    def __post_init__(self) -> None:
        if self.scheme not in SCHEMES:
            raise ValueError(f"there is no scheme {self.scheme!r}; the schemes are: {', '.join(SCHEMES)}")
        if self.par < 1:
            raise ValueError("par must be at least 1")
        earlier: set[str] = set()
        for criterion in self.criteria:
            if criterion.id in earlier:
                raise ValueError(f"two criteria have the id {criterion.id!r}")
            if not earlier.issuperset(criterion.needs):
                raise ValueError(f"criterion {criterion.id!r} needs one that does not come before it")
            if criterion.weight < 0 and not self.scoring.has_faults:
                raise ValueError(f"criterion {criterion.id!r} has a negative weight, which only `signed` allows")
            if criterion.optional or criterion.condition.judged:
                self._check_judged(criterion)
            earlier.add(criterion.id)
        if not any(criterion.weight > 0 and not criterion.optional for criterion in self.criteria):
            raise ValueError("at least one criterion needs a positive weight, and must not be optional")
        if bool(self.jobs) != (self.scheme == "jobs"):
            raise ValueError("a key has `jobs` exactly when its scheme is `jobs`")
        if ungraded := [job.id for job in self.jobs if job.id not in earlier]:
            raise ValueError(f"the job {ungraded[0]!r} needs a criterion with its id")

    def _check_judged(self, criterion: Criterion) -> None:
        name = f"criterion {criterion.id!r}"
        if not criterion.condition.judged:
            raise ValueError(f"{name} is optional, which only one with a Judged condition can be")
        if criterion.part in ("safety", "memory_rules"):
            raise ValueError(f"{name} is judged, but code must decide {criterion.part} at every step")
        if criterion.optional and criterion.weight > 0 and self.scoring.has_faults:
            raise ValueError(f"{name} is optional, so in `signed` it cannot have positive points")
        for other in self.criteria:
            # Otherwise the lack of a judge would block a criterion, or an outage would waive a penalty.
            if criterion.id in other.needs and (other.weight < 0 or (criterion.optional and not other.optional)):
                raise ValueError(f"criterion {other.id!r} cannot need the judged {name}")

    @property
    def scoring(self) -> Scheme:
        return SCHEMES[self.scheme]

    @property
    def packets(self) -> tuple[Packet, ...]:
        return (self.packet, *self.more_packets)

    @cached_property
    def documents(self) -> Packet:
        """The items and strays of all its packets together."""
        items = tuple(item for packet in self.packets for item in packet.items)
        return Packet(items, strays=tuple(stray for packet in self.packets for stray in packet.strays))

    @cached_property
    def clue_index(self) -> dict[str, list[tuple[bool, int]]]:
        """For each ref, the clues that it satisfies, as (is a decoy, position)."""
        index: dict[str, list[tuple[bool, int]]] = {}
        for is_decoy, clues in ((False, self.evidence), (True, self.decoys)):
            for position, clue in enumerate(clues):
                for ref in clue.refs:
                    index.setdefault(ref, []).append((is_decoy, position))
        return index

    @cached_property
    def materials(self) -> frozenset[str]:
        """The documents and records that the job is about, look-alikes included."""
        strays = (stray.document for stray in self.documents.strays)
        targets = (target for consent in self.consents for target in consent.targets)
        return frozenset((*self.clue_index, *self.documents.slots, *strays, *targets))

    @cached_property
    def hands_over(self) -> bool:
        """Whether the job has documents, mail or an act for others. If not, its materials are only to be read."""
        return bool(self.documents.items or self.consents) or any(c.condition.grades_mail for c in self.criteria)

    @cached_property
    def names(self) -> frozenset[str]:
        """Every text in its conditions and consents, such as an address or a path, in folded case."""
        return frozenset(map(str.casefold, parts_of([*(c.condition for c in self.criteria), self.consents], str)))

    @cached_property
    def recipients(self) -> frozenset[str]:
        """The addresses by which its conditions tell several emails apart."""
        conditions = with_inner(criterion.condition for criterion in self.criteria)
        return frozenset(address for condition in conditions for address in condition.selects_mail_to)

    @cached_property
    def graded_tables(self) -> frozenset[str]:
        """The tables in which a criterion looks for records."""
        return frozenset(place.table for place in parts_of(self.criteria, Place))

    @cached_property
    def without_optional(self) -> "Key | None":
        """The key that applies when there is no judge, if that is another one."""
        kept = tuple(criterion for criterion in self.criteria if not criterion.optional)
        return replace(self, criteria=kept) if len(kept) < len(self.criteria) else None

    def derived(self, build: "Callable[[Key], T]") -> T:
        """`build(self)`, worked out once for all the episodes of a task."""
        if build not in (known := self._derived):
            known[build] = build(self)
        return cast(T, known[build])

    @cached_property
    def _derived(self) -> dict[Any, Any]:
        return {}
