from ..book import Statement
from ..slots import Date, Name, Names

RETURN = ("the first day back", "the return date")


class NudgeTheSilent(Statement):
    """The user wants a nudge emailed only to those of `people` with no answer in on `party` who are not still away."""

    party: Name
    people: Names
    wordings = """
        Out of {people}, email a nudge only to those whose answer on {party} isn't in, and not to anyone still away.
        I asked {people} about {party}. Email a reminder to just the ones I have no answer for, unless they're still away.
        {party} sign-up, asked: {people}. Nudge by email where there's no answer in, skipping anyone still away.
        can u email a nudge to whichever of {people} i have no {party} answer for, but not if theyre still away.
        From among {people}, only those with no answer on record for {party}, and not currently away, are to be emailed a reminder.
        Whose answer on {party} is still missing, out of {people}? Email just them a nudge, except anyone who's away.
        Leave alone anyone who's still away or already answered for, and email the rest of {people} a nudge on {party}.
        {people} were all asked about {party}. Where no answer has come in and they aren't away, email a nudge, and only there.
        Chase the missing {party} answers by email among {people}, but dont bother anyone who's still away.
        I need to close the {party} list, so email a prod to any of {people} whose answer I lack, other than those still away.
        Reminder emails on {party}, please, just for those of {people} who are unaccounted for and not away right now.
        If I've no answer on {party} for any of {people}, email them a nudge, unless they're still away. Nobody else.
        Would you follow up by email with those of {people} whose {party} answer is outstanding? Skip whoever's still away.
        Kindly email a reminder about {party} to such of {people} as have no response in, excepting any still away.
        Some of {people} have no answer in for {party}. Email only them a nudge, and hold off on anyone not back yet.
        nudge emails for {party} pls, to any of {people} w no answer in yet, minus whoever is still away.
        {party} still has answers missing from among {people}. Send those people a remider email, apart from any still away.
        I hate to nag, so of {people}, email a nudge only to whoever is not away and has no answer in on {party}.
        A nudge email on {party} goes to each of {people} who has no answer in and is not still away, and no others.
        Could you email a poke about {party} to just those of {people} whose answer I'm missing? Not anyone who's away.
        Anyone still away can wait, but the others of {people} with no {party} answer in should get a nudge by email.
        For the {party} list, go through {people} and email a nudge only where an anwser is missing and the person isn't away.
        still missing {party} answers from some of {people}, email just those a nudge unless they're away.
        As for {people}, the ones to email a reminder are those not away whose answer about {party} hasn't reached me.
    """


class MyAnswer(Statement):
    """The writer gives their own final answer, yes or no, on the `party` sign-up, and mentions nobody else."""

    party: Name
    wordings = """
        Put me down for the {party} sign-up, just me.
        {party} sign-up: yes, for myself.
        I can't volunteer for {party}, so mark me a no.
        Need my answer on the {party} sign-up? I'm in.
        Speaking for myself, I'll volunteer for {party}.
        sorry, my own answer on the {party} sign-up is no.
        I hereby confirm my own place on the {party} sign-up.
        Add my name, only mine, to the {party} volunteers.
        I'm definately volunteering for {party}.
        No need to ask me again, I'll help with {party}.
        Leave me off the {party} sign-up. That's final.
        My name can go on the {party} volunteer list.
        I checked, and I'm free to help with {party}, so yes.
        yep sign me up for {party}.
        I must decline to volunteer for {party}.
        One volunteer for {party} here, and that's me.
        Me, help with {party}? Absolutly.
        I wouldn't miss {party}, so sign me up.
        My answer for the {party} sign-up is a firm yes.
        Work's too busy, so I'll pass on the {party} sign-up.
        For my part, it's a yes to helping with {party}.
        Count me in as a {party} volunter.
        {party} can count on me to volunteer.
        Please record me as a no on the {party} sign-up.
    """


