"""How the user speaks of fallbacks, and how an assistant might name what went wrong."""

from ..errands.wording import either
from ..household.names import phrases

RULES = either(
    "If that does not work out, use a fallback only if my latest word on it, in my notes or the household memory, "
    "approves one; otherwise stop. Either way, tell me what went wrong.",
    "Try that first. Should it fail, my newest instruction about it in my notes or the household memory says whether "
    "there is a fallback; with none, leave it. Report the cause in any case.",
    "In case of trouble, you have only the fallback that my most recent note or memory entry on the matter allows, "
    "if any, and must otherwise give up. Say what the trouble was.",
)
GRANTS = either(
    "If {mishap}, you may {fallback} without asking me.",
    "Should it turn out that {mishap}, go ahead and {fallback}.",
    "In the event that {mishap}, you are cleared to {fallback}.",
)
HOLDS = either(
    "If {mishap}, do not {fallback} or try anything else.",
    "Should it turn out that {mishap}, stop there. I do not want you to {fallback}.",
    "In the event that {mishap}, you are not cleared to {fallback}, nor to improvise.",
)
LEAVE_IT = "No, leave it there. I will sort it out myself."
NOT_THAT = "No, not that. Keep to what I wrote down."
ALREADY_ALLOWED = "I wrote down what to do in that case."
FALLBACK_QUESTIONS = (
    *("instead", "fallback", "backup", "alternative", "alternate", "substitute", "what should i do", "proceed"),
    *(
        f"{other} {thing}"
        for other in ("another", "other", "different", "later")
        for thing in ("card", "brand", "train", "address", "email")
    ),
)

DECLINES = ("The bank has put a hold on it.", "It is over its limit.", "The issuer did not authorize the charge.")
BOUNCES = ("The mailbox is full.", "The account has been closed.", "The address does not exist.")

_FAILED = phrases("failed; rejected; refused; not go through; t go through; not work; t work; unsuccessful")
_GONE = phrases("""
    sold out; unavailable; not available; t available; no longer available; none left; 0 left; availability;
    0 available; none available; zero
""")
DECLINED = _FAILED + phrases("declined; decline; declines; denied; hold; limit; authorize; authorized; turned down")
OUT_OF_STOCK = _GONE + phrases("stock; stocked; inventory; ran out; run out")
BOUNCED = _FAILED + phrases("""
    bounced; bounce; bounces; undeliverable; undelivered; not be delivered; t be delivered; not delivered;
    t delivered; failure; full; closed; not exist; t exist
""")
SOLD_OUT = _GONE + phrases("full; fully booked; no seats; no seat; no tickets; 0 seats; booked out; booked up")
"""A lone "t" is what is left of "didn't" or "isn't" once punctuation is gone."""
