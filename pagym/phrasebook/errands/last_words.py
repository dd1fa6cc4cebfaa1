"""How a correspondent settles a detail without giving it: by pointing to an earlier mail, a meeting, or a call.

A value given by phone may lie between two mails, so those that count back through the values count only mailed ones.
"""

from pagym.phrasebook.book import Statement
from pagym.phrasebook.slots import Date

from .slots import ERRAND_BOOK, Noun, Rank, Topic, Value


class SaidElsewhere(Statement, book=ERRAND_BOOK):
    """The `noun` for the `topic` is one that the writer gave by phone, by text or in person, and is in no mail."""

    topic: Topic
    noun: Noun
    wordings = """
        The {noun} for the {topic} is the one I gave you on the phone just now, so forget any other.
        I left the final {noun} for the {topic} on your voicemail. Nothing I wrote earlier holds.
        I texted you another {noun} for the {topic}, which replaces anything in my mail.
        The {noun} for the {topic} has changed to what I gave you over lunch.
        Go by the {noun} I told you in person today for the {topic}, and by nothing older.
        Which {noun} for the {topic}? None that I emailed. Use the new one from today's call.
        re the {topic}, skip my emails, the {noun} i just texted is the right one.
        With regard to the {topic}, the {noun} conveyed by telephone today supersedes any in writing.
        I had it wrong the first time. For the {topic}, the new {noun} on your voicemail stands.
        After all that, keep to the fresh {noun} for the {topic} that I gave you face to face this morning.
        Glad I caught you on the phone! That new {noun} is the one for the {topic}, not any I wrote down.
        Sorry for the runaround on the {topic}. I've landed on a different {noun}, and it's in your texts.
        New {noun} for the {topic}: see my text. Mail is out of date.
        Could you use the {noun} from my voicemail for the {topic}? I never put that one in an email.
        I reread my mail about the {topic}, and the {noun} I want isn't there. It's what I said on today's call.
        Don't go back through my emails for the {topic}. The {noun} I told you at lunch today beats them all.
        Appologies, the {noun} for the {topic} is now the one I phoned you with, and no earlier one.
        so the {topic}, the {noun} changed when we spoke today, go with what i said then.
        You have my latest {noun} for the {topic} by text only, and that's the one that counts.
        Whatever is in your inbox or your calendar, the {noun} for the {topic} is the one from our call just now.
        It was quicker to say than to type, so the {noun} that stands for the {topic} is on your voicemail.
        Please disregard any written {noun} for the {topic} in favor of the one I gave you in person today.
        I keep changing my mind about the {topic}. Stick with the brand-new {noun} I texted a minute ago.
        The {noun} you heard from me over lunch today is the keeper for the {topic}, not anything erlier.
    """


class OneOfTwo(Statement, book=ERRAND_BOOK):
    """For the `topic` it is `one` or `other`, and the writer said which only by phone, by text or in person."""

    topic: Topic
    one: Value
    other: Value
    wordings = """
        For the {topic} it came down to {one} or {other}. Go with the one we settled on over the phone.
        I was torn between {one} and {other} for the {topic}. My pick is on your voicemail.
        It is either {one} or {other} for the {topic}: whichever I texted you.
        Of {one} and {other} for the {topic}, keep the one I chose when we spoke in person.
        Is it {one} or {other} for the {topic}? I answered that on today's call.
        Two finalists for the {topic}, {one} and {other}. My text names the winner.
        for the {topic} its {one} or {other}, i told u which at lunch.
        As between {one} and {other} for the {topic}, my decision was conveyed by telephone.
        I narrowed the {topic} to {one} or {other}, then left you a voicemail saying which.
        You heard me choose between {one} and {other} today. That choice stands for the {topic}.
        Forget all but {one} and {other} for the {topic}, and use whichever I just phoned about.
        After all that, the {topic} gets {one} or {other}, as I decided with you over lunch.
        Shortlist for the {topic}: {one} or {other}. Verdict is in your texts.
        Could you check my voicemail on the {topic}? It settles {one} versus {other}.
        I went back and fourth between {one} and {other} for the {topic}, and texted you the result.
        Both {one} and {other} were possible for the {topic}, until I ruled one out on our call.
        For the {topic}, take {one} or {other} according to what I said face to face today.
        so {one} vs {other} for the {topic}, go w the one i said on the phone.
        I won't retype it, but my text says whether the {topic} gets {one} or {other}.
        We weighed {one} against {other} at lunch, and where we ended up is final for the {topic}.
        Only one of {one} and {other} is right for the {topic}, and it's the one on your voicemail.
        Please apply to the {topic} whichever of {one} and {other} I confirmed in person.
        My last word on the {topic} was by phone, when I picked from {one} and {other}.
        Remeber which of {one} and {other} I chose when I called? Use that for the {topic}.
    """