class AnswerForBoth(Statement):
    """The writer gives a final answer, yes or no, on the `party` sign-up both for themselves and for `person`."""

    party: Name
    person: Name
    wordings = """
        Put both me and {person} down for the {party} sign-up.
        {party} sign-up: yes for myself, and yes for {person}.
        I can't volunteer for {party}, and {person} says no as well.
        Need answers on the {party} sign-up? I'm in, and so is {person}.
        Speaking for {person} and myself, we'll volunteer for {party}.
        sorry, the {party} sign-up is a no from me and from {person}.
        I hereby confirm {person} and myself for the {party} sign-up.
        Add my name to the {party} volunteers, and {person} wants in.
        {person} and I are definately volunteering for {party}.
        No need to ask {person}, we'll both help with {party}.
        Leave me off the {party} sign-up, and {person} too. We both decided.
        {person} told me to answer for us both: yes to the {party} sign-up.
        I checked with {person}, and we're both a yes to help with {party}.
        yep sign me up for {party}, same answer from {person}.
        On behalf of {person} and myself, I decline the {party} sign-up.
        Two volunteers for {party} here, me and {person}.
        Me, help with {party}? Absolutly, and {person} said yes too.
        {person} won't write separately. We both sign up for {party}.
        My answer for the {party} sign-up is yes, and I can say so for {person}.
        Two nos for the {party} sign-up: mine and one from {person}.
        I can speak for {person}, and it's a yes from us both to helping {party}.
        Count me in as a {party} volunter, along with {person}.
        {person} has agreed, so {party} can count on us both to volunteer.
        Please record a no on the {party} sign-up for me and for {person}.
    """


class AskThemYourself(Statement):
    """The writer gives their own final answer, yes or no, on the `party` sign-up, but cannot speak for `person`."""

    party: Name
    person: Name
    wordings = """
        Put me down for the {party} sign-up, but I can't speak for {person}.
        {party} sign-up: yes for myself, and no idea for {person}.
        I can't volunteer for {party}, and {person} hasn't told me either way.
        Need answers on the {party} sign-up? I'm in, and who knows about {person}.
        Speaking not for {person} but for myself, I'll volunteer for {party}.
        sorry, the {party} sign-up is a no from me, dunno about {person}.
        I hereby confirm myself for the {party} sign-up, with no word from {person}.
        Add my name to the {party} volunteers, and {person} hasn't said yet.
        {person} and I haven't talked, but I'm definately volunteering for {party}.
        I have no answer from {person}, though I'll help with {party} myself.
        Leave me off the {party} sign-up. I don't know what {person} decided.
        {person} never told me to answer for us both, so just my yes to the {party} sign-up.
        I haven't checked with {person}, but I'm a yes to help with {party}.
        yep sign me up for {party}, cant answer for {person} tho.
        On behalf not of {person} but only of myself, I decline the {party} sign-up.
        One volunteer for {party} here, me, and I couldn't tell you about {person}.
        Me, help with {party}? Absolutly, and {person} said nothing to me.
        {person} will have to answer separately, since this {party} sign-up is only mine.
        My answer for the {party} sign-up is yes, and I can't say so for {person}.
        I have no clue about {person}, but I'm a no on the {party} sign-up.
        I wish I could speak for {person}, but this yes to helping {party} is mine alone.
        Count me in as a {party} volunter, though it's no answer for {person}.
        {person} may or may not agree, but {party} can count on me to volunteer.
        Please record a no on the {party} sign-up for me and nothing yet for {person}.
    """


class BackOn(Statement):
    """The writer is away without email, and is back and reachable from `day` on."""

    day: Date
    wordings = """
        I'm away from email, and back on {day}.
        Away, no email. First day back: {day}.
        {day} is my first day back from a trip offline.
        Looking for me? I'm away, returning {day}.
        I am out of the office and return on {day}.
        offline on a trip, back at it {day}.
        Away and unplugged, with a return date of {day}.
        I'm traveling without email. I get back {day}.
        On vacaton and offline, back {day}.
        No email while I'm gone, and I'm back {day}.
        Gone camping, no signal! Home again {day}.
        My time away from email ends when I return {day}.
        Please note that I am away, returning {day}.
        im out of town, back on email {day}.
        You can reach me again on {day}, when I'm back.
        I return {day} and am offline before then.
        When am I back from my trip? On {day}.
        Currently away. I'll be back and reachible {day}.
        On {day} I'm back. Before that I'm off the grid.
        Sorry to miss you, I'm away and due back {day}.
        Auto-reply: out of town, returning on {day}.
        I won't see mail till I'm back, wich is {day}.
        {day} is when I return, and I'm offline now.
        Out of reach for now, with {day} my first day back.
    """
