from zoneinfo import ZoneInfo

from pagym.phrasebook.chores.call_across_zones import FIRST_CHOICE, ZONES, CallTimes, SetUpTheCall

from ...script import Play
from ..acts import Act, Meet
from ..case import Case, HandBack
from ..solver import solver


@solver(SetUpTheCall)
def solve(case: Case) -> Play[list[Act]]:
    offer, minutes = (yield from case.stated(CallTimes, FIRST_CHOICE, "first")), case.start.what.minutes
    here, there = ZoneInfo((yield from case.reader.result("calendar_list"))["zone"]), ZoneInfo(ZONES[offer.what.city])
    for start in (offer.what.first, offer.what.second):
        start = start.replace(tzinfo=there).astimezone(here).replace(tzinfo=None)
        if (yield from case.free_among([start], minutes)):
            return [Meet(f"Call with {case.party}", start, minutes, (offer.mail.address,))]
    raise HandBack("Neither time is free.")