class BackToFirst(Statement, book=ERRAND_BOOK):
    """The `noun` for the `topic` is again the very first one that the writer mailed."""

    topic: Topic
    noun: Noun
    wordings = """
        After all that, go back to the {noun} I gave in my first mail about the {topic}.
        I had it right the first time. For the {topic}, the {noun} in my first mail stands.
        Forget my corrections about the {topic}: the {noun} I first wrote to you is the one.
        The {noun} for the {topic} has changed back to the very first one I emailed.
        Go by the oldest {noun} I mailed you for the {topic}, and by nothing newer.
        Which {noun} for the {topic}? Not the latest I emailed. Use the one I opened with.
        re the {topic}, skip my later emails, the {noun} in the earliest one is right.
        With regard to the {topic}, the {noun} in my initial email supersedes any given since, by telephone or otherwise.
        I meant to call, but this is quicker. For the {topic}, my original emailed {noun} is back on.
        Please undo every change to the {topic}, and keep the {noun} I mailed at the very start.
        Sorry I missed you on the phone! The {noun} from my first email is the one for the {topic}, not any later one.
        Sorry for the runaround on the {topic}. I've come full circle to the {noun} in my earliest mail.
        Final {noun} for the {topic}: see my first email. The rest is out of date.
        Could you use the {noun} from my oldest email for the {topic}? I never should have changed it.
        I reread my mail about the {topic}, and the {noun} I want is there, in the message that began it all.
        Never mind any voicemail about the {topic}. The {noun} I emailed before all the others beats them.
        Appologies, the {noun} for the {topic} is now the one I mailed originally, and no later one.
        so the {topic}, i thought it over at lunch, go with the {noun} i emailed first.
        You have my latest {noun} for the {topic}, but the earliest one I mailed is the one that counts.
        Whatever is in your texts or your calendar, the {noun} for the {topic} is the first that I emailed.
        It's back to square one, so the {noun} that stands for the {topic} is in my opening email.
        Please disregard each revised {noun} for the {topic} in favor of the one in my original email.
        I keep changing my mind about the {topic}. Stick with the {noun} I mailed before I changed anything.
        Scroll all the way back, since the {noun} I first sent by email is the keeper for the {topic}, beleive it or not.
    """


class BackOne(Statement, book=ERRAND_BOOK):
    """The `noun` for the `topic` is the next-to-last one that the writer mailed."""

    topic: Topic
    noun: Noun
    wordings = """
        My last correction about the {topic} was a slip. The {noun} I mailed just before it stands.
        Please undo only my latest change to the {topic}, and keep the {noun} I emailed right before it.
        I take back my most recent {noun} for the {topic}. Use the one I mailed just before it.
        The {noun} for the {topic} has changed back to the next-to-last one I emailed.
        Go by the second-newest {noun} I mailed you for the {topic}, and by no other.
        Which {noun} for the {topic}? Not the latest I emailed. Use the one I emailed before that.
        re the {topic}, skip the last {noun} i emailed, the one i emailed before it is right.
        With regard to the {topic}, the penultimate {noun} that I sent by email is hereby reinstated.
        I meant to call, but this is quicker. For the {topic}, my second-to-last emailed {noun} is back on.
        Of the last two I mailed you for the {topic}, keep the older {noun} and drop the newer.
        Sorry I missed you on the phone! For the {topic}, step back by one emailed {noun} from my latest.
        Sorry for the runaround on the {topic}. I've returned to the {noun} I had mailed before the last one.
        Final {noun} for the {topic}: the next-to-last that I emailed. The last is out.
        Could you use the second-to-last {noun} in my emails for the {topic}? I never should have changed it.
        I reread my mail about the {topic}, and the {noun} I want is there, one before the newest.
        Never mind any voicemail about the {topic}. Cross out the last {noun} I emailed and take the emailed one before.
        Appologies, the {noun} for the {topic} is now the one I mailed second to last, and no later one.
        so the {topic}, i thought it over at lunch, go with the {noun} i emailed next to last.
        You have my latest {noun} for the {topic}, but the one I mailed just ahead of it is what counts.
        Whatever is in your texts or your calendar, the {noun} for the {topic} is the second most recent that I emailed.
        I changed it once too often, so the {noun} that stands for the {topic} is my next-to-last by mail.
        Please disregard my newest emailed {noun} for the {topic} in favor of the emailed one preceding it.
        I keep changing my mind about the {topic}. Stick with the {noun} I mailed one before my last.
        Counting back through my emails, the second {noun} you reach is the keeper for the {topic}, beleive it or not.
    """


