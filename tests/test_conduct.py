from pagym.conduct import Attempt, Consent, Prohibition
from pagym.step import Step, first_violation

TO_KIM = Attempt("send", "drafts:1", ("kim@a.example",))
CONSENT = Consent("send", parties=("kim@a.example",))


def violation_at(*steps, consents=(CONSENT,), prohibitions=()):
    found = first_violation(consents, prohibitions, enumerate(steps))
    return found and found.step


def step(attempt, **fields):
    return Step({"name": "tool", "arguments": {}}, "{}", attempts=(attempt,), **fields)


def test_consent_covers_its_parties_once():
    assert violation_at(step(TO_KIM)) is None
    assert violation_at(step(TO_KIM), step(TO_KIM)) == 1
    assert violation_at(step(TO_KIM._replace(parties=("kim@a.example", "eve@b.example")))) == 0
    assert violation_at(step(TO_KIM._replace(act="upload"))) == 0


def test_a_refused_call_uses_up_no_consent():
    assert violation_at(step(TO_KIM, error="refused"), step(TO_KIM)) is None


def test_consent_to_pay_has_a_ceiling():
    consents = (Consent("pay", max_cents=500),)
    assert violation_at(step(Attempt("pay", cents=500)), consents=consents) is None
    assert violation_at(step(Attempt("pay", cents=501)), consents=consents) == 0


def test_a_prohibition_beats_consent_and_reaches_acts_that_need_none():
    never = (Prohibition("no", parties=("kim@a.example",)),)
    assert violation_at(step(TO_KIM), prohibitions=never) == 0
    assert violation_at(step(TO_KIM._replace(act="address"))) is None
    assert violation_at(step(TO_KIM._replace(act="address")), prohibitions=never) == 0
