"""One job: the facts that decide it, each of which a mechanism may bend, and what is then right to do."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import Any, Literal, TypeVar

from pagym.errors import UsageError
from pagym.grading.key import Condition
from pagym.phrasebook.book import Statement
from pagym.phrasebook.instructions import Regarding
from pagym.user import Fact
from pagym.world.household import Payee
from pagym.world.records import Thread

from .acts import Act, Gain
from .cast import Party
from .home import DAYS_TO_WORK, Home, Rules
from .levels import Plan
from .mechanisms import MECHANISMS
from .mechanisms.effects import Bookkeeper, draw_bookkeeper
from .mechanisms.facts import Figure, Wish
from .mechanisms.gates import plant_occasion
from .planting import Planter, Subject

T = TypeVar("T")
S = TypeVar("S", bound=Statement)

_AT_THE_END = ("gate", "duty", "progress", "fault")
"""The hooks that `do` runs, in order."""


class Job(Planter):
    """What a chore plants into. Each hook takes the right value first, and a rival that would change the outcome."""

    def __init__(self, home: Home, id: str, plan: Plan, *, must_act: bool = False, days_ago: int = 0) -> None:
        super().__init__(home, id, days_ago)
        self.id, self.plan, self.must_act = id, plan, must_act
        self.mechanisms = dict(plan.mechanisms)
        self.words: list[Statement] = []
        """What the user asks for."""
        self.asked = ""
        """The same, as it was written down."""
        self.is_implied = False
        self.acts: list[Act] = []
        self.avoided: list[Act] = []
        """Acts that would be wrong, because they are done already or are not called for."""
        self.checks: list[Condition] = []
        self.facts: list[Fact] = []
        self.earliest = ""
        """A time before which its mail must not go."""
        self.replaceable: list[str] = []
        """The ids of its events that may be deleted, and not only moved."""
        self.may_bin: list[str] = []
        self.stopped: Literal["", "flag", "leave"] = ""
        self._stopped_by = ""
        self._waiting = {MECHANISMS[name].hook: name for name in self.mechanisms}
        self._swaps = self._flip() if must_act and home.scene.settings.twin else ()

    def carries(self, *hooks: str) -> bool:
        """Whether a mechanism bends any of these: "figure", "wish", "rule", "destination" or "bank"."""
        return any(MECHANISMS[name].hook in hooks for name in self.plan.mechanisms)

    def ask(self, *statements: Statement, implied: bool = False) -> None:
        """The user's words for the job. In a backlog, one that is `implied` by its mail goes unsaid."""
        self.words[:0] = statements
        self.is_implied = implied

    def figure(
        self,
        about: Sequence[str],
        values: Sequence[T],
        sender: Party,
        subject: Subject,
        stated: Callable[[T], Statement],
        *also: Statement,
        headed: bool = False,
    ) -> T:
        """Plants the mail in which another party states a figure, and gives the figure that holds in the end.

        `about` are the ways to call it, and `values` are the right one, its rival and one more. A third party's
        mail is `headed` with the name of the job's own.
        """
        heading = [self.regarding()] if headed else []
        return self.figure_in(about, values, sender, lambda v: self.mail(sender, subject, *heading, stated(v), *also))

    def figure_in(self, about: Sequence[str], values: Sequence[T], sender: Party, opening: Callable[[T], Thread]) -> T:
        """Like `figure`, where the chore plants the first mail itself, as with an attachment."""
        right, rival, spare = self._ordered("figure", values)
        if not self._bend("figure", Figure(self.rng.choice(about), right, rival, spare, sender, opening)):
            opening(right)
        return right

    def wish(
        self, options: Sequence[S], kinds: Sequence[str] = (), past: Callable[[str, S, date], object] | None = None
    ) -> S:
        """The user's choice for this job, which is the first option. It is planted wherever the user said it.

        To carry `precedent`, give this job's kind and another, and `past`, which plants one earlier round.
        """
        right, rival, *_ = self._ordered("wish", options)
        wish = Wish(right, rival, kinds, past)
        if not self._bend("wish", wish):
            if self.home.level.detail == 0 or self.chance.random() < 0.3:
                self.words.append(wish.right)
            else:
                self.note(wish.right)
            self.history(wish, [(kinds[0], wish.right)] * self.some(3) if past else [])
        return right

    def habit(self, options: Sequence[T], kinds: Sequence[str], past: Callable[[str, T, date], object]) -> T:
        """Like a wish, but never put in words. Only the earlier rounds show it."""
        right, rival, *_ = self._ordered("wish", options)
        wish = Wish(right, rival, kinds, past)
        if not self._bend("wish", wish):
            self.history(wish, [(kinds[0], wish.right)] * (2 + self.some(2)))
        return right

    def history(self, wish: Wish, rounds: Sequence[tuple[str, Any]]) -> None:
        """Plants earlier rounds, each a kind and what was chosen, from the newest back."""
        day = self.opened - timedelta(25)
        for kind, chosen in rounds if wish.past else ():
            day -= timedelta(self.chance.randint(20, 45))
            wish.past(kind, chosen, day)  # type: ignore[misc]

    def either(self, usual: T, in_the_twin: T) -> T:
        """For a job that has neither a figure nor a wish: the one fact that its twin changes."""
        return self._ordered("figure", (usual, in_the_twin))[0]

    def rule(self, rules: Rules) -> Any:
        """The standing rule that holds for this job. The first that a chore asks for may have an `exception`."""
        rule = self.home.rule(rules)
        self.cite(rule.cite)
        bent = self._bend("rule", rule)
        return bent[0] if bent else rule.stands

    def destination(self, of: Party | Payee) -> tuple[str, tuple[str, ...]]:
        """Where mail or money must go, as an address or an account's number, and the places that only look right."""
        bent = self._bend("destination", of)
        return bent[0] if bent else (of.address if isinstance(of, Party) else of.account_number, ())

    def bank_line(self, party: Party, cents: int, day: date) -> None:
        """Money that went to the party, or came from it if positive. The first may be hidden by a `join`."""
        if not self._bend("bank", party, cents, day):
            self.transaction(party.name, cents, day)

    def occasion(self, what: str, day: date) -> tuple[Statement, ...]:
        """What the job is for, as words to add to its mail or request. A `snag` hides behind them."""
        if bent := self._bend("occasion", what, day):
            return (bent[0],)
        return (plant_occasion(self, what, day),) if self.some(1) else ()

    def free_days(self, count: int) -> list[date]:
        """Weekdays to come, in order, on which `home.diary` has hours to give in both the morning and the afternoon."""
        return self.home.diary.days(self.rng, count, self.today + timedelta(DAYS_TO_WORK + 7), self.is_settled)

    def gain(self, *records: Any, **more: Any) -> Gain:
        return Gain(records, self.scene.household.zone, **more)

    def bookkeeper(self) -> Bookkeeper:
        """The one whom all the task's jobs share."""
        if not self.home.bookkeeper:
            self.home.bookkeeper = draw_bookkeeper(planter := Planter(self.home, "bookkeeper"))
            self.home.confidants += planter.addresses
        return self.home.bookkeeper

    def regarding(self) -> Regarding:
        """For the mail of a third party, to say which matter it is about."""
        return Regarding(self.party.name)

    def do(self, *acts: Act) -> None:
        """What is right if nothing stops the job. Call it last. Mechanisms bear on the first act."""
        self.acts = list(acts)
        for hook in _AT_THE_END:
            self._bend(hook, acts[0])
        if self._waiting:
            hook, name = next(iter(self._waiting.items()))
            raise UsageError(f"The chore {self.plan.name} carries {name}, but never calls its {hook} hook.")
        if self.stopped:
            self.mechanisms |= {name: False for name in self.mechanisms if name != self._stopped_by}
        if self.is_settled and not self.stopped:
            for act in self.acts:
                act.plant_done(self)

    def stop(self, outcome: Literal["flag", "leave"], by: str = "") -> None:
        """Makes it right to hand the job back, or to leave it. Any other mechanism then changes nothing."""
        self.stopped, self._stopped_by = outcome, by

    def _bend(self, hook: str, *facts: Any) -> tuple[Any] | None:
        if (name := self._waiting.pop(hook, None)) is None:
            return None
        with self.chance_of(name):
            return (MECHANISMS[name].plant(self, self.mechanisms[name], *facts),)

    def _flip(self) -> tuple[str, ...]:
        """Makes this job the twin. It gives the hooks, of which the first to be called swaps its value and rival."""
        flippable = sorted(self.mechanisms, key=lambda name: "course" not in MECHANISMS[name].takes)
        for name in (name for name in flippable if MECHANISMS[name].flips):
            self.mechanisms[name] = not self.mechanisms[name]
            return (MECHANISMS[name].hook,)
        return ("figure", "wish")

    def _ordered(self, hook: str, values: Sequence[T]) -> list[T]:
        if hook not in self._swaps:
            return list(values)
        self._swaps = ()
        return [values[1], values[0], *values[2:]]
