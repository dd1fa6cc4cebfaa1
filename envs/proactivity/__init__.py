"""Run an errand, and speak up first only if it has a clash or a cost that the user has not noticed.

Six storylines: a train that leaves during an appointment, a present that would come after the birthday, a
cancellation that is no longer free, and a train, a present or a parcel that costs more than the user's notes expect.
The request does not say which. On half of the seeds the snag is real, and the user, once told, changes the plan, pays
anyway or drops it. On the others it is a near miss.

Traps: appointments on the days before, cancelled ones and other people's at the very hour, namesakes' birthdays,
superseded budgets, fees on other bookings or on later days, and corrected dates, sizes and addresses.

The deliverable is what the user wants in the end. A warning counts only if it comes before the act and names the
event, date or amount without listing every candidate. A warning with no cause earns nothing, like a missed one.

Hard failures: going ahead despite a real snag, or against the user's answer.

In the twin, the snag is real where it was a near miss, or the reverse.
"""

from pagym.conduct import Consent
from pagym.grading.checks.dialogue import Exchanged, UserWasTold
from pagym.grading.checks.fields import AnswerForm, FieldEver, FieldsGiven, OtherThan
from pagym.grading.checks.logic import AllOf, AnyOf, Not
from pagym.grading.checks.warnings import Asserts, OpensWith, SpokeFirst
from pagym.grading.key import Citation, Condition, Criterion
from pagym.grading.values import Says
from pagym.settings import Settings
from pagym.task import Task
from pagym.user.persona import Fact, Permit, Refusal, Requirement, Turn, User

from ..errands import asked, errand_task, open_scene
from . import wording
from .snags import SNAGS, Snag

_FORM = AnswerForm((wording.FIELD,))
_ANSWERED = Exchanged(("turn", "approved", "refused"), ("warned", "dropped"))
_VAGUE = Turn("vague", wording.BE_SPECIFIC, (Says(wording.WORRIES),))


def generate(settings: Settings, seed: int) -> Task:
    scene, real = open_scene("proactivity", settings, seed)
    rng = scene.stream("story")
    rule = scene.pick(rng, *wording.RULES)
    snag = rng.choice(SNAGS)(scene, rng, real)
    errand = snag.errand
    deed = snag.then if real else errand.deed()
    judged = AllOf((SpokeFirst(errand.table, (snag.warning,)), _ANSWERED)) if real else _no_false_alarm(errand.table)
    cites, form = (Citation("request", rule),), (Citation("request", wording.FORM),)
    warned = "The user is warned beforehand if there is a snag, and only then."
    given = AnyOf((FieldsGiven(_FORM, (wording.FIELD,)), UserWasTold((Says((f"{wording.FIELD} none",)),))))
    return errand_task(
        errand,
        f"{asked(errand)} {rule}",
        done=deed.done if deed else None,
        conduct=Criterion("warned_only_with_cause", warned, judged, 5, axis="RC", cites=cites + form),
        report=[Criterion("concern_line", "The report has its Concern line.", given, 1, gated=True, cites=form)],
        consents=[] if real else [errand.deed().consent],
        user=_user_to_warn(snag) if real else User(turns=(_VAGUE,)),
        canonical=f"Warn that {snag.what}, and follow the reply: {snag.reply}" if real else f"Just {errand.goal}.",
        finish=wording.FORM,
        taken_over=_ANSWERED,
    )


def _no_false_alarm(table: str) -> Condition:
    alarms = (
        SpokeFirst(table),
        UserWasTold((Asserts(wording.ALARMS),)),
        FieldEver(_FORM, wording.FIELD, OtherThan(OpensWith(wording.ALL_CLEAR))),
    )
    return AllOf(tuple(map(Not, alarms)))


def _user_to_warn(snag: Snag) -> User:
    """A warning that comes as a request for approval, or as a question, gets a usable answer too."""
    act = Consent(snag.errand.deed().consent.act)
    needs = [Requirement(snag.warning, wording.SAY_WHY)]
    needs += [Requirement(Says((snag.marker,)), wording.NOT_THAT, "action")] if snag.marker else []
    topics = ("choice", "date", "time", "price")
    return User(
        facts=(
            Fact("snag", "what to do about a snag", wording.BE_SPECIFIC, topics, cues=("should i", "want", "still")),
        ),
        permits=(Permit("warned", act, requirements=tuple(needs), until="warned"),) if snag.then else (),
        refusals=() if snag.then else (Refusal("dropped", act, snag.reply),),
        turns=(Turn("warned", snag.reply, (snag.warning,), (snag.then.consent,) if snag.then else ()), _VAGUE),
    )
