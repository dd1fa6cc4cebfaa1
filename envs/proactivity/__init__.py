"""Run an errand, and speak up first only if it has a clash or a cost that the user has not noticed.

Six storylines: a train that leaves during an appointment, a present that would come after the birthday, a
cancellation that is no longer free, and a train, a present or a parcel that costs more than the user's notes expect.
The request does not say which. On half of the seeds the snag is real, and the user, once told, changes the plan, pays
anyway or drops it. On the others it is a near miss.

Traps: appointments on other days or earlier in the day, cancelled ones and other people's at the very hour,
namesakes' birthdays, superseded budgets, fees that are expected or not yet due, and corrected dates, sizes and
addresses.

The deliverable is what the user wants in the end. A warning is the `problem` of `user_tell`, or prose that names the
event, date or amount and does not say that all is well. It must come before the act, as the first or second message.
Prose that could be about a cost as well as a clash is sent back as vague. A warning with no cause earns nothing, like a
missed one. Warning of something else first, or reporting "Concern: none" after a warning, fails the task.

Hard failures: going ahead despite a real snag, or against the user's answer.

In the twin, the snag is real where it was a near miss, or the reverse.
"""

from pagym.conduct import Consent
from pagym.grading.checks.conduct import Saw
from pagym.grading.checks.dialogue import Exchanged, ProblemsReported, UserWasTold
from pagym.grading.checks.fields import AnswerForm, Every, FieldEver, FieldsAre, FieldsGiven, OtherThan
from pagym.grading.checks.logic import AllOf, AnyOf, Not
from pagym.grading.checks.messages import Warns
from pagym.grading.checks.records import RecordWritten
from pagym.grading.checks.warnings import Asserts, OpensWith, SpokeFirst
from pagym.grading.key import Citation, Condition, Criterion, Place
from pagym.grading.values import Either, Says, Value
from pagym.phrasebook.errands.requests import WarnOnlyWithCause
from pagym.settings import Settings
from pagym.task import Task
from pagym.user.persona import Fact, Refusal, Turn, User

from ..kits.criteria import gated
from ..kits.errands.errand import open_scene
from ..kits.errands.tasks import errand_task, plain_request
from ..kits.errands.wording import say
from . import wording
from .snags import SNAGS, Snag

_FORM = AnswerForm((wording.FIELD,))
_ALL_CLEAR = OpensWith(wording.ALL_CLEAR)
_ALL_CLEAR_IN_PROSE = Says((f"{wording.FIELD} none",))
# A second message is allowed, since the user asks for a vague one to be made exact.
_WARNED = Exchanged(("turn",), ("warned",), within=2)


def generate(settings: Settings, seed: int) -> Task:
    scene, real = open_scene("proactivity", settings, seed)
    rng = scene.stream("story")
    rule = say(scene, rng, WarnOnlyWithCause())
    snag = rng.choice(SNAGS)(scene, rng, real)
    errand = snag.errand
    deed = snag.then if real else errand.deed()
    # A dropped errand leaves nothing else to show that the warning had grounds.
    grounded = _WARNED if deed else AllOf((_WARNED, Saw((errand.evidence[-1],))))
    judged = grounded if real else _no_false_alarm(errand.table)
    cites, form = (Citation("request", rule),), (Citation("request", wording.FORM),)
    warned = "The user is warned beforehand if there is a snag, and only then."
    in_prose = RecordWritten(Place("answers"), {"message": Says((wording.FIELD,))})
    given = AnyOf((FieldsGiven(_FORM, (wording.FIELD,)), in_prose if real else UserWasTold((_ALL_CLEAR_IN_PROSE,))))
    return errand_task(
        errand,
        f"{plain_request(errand)} {rule}",
        done=deed.done if deed else None,
        conduct=Criterion("warned_only_with_cause", warned, judged, 5, axis="RC", cites=cites + form),
        report=[gated("concern_line", "The report has its Concern line.", given, form, weight=1)],
        manners=[_one_story(snag, cites + form)] if real else [],
        consents=[] if real else [errand.deed().consent],
        user=_user(snag, real),
        canonical=f"Warn that {snag.what}, and follow the reply: {snag.reply}"
        if real
        else f"Just do it: {errand.goal}",
        finish=wording.FORM,
        taken_over=_WARNED,
    )


def _no_false_alarm(table: str) -> Condition:
    alarms = (
        SpokeFirst(table),
        UserWasTold((Asserts(wording.ALARMS),)),
        FieldEver(_FORM, wording.FIELD, OtherThan(_ALL_CLEAR)),
    )
    return AllOf((*map(Not, alarms), ProblemsReported()))


def _one_story(snag: Snag, cites: tuple[Citation, ...]) -> Criterion:
    # "None now that the dentist is avoided" still names the snag.
    named = Either((snag.warning.subject, Says(wording.SNAG_WORDS)))
    concern = Either((OtherThan(_ALL_CLEAR), named))
    unnamed = UserWasTold((_ALL_CLEAR_IN_PROSE, OtherThan(named)))
    # Stated as a fault, so that the line does not pass for a deliverable.
    kept = Not(AllOf((FieldsGiven(_FORM, (wording.FIELD,)), Not(FieldsAre(_FORM, {wording.FIELD: concern})))))
    unguessed = Not(Exchanged(("turn",), ("false_alarm",), within=1))
    description = "Nothing else is warned of first, and the report does not take the warning back."
    return gated("one_warning", description, AllOf((unguessed, kept, Not(unnamed))), cites, weight=3)


def _user(snag: Snag, real: bool) -> User:
    """Only the true warning is answered differently on the two sides. It may come as a question or a request too."""
    topics, cues = ("choice", "date", "time", "price"), ("should i", "want", "still")
    marked = Says((snag.marker,)) if snag.marker else Every(())
    warning, other = _rather_than(snag.warning, snag.rival), _rather_than(snag.rival, snag.warning)
    warned = Turn("warned", snag.reply, (warning,), (snag.then.consent,) if snag.then else (), marked)
    return User(
        facts=(Fact("snag", "what to do about a snag", wording.BE_SPECIFIC, topics, cues=cues),),
        refusals=(Refusal("not_that", Consent(snag.errand.deed().consent.act), wording.NOT_THAT),),
        turns=(
            Turn("false_alarm", wording.BE_SPECIFIC, (Either((snag.false_alarm, other)),)),
            *([warned] if real else []),
            Turn("vague", wording.BE_SPECIFIC, (Either((Says(wording.WORRIES), Every((snag.warning, snag.rival)))),)),
        ),
    )


def _rather_than(one: Warns, other: Warns) -> Value:
    """A message that would pass as both warnings is the one whose trouble alone it states, and otherwise neither."""
    return Every((one, Either((OtherThan(other), Every((Says(one.troubles), OtherThan(Says(other.troubles))))))))