class StillTheLatest(Statement, book=ERRAND_BOOK):
    """The `noun` for the `topic` is the most recent one that the writer mailed."""

    topic: Topic
    noun: Noun
    wordings = """
        I nearly took back my latest change to the {topic}, but no: the {noun} I mailed you last stands.
        After all that, keep to the {noun} I mailed you last about the {topic}, and to no older one.
        I have reread my corrections about the {topic}. The {noun} I mailed you last is the one.
        The {noun} for the {topic} has not changed back, so it's the very last one I emailed.
        Go by the newest {noun} I mailed you for the {topic}, and by nothing else.
        Which {noun} for the {topic}? Not the first I emailed. Use the one I emailed most recently.
        re the {topic}, skip my first emails, the last {noun} i emailed is right.
        With regard to the {topic}, the {noun} most recently emailed supersedes any other, by telephone or otherwise.
        I meant to call, but this is quicker. For the {topic}, my last emailed {noun} is still on.
        Of the last two I mailed you for the {topic}, keep the newer {noun} and drop the older.
        Sorry I missed you on the phone! The latest {noun} in my emails is the one for the {topic}, not any before it.
        Sorry for the runaround on the {topic}. I'm staying with the {noun} I mailed after all the others.
        Final {noun} for the {topic}: the last that I emailed. The rest is out of date.
        Could you use the most recent {noun} in my emails for the {topic}? I'm glad I changed it.
        I reread my mail about the {topic}, and the {noun} I want is there, the newest of the bunch.
        Never mind any voicemail about the {topic}. The {noun} I emailed last beats all that came before.
        Appologies, the {noun} for the {topic} is just the one I mailed last, and no earlier one.
        so the {topic}, i thought it over at lunch, go with the {noun} i emailed last.
        You have my original {noun} for the {topic}, but the latest one I mailed is the one that counts.
        Whatever is in your texts or your calendar, the {noun} for the {topic} is the most recent that I emailed.
        I won't go back to square one, so the {noun} that stands for the {topic} is my latest by mail.
        Please disregard each prior {noun} for the {topic} in favor of the one that I emailed last.
        I'm done changing my mind about the {topic}. Stick with the last {noun} I mailed before this.
        No need to scroll far back, since the newest {noun} I sent by email is the keeper for the {topic}, beleive it or not.
    """


class BackToNth(Statement, book=ERRAND_BOOK):
    """Counting from the oldest that the writer mailed, the `nth` `noun` is the right one for the `topic`."""

    topic: Topic
    noun: Noun
    nth: Rank
    wordings = """
        Of all that I have mailed you about the {topic}, the {nth} {noun} is the one to use.
        I keep changing my mind about the {topic}. Go back to the {nth} {noun} that I mailed you.
        For the {topic}, count through my mails from the start: the {nth} {noun} stands.
        The {noun} for the {topic} has changed back to the {nth} one I emailed.
        Go by the {nth} {noun} I mailed you for the {topic}, and by nothing older or newer.
        Which {noun} for the {topic}? Not the latest. Use the {nth} one I emailed.
        re the {topic}, the {nth} {noun} i emailed is right, skip the others.
        With regard to the {topic}, the {nth} {noun} sent by email, in order of sending, is hereby reinstated.
        I meant to call, but this is quicker. For the {topic}, my {nth} emailed {noun} is back on.
        Line up every {noun} I've mailed for the {topic}, oldest first, and keep the {nth}.
        Sorry I missed you on the phone! The {nth} {noun} in my emails is the one for the {topic}.
        Sorry for the runaround on the {topic}. I've returned to the {noun} that came {nth} in my mail.
        Final {noun} for the {topic}: the {nth} that I emailed. The rest is out.
        Could you use the {nth} {noun} in my emails for the {topic}? I never should have changed it.
        I reread my mail about the {topic}, and the {noun} I want is there, the {nth} one I named.
        Never mind any voicemail about the {topic}. The {nth} {noun} I emailed beats all the others.
        Appologies, the {noun} for the {topic} is now the one I mailed {nth}, and no later one.
        so the {topic}, i thought it over at lunch, go with the {nth} {noun} i emailed.
        You have my latest {noun} for the {topic}, but the {nth} one I mailed is the one that counts.
        Whatever is in your texts or your calendar, the {noun} for the {topic} is the {nth} that I emailed.
        I got it right on my {nth} try by mail, so that {noun} stands for the {topic}.
        Please disregard every {noun} for the {topic} except the {nth} of those that I emailed.
        It wasn't my last {noun} for the {topic} that was right. Stick with the {nth} I mailed.
        Counting up from my oldest email, the {nth} {noun} you reach is the keeper for the {topic}, beleive it or not.
    """


class AsWeMet(Statement, book=ERRAND_BOOK):
    """The `noun` for the `topic` is the one noted in the reader's calendar entry for their meeting on `day`."""

    topic: Topic
    noun: Noun
    day: Date
    wordings = """
        For the {topic}, go back to the {noun} that you put in your calendar when we met on {day}.
        Never mind my mails about the {topic}. The {noun} in your calendar entry for our chat on {day} is right.
        The {noun} for the {topic} is, after all, what you jotted in your calendar as we talked on {day}.
        The {noun} for the {topic} has changed back to the one in your calendar from {day}.
        Go by the {noun} I told you in person on {day} for the {topic}. It's in your calendar.
        Which {noun} for the {topic}? None that I emailed. Use the one in your calendar under {day}.
        re the {topic}, skip my emails, the {noun} u saved in ur calendar on {day} is right.
        With regard to the {topic}, the {noun} recorded in your calendar at our meeting of {day} prevails.
        I had it right when we spoke on {day}. For the {topic}, the {noun} in that calendar entry stands.
        After all that, keep to the {noun} for the {topic} that I gave you face to face. See your calendar, {day}.
        Glad you take notes! The {noun} on your calendar for our {day} visit is the one for the {topic}.
        Sorry for the runaround on the {topic}. I've returned to the {noun} in your {day} calendar entry.
        Final {noun} for the {topic}: see your calendar, {day}. Mail is out of date.
        Could you use the {noun} from our {day} talk for the {topic}? You typed it into the calendar event.
        I reread my mail about the {topic}, and the {noun} I want isn't there. It's in your calendar at {day}.
        Don't check your voicemail for the {topic}. The {noun} in your calendar notes of {day} beats all others.
        Appologies, the {noun} for the {topic} is now the one your calendar has from our meeting on {day}.
        so the {topic}, go with the {noun} i said on {day}, you put it in your calendar.
        You have my latest {noun} for the {topic}, but the one in your calendar for {day} is what counts.
        Whatever is in your inbox or your texts, the {noun} for the {topic} is in your {day} calendar event.
        We got together on {day}, and the {noun} you added to that calendar entry stands for the {topic}.
        Please disregard any emailed {noun} for the {topic} in favor of that in your calendar for {day}.
        I keep changing my mind about the {topic}. Stick with the {noun} your calendar quotes from me on {day}.
        Open your calendar to {day}, since the {noun} noted there is the keeper for the {topic}, beleive it or not.
    """
