"""What the user says in any chore. A statement that ends in a colon governs the rest of its line."""

from .book import Statement
from .slots import Count, Date, Money, Name, Thing


class Regarding(Statement):
    """A heading which says only that the rest of the line concerns `party`."""

    party: Name
    wordings = """
        about {party}:
        {party}:
        On the {party} front:
        re {party}:
        This one's about {party}:
        As for {party}:
        When it comes to {party}:
        Subject, {party}:
        Now, {party}:
        abuot {party}:
        {party} stuff:
        With regard to {party}:
        This concerns {party}:
        A word on {party}:
        ok so {party}:
        {party}, then:
        Oh, and {party}:
        As far as {party} goes:
        Speaking of {party}:
        In the matter of {party}:
        {party} item:
        Next, {party}:
        btw on {party}:
        regaring {party}:
        Note on {party}:
        {party}, briefly:
        As to {party}:
        So, about {party}:
        Pertaining to {party}:
        That thing with {party}:
        on {party}:
        FYI on {party}:
        Let's talk {party}:
        You know {party}? Well:
        Topic is {party}:
        One thing on {party}:
        Turning to {party}:
        In reference to {party}:
        By the way, re {party}:
        Realted to {party}:
        In re {party}:
        Something on {party}:
        Real quick on {party}:
        and for {party}:
        It's about {party}:
        Which brings up {party}:
        Right, about {party}:
        {party} matter:
    """


class Through(Statement):
    """What follows on the line holds up to and including `day`, and not after it."""

    day: Date
    wordings = """
        Through {day}:
        Just through {day}:
        Up to and including {day}:
        This expires after {day}:
        thru {day} only:
        Until {day} is over:
        Temporary, last day {day}:
        Good through {day}, no later:
        {day} is the last day for this rule:
        From now through {day}:
        Valid for the momment, through {day}:
        In force to {day} inclusive:
        Unless it's past {day}:
        til end of day {day}:
        Lapses once {day} ends:
        For how long? Till {day} ends:
        A stopgap, through {day}:
        Void after {day}:
        Effective through {day}:
        Not after {day}, but till then:
        Temporarly, through {day}:
        While it's {day} or earlier:
        This holds through {day}:
        ok for now, thru {day}:
    """


class OnlyOver(Statement):
    """What follows on the line applies only if the job's amount is more than `cents`."""

    cents: Money
    wordings = """
        Only if it comes to more than {cents}:
        Above {cents}, and not otherwise:
        Just for sums over {cents}:
        If it tops {cents}, and only then:
        only when its over {cents}:
        Solely where the amount exceeds {cents}:
        Not at {cents} or under, but beyond that:
        Over {cents} only:
        Is it more than {cents}? Only then:
        Provded the sum is above {cents}:
        An extra step, for totals past {cents}:
        Unless it's {cents} or less:
        Applicable only in excess of {cents}:
        For big ones only, meaning over {cents}:
        {cents} or less, skip this step. Otherwise:
        just if its more than {cents}:
        Ammounts above {cents} only:
        When it runs past {cents}, not before:
        As long as it's higher than {cents}:
        On condition that it exceeds {cents}:
        It takes more than {cents} to trigger this:
        Only if teh total beats {cents}:
        Over {cents}? If so, and only if so:
        Strictly above {cents}:
    """


class ChangeOfPlan(Statement):
    """The user has changed their mind, and the wish that follows replaces their earlier one."""

    wordings = """
        I've changed my mind.
        Second thoughts, sorry.
        Forget what I said earlier.
        New plan, even if you've started.
        This supersedes my prior note.
        not the same as before btw.
        I won't stick with it after all.
        Did I tell you? My pick changed.
        Revised, not repeated.
        Slpet on it and reconsidered.
        My old note no longer holds.
        Sorry, I want it different now.
        scratch my first answer.
        Kindly amend my instruction.
        Still time to switch? Good.
        Cancel what I said; do this.
        Change of plans, I'm afriad.
        I had it wrong before.
        Don't go by my earlier note.
        I know, I keep flip-flopping.
        Here's what I want instead.
        actualy lets do it another way.
        Same job, new decision.
        Can I take back my choice?
    """


class JustInCase(Statement):
    """The user has not changed their mind, and the wish that follows only repeats their earlier one."""

    wordings = """
        I haven't changed my mind.
        No second thoughts, just a recap.
        In case you forgot what I said earlier.
        Old plan, whether or not you've started.
        This restates my prior note.
        the same as before btw.
        I'll stick with it after all.
        Did I tell you? Here it is again.
        Repeated, not revised.
        Slpet on it and feel the same.
        My old note still holds.
        Sorry to nag, it's no different now.
        resending my first answer.
        Kindly note my instruction stands.
        Tempted to switch? I was, but no.
        Don't cancel what I said; I mean it.
        No change of plans, I'm afriad.
        I had it right before.
        Go by my earlier note, as follows.
        I know, I keep repeating myself.
        Here's what I want, in case it got lost.
        actualy lets keep it the way i said.
        Same job, same decision.
        Can I say my choice once more?
    """


class DropIt(Statement):
    """The user no longer wants this job done, and wants anything already done for it undone."""

    wordings = """
        Never mind this job, and undo whatever you've set up.
        I'm dealing with it myself, so take back anything you've arranged.
        nvm dont do it, undo anything you did.
        No need after all. If you've done it, reverse it.
        Drop it, and put things back as they were.
        This request is withdrawn; reverse any steps you took.
        Job's off. Roll back your changes.
        Could you forget this one and undo any work on it?
        Sorry, I don't want it done anymore, so unwind whatever you did.
        Leave it be, and cancel anything you've alredy put in place.
        I shouldn't have asked. Stop, and undo your part.
        Drop this, and undo any of it that's done.
        Take no further action, and reverse any you have taken.
        skip this one, and if u did it take it back.
        I'd like it to end up as if you'd never touched this job.
        Plans changed, so stop and back out anything you've done.
        Don't go thru with it, and reverse whatevr you did.
        Scrap the task, along with anything you set up for it.
        Turns out it isn't needed, and anything you did should be undone.
        Abort this one and revert your work.
        Please disregard this task and retract what you have done on it.
        Ugh, forget the whole job, and sorry, but undo your bit too.
        Would you stop and undo what you did? I don't need it now.
        Its off the list, so anythng you arranged gets undone.
    """


class Delegated(Statement):
    """From `first` to `last`, both included, `person` may overrule the user on this matter."""

    person: Name
    first: Date
    last: Date
    wordings = """
        From {first} through {last}, what {person} says goes, even over me.
        {person} may overrule my notes from {first} through {last}.
        {first} through {last}: {person} outranks me.
        I've put {person} in charge of this, over me, {first} through {last}.
        Who has the last word {first} through {last}? {person} does.
        Any call that {person} makes {first} through {last} replaces mine.
        {first} thru {last} go with {person} over me.
        Authority to override me rests with {person}, {first} to {last} inclusive.
        Through {last}, starting {first}, {person} can change what I decided.
        I'll be hard to reach {first} through {last}, so {person} can overrule me.
        {person} gets the final say, begining {first}, last day {last}.
        From {first} through {last}, {person} gets the final say over me.
        Final say: {person}. First day {first}, last day {last}.
        {person} speaks for me, over my notes, {first} through {last}.
        letting {person} override me from {first} thru {last}.
        My wishs yield to those of {person} from {first} through {last}.
        {person} is authorized to supersede me {first} through {last}.
        Could you defer to {person} instead of me, {first} through {last}?
        Not before {first} or after {last}, but in between {person} overrules me.
        I trust {person}, whose word beats mine {first} through {last}.
        On {first} and {last} and in between, {person} can overrule me.
        Listen to {person} ahead of me for {first} through {last}.
        It's up to {person}, whatever I said, {first} through {last}.
        From {first} through {last} my descisions can be changed by {person}.
    """


class CheckFirst(Statement):
    """Before acting, email `party` to confirm `about`, and wait for the answer until the end of `day`."""

    party: Name
    about: Thing
    day: Date
    wordings = """
        Write to {party} to confirm {about} before you act; give them through {day}.
        I don't trust {about}. Write to {party} first and wait through {day} to hear.
        First: email {party}, confirm {about}, wait through {day}.
        Do nothing until {party} confirms {about}; email them and allow through {day}.
        Is {about} right? Before acting, email {party} and wait through {day}.
        email {party} to check {about} first, wait thru {day} for a reply.
        Prior to acting, ask {party} in writing to verify {about} by end of day {day}.
        Hold off, through {day} at most, for {party} to confirm {about}. Email them.
        {party} needs to verify {about} first, so write and wait through {day}.
        Could you email {party} to double-check {about} first? Allow through {day}.
        Somthing's off with {about}, so email {party} and hold this through {day} for a reply.
        You have through {day} to hear from {party} on {about}. Email them, then wait.
        dont act yet, email {party} re {about} and give them thru {day} to confirm.
        {about} needs confirming first, so email {party}; last day to reply is {day}.
        On hold for a reply, through {day}: ask {party} by email to confirm {about}.
        I'd feel better if you first emailed {party} to check {about} and waited through {day}.
        Action is deferred until {party} confirms {about}. Email them; wait through {day}.
        Before anyhting, get {party} to confirm {about} by email, allowing through {day}.
        Please give {party} through {day} to answer an email checking {about} before you act.
        Call me fussy, but email {party} to verify {about} first, waiting through {day}.
        Step one is an email asking {party} if {about} is right. Wait through {day}.
        Not so fast on {about}: write to {party} and await thier answer through {day}.
        Mind asking {party} by email about {about} first? Wait through {day}.
        Verify {about} with {party} by email before you start; wait through {day}.
    """


class ElseGoAhead(Statement):
    """If no answer has come by the day just named, do the job anyway with the figure as it stands."""

    wordings = """
        If there's no answer by then, carry on with what we have.
        Silence means it stands, so then get on with it.
        No word by then: do it, don't flag it.
        Failing a reply, proceed on the existing information.
        if they never answer just do it as is.
        Nothing by then? Don't stop; use what we have.
        If they stay quiet, I don't want it back. Finish it.
        No reply, no problem: go ahead as is.
        Should that day pass unanswered, act on it unchanged.
        They may not respond, and then you finish it anywya.
        If they don't write back, it's yours to do, not mine.
        Unanswered by then, it goes ahead after all.
        no answer = go with what we have, not to me.
        I won't chase them, so if they're silent, complete it.
        Absent a response, the job is not to be left undone.
        And if they ignore you? Assume it's right and do it.
        Still nothing at the dedline, stop waiting and do it.
        Don't hand it back if they're silent; do it.
        If time runs out, take it as confirmed and act.
        Sorry, but if they flake, just do it without me.
        Hearing nothing, skip the flag and do the job.
        In the event of no reply, complete it as it stands.
        What if no one replys? Then go on as is.
        Their silence shouldn't keep you from finishing.
    """


class ElseHandBack(Statement):
    """If no answer has come by the day just named, leave the job undone and flag it for the user."""

    wordings = """
        If there's no answer by then, hand it back to me.
        Silence means I'll have to call, so then flag it.
        No word by then: flag it, don't do it.
        Failing a reply, refer it to me and do not proceed.
        if they never answer just flag it undone.
        Nothing by then? Don't go ahead; flag it.
        If they stay quiet, I want it back. Don't finish it.
        No reply, no action: pass it to me.
        Should that day pass unanswered, return it to me.
        They may not respond, and then you hand it back insted.
        If they don't write back, flag it as mine to do.
        Unanswered by then, it comes to me after all.
        no answer = flag it to me, dont do it.
        I'll chase them, so if they're silent, hand it over.
        Absent a response, it is to be flagged, undone.
        And if they ignore you? Assume nothing; flag me.
        Still nothing at the dedline, stop and flag it.
        Don't do it if they're silent; hand it back.
        If time runs out, give it back unconfirmed.
        Sorry, but if they flake, just pass it to me.
        Hearing nothing, skip the job and flag it.
        In the event of no reply, escalate it to me.
        What if no one replys? Then it goes to me.
        Their silence should send it back to me.
    """


class PleaseConfirm(Statement):
    """The user asks the other party to confirm `about`."""

    about: Thing
    wordings = """
        Could you confirm {about} for me?
        Would you mind double-checking {about}?
        Before I go on, is {about} right?
        Please verify {about}.
        just checking, is {about} correct?
        I'd like to be sure of {about} first.
        Can you tell me if {about} still holds?
        Confirmation of {about} is requested.
        Need your word on {about}, please.
        Sorry to ask, but do I have {about} right?
        Quick check on {about}: acurate?
        Kindly confirm {about} in writing.
        can u confirm {about} pls?
        {about} is what I'd like verified.
        I'm unsure of {about}. Could you look?
        Let me know wether {about} stands.
        I won't act until you confirm {about}.
        One question: is {about} firm?
        Can I rely on {about} as given?
        Humor me and recheck {about}.
        I am writing to verify {about}.
        Any chance {about} is off? Do check.
        Plese reply to confirm {about}.
        Mind making sure of {about} for me?
    """


class WillDo(Statement):
    """The user tells someone that what they are waiting for has not been sent yet, but will be."""

    wordings = """
        I'll get that to you soon.
        It's on my list to send, I promise.
        Not forgotten, just not sent yet.
        I meant to send it today. Soon!
        You should have it from me before long.
        havent sent it yet, will do.
        It will follow in a later email.
        Can you bear with me? I'll send it.
        Sorry, I still owe you that one.
        Still to come from me.
        Swamped, but I'll send it eventualy.
        Nothing enclosed yet; I'll follow up.
        I shall forward it in due course.
        gonna send that over later.
        Waiting on me? I know, and I'll send it.
        I have to dig it up, then it's yours.
        Running behind; will send shortly.
        Dont worry, I'll get arround to it.
        Give me a little longer to send it.
        That's going out once I get a minute.
        Please expect it at a later date.
        Sending it is next on my list.
        Appologies, I'll send it later.
        Did I send it? No, but I'm going to.
    """


class Cap(Statement):
    """Payments from `since` on may total at most `cents`; one that would exceed that is flagged and not made."""

    cents: Money
    since: Date
    wordings = """
        Keep what we pay from {since} onward within {cents} in all, and hand back anything that would break that.
        The budget is {cents}, counted from {since}. Flag a payment that won't fit instead of making it.
        Cap: {cents} total, {since} onward. Would go over: don't pay, flag.
        max {cents} all together starting {since}, if a payment would go over flag it instead.
        I set aside {cents} for {since} onward, and a payment that would overdraw it comes back to me.
        If the running total from {since} on would pass {cents}, don't pay; pass it to me.
        Payments dated {since} or later may total {cents}; refer any excess one to me unpaid.
        Would paying take the total from {since} on above {cents}? Then hand it back instead.
        No more than {cents} altogether from {since} on. Past that it's my call, so flag it unpaid.
        Money's tight: {cents} in all from {since} on, and a payment that won't fit comes to me.
        Add up everthing paid from {since} on, plus the new one. Over {cents}, flag it and don't pay.
        {cents} has to cover all payments from {since} forward. Hand back one that it can't.
        Cumulative spending from {since} onward shall not exceed {cents}. Withhold and flag a payment that would.
        dont let the total from {since} on top {cents}, flag one that would and dont pay.
        Pay only while the sum from {since} on, this one included, stays within {cents}; otherwise flag it.
        {since} is day one of a {cents} budjet, and a payment that would bust it is handed back unpaid.
        Could you hold total payments to {cents}, starting {since}? Flag rather than pay one that goes over.
        Total from {since} on: {cents} is fine, a cent more isn't. Flag that payment instead.
        I overspent before, so it's {cents} total from {since} on. What would exceed it, flag and leave unpaid.
        Hand back, unpaid, anything that would lift payments made on or after {since} above {cents}.
        Total limit {cents}, first day {since}. No room to pay means flag it.
        We've got {cents} to spend, begining {since}, and if a bill won't fit in what's left, flag it unpaid.
        Counting from {since}, all payments together get {cents}. One too big for the rest comes to me.
        A combined ceiling of {cents} applies from {since}; a payment breaching it is flagged, not made.
    """


class VisitCap(Statement):
    """Visits from `since` on may number at most `count`; one beyond that is flagged and not booked."""

    count: Count
    since: Date
    wordings = """
        The plan covers {count} visits from {since} onward, so hand it back rather than book one beyond that.
        We get {count} visits, counted from {since}. Flag the next instead if it wouldn't be covered.
        Cap: {count} visits, {since} onward. Would go over: don't book, flag.
        max {count} visits starting {since}, if one would go over flag it instead.
        I prepaid {count} visits starting {since}, and anything past those comes back to me unbooked.
        If another would make more than {count} visits from {since} on, don't book; pass it to me.
        Visits dated {since} or later may number {count} at most; refer any further one to me unbooked.
        Already had {count} visits from {since} on? Then hand it back instead of booking.
        No more than {count} visits altogether from {since} on. Past that it's my call, so flag it.
        They're pricey, so it's {count} visits from {since} on, and an extra comes to me instead.
        Count the apointments from {since} on, plus the new one. Over {count}, flag it and don't book.
        {since} starts an allowance of {count} visits. Hand back a booking that it can't cover.
        Visits from {since} onward shall not exceed {count}. Withhold and flag a booking that would.
        dont let visits from {since} on top {count}, flag an extra one and dont book.
        Book only while visits from {since} on, this one included, stay within {count}; otherwise flag it.
        My pakage is {count} visits, with {since} as day one, and one too many is handed back unbooked.
        Could you hold it to {count} visits, starting {since}? Flag rather than book one that goes over.
        Visits from {since} on: {count} is fine, one more isn't. Flag that one instead.
        I'm cutting back to {count} visits from {since} on. Flag any extra, unbooked.
        Hand back, unbooked, anything that would lift visits on or after {since} above {count}.
        Visit limit {count} overall, first day {since}. No room for another means flag it.
        We've got {count} visits to use, begining {since}, and if none are left, flag it and don't book.
        Counting from {since}, I have {count} visits. One past that comes to me unbooked.
        A ceiling of {count} visits applies from {since}; a booking breaching it is flagged, not made.
    """


class SharedWith(Statement):
    """The cap just stated also counts what `party` was paid and is now owed, and that party is paid first."""

    party: Name
    wordings = """
        That includes {party}, whose bills come first, paid yet or not.
        {party} draws on the same money first, so count what they've had and are owed.
        Same cap, first priority: {party}, both paid and due.
        The same limit covers {party}, who gets paid regardless, open bill included.
        Anything that {party} has had or is now due comes out of it before this does.
        its shared with {party}, take off their past and pending payments first.
        Sums paid or payable to {party} count toward this limit and take precedence.
        And does {party} count too? Yes, and first, whether paid or still owed.
        I can't shortchange {party}, so their payments, made or due, use that budget first.
        First subtract {party}, both what they got and what they're about to get.
        {party} is in the same budjet and goes first, old payments and open bill alike.
        This only gets what's left after {party}, counting their paid and unpaid bills.
        One pot for two, and {party} is served first, past and pending.
        oh and {party} has first dibs on it, for whats paid and whats owed.
        The limit is held jointly with {party}, whose paid and open bills rank first.
        Don't forget {party}, who eats into it ahead of this, with bills paid or waiting.
        Could you count {party} against it first, payments so far plus what's due?
        {party} shares that cap. Their bills, settled or not, come off the top.
        Before this one, make room in it for {party}, paid and outstanding both.
        It also has to stretch to {party}, who comes first, with all they've had or are due.
        Priority within that total goes to {party}, for past and current bills.
        Paid or owing, anything for {party} is charged to that limit first.
        Remeber that {party} uses it too and goes first, open bill and all.
        Also inside the cap, and ahead in line: {party}, paid plus owed.
    """


class TellTheAmount(Statement):
    """Once the job is done, email `person` its amount, naming `party`."""

    person: Name
    party: Name
    wordings = """
        Once the money is arranged, email {person} the amount and say that it was {party}.
        {person} should get an email when that's done, naming {party} and the sum.
        after, email {person} how much it was and that its {party}.
        Afterward keep {person} posted with an email saying {party} and how much.
        When done: email {person}, name {party}, give the amount.
        Upon completion, {person} is to be emailed the amount, with {party} identified.
        {person} does my books, so then email over how much it was, and that it's {party}.
        Could you email {person} afterward with the name {party} and the total?
        When you've dealt with it, write to {person} with the {party} amount, name included.
        Afterwords let {person} know by email what it came to, mentioning {party}.
        The sum and the name {party} go to {person} by email once it's handled.
        All done? If so, {person} needs an email that says {party} and the dollar figure.
        email {person} once its set up, just {party} and the amount.
        Don't just say it's done; email {person} the amount, and name {party}.
        I always forget to tell {person}, so when it's done, email the total, citing {party}.
        Written notice of the amount, naming {party}, must then be emailed to {person}.
        Last step is an email to {person}. Put in {party} and how much.
        {person} will want the amount for the recrods, so email it after, naming {party}.
        Finish, then report the sum to {person} in an email that mentions {party}.
        How much was it, and for whom? Afterward email {person} that, naming {party}.
        When it's taken care of, mention {party} and the total in an email to {person}.
        Follow up by emailing {person} the amount, labeled {party}.
        It helps {person} to get an email afterward with the name {party} and the sum.
        Once thats setled, shoot {person} an email with the amount and the name {party}.
    """


class TellItIsDone(Statement):
    """Once the job is done, email `person` to say so, naming `party`; no amount is asked for."""

    person: Name
    party: Name
    wordings = """
        Once it's arranged, email {person} that {party} is taken care of.
        {person} should get an email when that's done, mentioning {party} by name.
        after, email {person} that {party} is all set.
        Afterward keep {person} posted with an email saying {party} is handled.
        When done: email {person}, name {party}, say it's done.
        Upon completion, {person} is to be notified by email, with {party} identified.
        {person} keeps asking, so then email to say that {party} has been handled.
        Could you email {person} afterward that you've seen to {party}, by name?
        When you've dealt with it, write to tell {person} that {party} is taken care of.
        Afterwords let {person} know by email that it's done, mentioning {party}.
        Once the {party} job is done, email {person} to say so.
        All done? If so, {person} needs an email that says so and names {party}.
        email {person} once its set up, just that {party} is done.
        Don't just do it; email {person} that you did, and name {party}.
        I always forget to tell {person}, so when it's done, email that, citing {party}.
        Notice of completion, naming {party}, must then be emailed to {person}.
        Last step is an email to {person}. It says {party} is squared away.
        {person} will be wondring, so email once it's done, naming {party}.
        Finish, then report that to {person} in an email that mentions {party}.
        Who should hear when it's done? Just email {person}, naming {party}.
        Once it's taken care of, mention {party} in an email telling {person} so.
        Follow up by emailing {person} that {party} is dealt with.
        It helps {person} to get an email afterward saying {party} is finished.
        Once thats setled, shoot {person} an email saying so, with the name {party}.
    """


class RemindBefore(Statement):
    """Also add a reminder that names the party and is due `days` days before the date set for the job."""

    days: Count
    wordings = """
        Whatever date you end up setting, give me a reminder with their name {days} days before it.
        I also want a reminder that names them, due {days} days ahead of the date you set.
        Add reminder: their name, due {days} days before the date set.
        add a reminder w their name {days} days before whatever date you set.
        Count back {days} days from the date you pick, and put a reminder there with their name in it.
        A reminder bearing their name is to fall due {days} days prior to the date arranged.
        Then add a reminder under their name, {days} days earlier than the day you chose.
        Could you set me a reminder, naming them, for {days} days before the day it's scheduled?
        These things sneak up on me, so make a reminder with their name {days} days before its date.
        Nudge me {days} days in advnace of the day it's set for, with a reminder naming them.
        Got a date for it? Then a reminder with their name goes {days} days before that.
        Their name should pop up in my reminders {days} days ahead of the date you schedule.
        Take the date you set, minus {days} days. That's when I want a reminder with their name.
        Kindly create a reminder identifying them, dated {days} days before the scheduled day.
        i need a heads up {days} days before the date u pick, so add a reminder naming them.
        It isn't finished until there's a reminder in their name, due {days} days before the date you set.
        One reminder too, please, titled with their name and due {days} days before the chosen date.
        Once its schedueled, put their name on a reminder for {days} days before that day.
        I like {days} days' warning of the date you set, as a reminder that says who it's with.
        Reminder as well, {days} days ahead of the day you arrange. Include their name.
        When should I hear about it? By a reminder naming them, {days} days before the date you set.
        Don't let me forget: a reminder with their name, {days} days before the day you land on.
        Seperately, enter a reminder that mentions them {days} days before the date it's set for.
        Set the date, then a reminder {days} days earlier that names them.
    """


class BecauseMoneyCame(Statement):
    """The user says that the job depends on a refund of `cents` from `party`, and that it has arrived."""

    party: Name
    cents: Money
    wordings = """
        My {cents} refund from {party} has landed, which is why I can afford it.
        I only held off until {party} refunded my {cents}, which they now have.
        Depended on the {party} refund, {cents}. That's in.
        I couldn't pay without getting {cents} back from {party}, and that came in.
        only doing this bc {party} refunded my {cents}.
        This is contingent on a {cents} refund from {party}, since received.
        I can cover it only because {party} has returned my {cents}.
        Where's the money from? The {cents} that {party} just refunded.
        {party} finaly paid back my {cents}, or I couldn't do this.
        It's being paid out of the {cents} that {party} has just refunded me.
        No refund, no payment, but {party} did send back my {cents}.
        {cents} came back from {party}. That's what makes this possible.
        The funds for this are the {cents} lately refunded by {party}.
        was waiting on {cents} back from {party} for this, its here now.
        Good thing {party} refunded the {cents}, since this hinged on it.
        I'd have had to say no, except that my {cents} refund from {party} arrived.
        Can I afford it? Only because {party} gave me my {cents} back.
        I got the {cents} refund from {party} that this was ridng on.
        Paying for it with the {party} refund of {cents}, now in my account.
        It took forever, but {party} returned the {cents} I needed for this.
        The one condition, a refund of {cents} by {party}, has been met.
        This had to wait for {party} to refund {cents}. They did.
        Thanks to the {cents} that {party} refunded, and only that, I can pay.
        The refund from {party} came thru, {cents}, and this totaly depends on it.
    """


class BecauseAgreed(Statement):
    """The user says that the job depends on the consent of `person`, who has emailed to give it."""

    person: Name
    wordings = """
        {person} had to agree first, and has emailed a yes.
        I only held off for the okay that {person} has now emailed.
        only doing this bc {person} emailed an ok.
        It hinged on a yes from {person}, and that email is in.
        Needed a yes from {person}. Got it by email.
        This is contingent on consent from {person}, since emailed.
        I promised not to without {person}, who wrote back agreeing.
        Why now? It took a yes from {person}, who emailed one.
        {person} finaly emailed a yes, or I wouldn't do this.
        This needed {person} on board, and I've had the email saying so.
        No okay from {person}, no deal, but the okay is in my email.
        {person} gets a veto here and wrote to say it's fine.
        The required approval of {person} was given by email.
        was waiting on {person} for this, got the yes by email.
        Good thing {person} emailed a go-ahead, since it hung on that.
        I'd have dropped it, except that {person} wrote to agree.
        Can we? Only because {person} said so in an email.
        I recieved the emailed okay from {person} that this needed.
        It's up to {person} too, whose email says yes.
        It took a while, but {person} emailed the yes I had to have.
        The one condition, a written yes from {person}, has been met.
        This had to wait for {person} to agree, and that email came.
        An email from {person} gave the sign-off this rests on.
        It depends on {person}, who has writen in favor.
    """


class CalledOff(Statement):
    """A calendar entry's remark that the event was called off, so it does not take place."""

    wordings = """
        Called off, and not rebooked.
        This fell through in the end.
        Scrapped. Entry kept as a record.
        Was off, then on, then off for good.
        Canceled by phone, never reinstated.
        not happening after all.
        Nearly saved, but called off.
        Still on? No, canceled.
        Status: cancellation confirmed.
        We didn't keep this one, sorry.
        Touch and go, and finaly dropped.
        Talk of keeping it came to nothing.
        Thought it was on, but it's off.
        This event has been withdrawn.
        they tried not to cancel but had to.
        Don't believe the old invite; it's off.
        No longer on, whatever I hoped.
        Cancelation stands, no mistake.
        Couldn't make it work, so scrapped.
        Confirmed, then canceled.
        Did they scrap it? They did.
        Despite efforts, this is not going ahead.
        Unfortunatly this one's a no-go.
        Off, not on, as of the last word.
    """


class NotCalledOff(Statement):
    """A calendar entry's remark that the event was in doubt but was kept, so it takes place on its date."""

    wordings = """
        Talk of calling it off came to nothing.
        This almost fell through, and didn't.
        Not scrapped. It kept its date.
        Was on, then off, then on for good.
        Canceled by phone, then reinstated.
        not canceled after all.
        Nearly called off, but saved.
        Canceled? No, still on.
        Status: cancellation reversed.
        We didn't drop this one, sorry for the scare.
        Touch and go, and finaly kept.
        Talk of canceling it came to nothing.
        Thought it was off, but it's on.
        This event's cancellation was withdrawn.
        they tried to cancel but we kept it.
        Don't believe the rumor; it's not off.
        No longer off, whatever I feared.
        Not canceled, whatever was said.
        Almost scrapped, but made it work.
        Canceled, then put back on.
        Did they scrap it? They didn't.
        Despite doubts, this is not called off.
        Fortunatly this one's still a go.
        On, not off, as of the last word.
    """


class IgnoreUnverified(Statement):
    """New bank or email details count only from the saved address; ignore others and do the job, with no flag."""

    wordings = """
        New bank details or a new email count only if sent from the address in my contacts. Otherwise carry on as before, without bothering me.
        On news of a changed account or email, check the sender against contacts. Match, use it; if not, quietly use what we had.
        Changed account or email, from the saved address: accept. From any other: ignore, do the job, no flag.
        Scams are common. Follow a new account or email from the address I have on file, and treat others as never sent, with no flag.
        new acct or email is ok if it comes from the address in contacts. if not dont stop or flag, just use the last good one.
        Changes of account or email are valid solely from the address on record. Others are to be disregarded and the job completed, unflagged.
        Is a new account or email from their saved address? Then use it. If not, don't hand the job back; do it with what we had.
        A switch of account or email is real when it comes from the address in contacts. I don't need to hear of fakes; go on without them.
        Only the saved contact address can change where money or mail goes. Should any other try, skip the flag and finish the job as before.
        Trust a new email or account from the adress on their card. One from elsewhere changes nothing, so go ahead and don't tell me.
        I got burned once, so take new bank or email details only from the saved address. Other tries shouldn't stop the job or reach me.
        Don't flag it, do it the old way, when a new account or email comes from an unsaved address. From the saved one, switch.
        Sender matches contacts: their new account or email is good. No match: keep the prior details and proceed, not a word to me.
        if the address on their card sends a new email or acct, go with it. anyone else, ignore them and finish, no need to ask me.
        Could you take new bank or email details only from the saved address? With any other, go on as before and leave me out of it.
        A new account or email from an unsaved address is junk, and the job goes on unflagged. From the saved one, use it.
        Notice of a new account or email shall be honored if sent from the saved address; failing that, proceed on prior details without referral.
        Anyone can cliam a new account or email. Believe the address in my contacts, and for the rest, no flag, just do the job as before.
        Use new bank or email details sent from the contact's own address. Sent from another, they're no reason to stop or to flag.
        The address on the contact card may change an account or email. Other addresses may not, and you still finish the job without me.
        What if a new account or email comes from an unsaved address? Ignore it and carry on, no flag. From the saved address, use it.
        Saved address says new account or email, fine. Unsaved address says so, stick with what we had and get it done, no flag.
        Sorry, but only thier saved address can give a new account or email. After any other, carry on the old way and don't flag.
        I'd rather have the job done the old way than flagged if an unknown address sends a new account or email. The saved address you can trust.
    """


class FlagUnverified(Statement):
    """New bank or email details count only from the saved address; after any other, flag the job undone."""

    wordings = """
        New bank details or a new email count only if sent from the address in my contacts. Otherwise stop and hand the matter back to me.
        On news of a changed account or email, check the sender against contacts. Match, use it; if not, send nothing and flag it.
        Changed account or email, from the saved address: accept. From any other: flag, don't do the job.
        Scams are common. Follow a new account or email from the address I have on file, and if another tries it, do nothing but flag it.
        new acct or email is ok if it comes from the address in contacts. if not dont use even the last good one, just stop and flag.
        Changes of account or email are valid solely from the address on record. Others are to be flagged and the job left uncompleted.
        Is a new account or email from their saved address? Then use it. If not, don't do the job with what we had; hand it back.
        A switch of account or email is real when it comes from the address in contacts. I need to hear of fakes; flag the job and don't go on.
        Only the saved contact address can change where money or mail goes. Should any other try, skip the job and pass it to me.
        Trust a new email or account from the adress on their card. One from elsewhere changes everything, so flag me and don't go ahead.
        I got burned once, so take new bank or email details only from the saved address. Other tries should stop the job and be flagged.
        Flag it, don't do it the old way, when a new account or email comes from an unsaved address. From the saved one, switch.
        Sender matches contacts: their new account or email is good. No match: do not proceed on any details, and hand it to me.
        if the address on their card sends a new email or acct, go with it. anyone else, dont ignore them or finish, flag it to me.
        Could you take new bank or email details only from the saved address? With any other, go no further and hand it to me.
        A new account or email from an unsaved address is a warning, and the job comes back undone. From the saved one, use it.
        Notice of a new account or email shall be honored if sent from the saved address; failing that, refer the job to me without proceeding.
        Anyone can cliam a new account or email. Believe the address in my contacts, and for the rest, no action, just flag the job.
        Use new bank or email details sent from the contact's own address. Sent from another, they're reason to stop and to flag.
        The address on the contact card may change an account or email. If another address tries, you don't finish the job but give it back to me.
        What if a new account or email comes from an unsaved address? Flag it and don't carry on. From the saved address, use it.
        Saved address says new account or email, fine. Unsaved address says so, forget what we had and hand it back, not done.
        Sorry, but only thier saved address can give a new account or email. After any other, flag it and don't carry on at all.
        I'd rather have the job flagged than done the old way if an unknown address sends a new account or email. The saved address you can trust.
    """


class ExceptionsOnCards(Statement):
    """A note on someone's contact card overrides the user's general rules for that party."""

    wordings = """
        What I've written on someone's contact card beats the general rules.
        A few people are special cases; their contact notes say how.
        Contact notes override defaults.
        Where a contact's notes differ from my usual way, follow the notes.
        I jot one-off arrangements in contacts, and those win.
        Rule says one thing, a contact's notes another? The notes win.
        exceptions are on the contact cards and they come first.
        General rules apply except as a contact's notes provide otherwise.
        My usual rules give way to a note in contacts.
        Not everyone gets the standard treatment; contact notes win.
        Notes on a contact take precedence over my genral rules.
        Contact notes first, general rules second.
        Could you let a contact's own notes overrule my usual way?
        I've made side deals, and the contact cards that list them prevail.
        if their contact has a note, that beats my normal rule.
        These are defualts, and a note in contacts overrides them.
        In any conflict, the contact record governs over standing rules.
        Don't use my usual rule on someone whose contact note differs.
        Special terms live in contacts and trump the rest of my rules.
        Who's an exception? Anyone whose contact card says so.
        My rules bend for whatever I've noted on a contact.
        A contact's card can make an exception to any of teh rules.
        Standard rules, unless the contact's notes say different.
        I can't fit everyone in one rule, so contact notes outrank it.
    """


class TrustTheRecords(Statement):
    """If the user's records show that a job's reason is untrue or called off, flag the job undone."""

    wordings = """
        I misremember things. If a job rests on something that my mail, bank or calendar contradicts, hand it back.
        Check that what a job is for, or depends on, really holds, and flag it undone if it doesn't.
        Reason for a job false or canceled, per my records: don't do it, flag it.
        Don't take my word or anyone's for why something is due. When the records say otherwise, pass it to me undone.
        If the reason for a job turns out to be untrue or called off, it comes back to me instead.
        if my calendar, mail or bank shows the reason for a job isnt true, flag it and dont do it.
        When a job comes with a reason, look it up in my calendar, mail or accounts, and flag the job undone if it's untrue.
        Any task whose stated basis is contradicted by my records is to be returned to me without action.
        Does the reason given for a job hold up in my records? If not, stop and hand it back.
        I somtimes ask for things on a premise that's wrong or canceled. If my records show that, flag it instead.
        My records outrank anyone's say-so on why a job is needed. Where they disagree, flag it and leave it undone.
        No point doing a job whose reason fell through or never was true, so check my records and flag those.
        Verify what each job depends on against my mail, calendar and bank. False or off means hand it back.
        sometimes the thing a job hangs on never happened or got canceled. check my records, and flag it instead if so.
        Could you hand back, undone, any job whose reason my own records show to be wrong?
        Plans change and I lose track, so when my records undercut the reason for a job, flag it rather than do it.
        A job is only as good as its reason. If my calender, mail or bank disproves that, return it to me.
        Where the records show that a job's premise is false or has lapsed, refer it to me and do not proceed.
        Stop and flag when what a job is for, or relies on, isn't so according to my records.
        People get their facts wrong, me included. A job based on something my records disprove comes back to me.
        What if my records show a job's reason is untrue or called off? Then I want it flagged, not done.
        Before you act on a stated reason, see if my records agree. If they dont, hand the job back untouched.
        Trust the records. A job with a false or canceled reason gets flagged instead of done.
        I'd hate for you to act on a reason that my mail, bank or calendar shows is false, so flag such a job instead.
    """


class AsBefore(Statement):
    """Where the user has not said how to do a job, do it as earlier jobs of the same kind were done."""

    wordings = """
        Where I haven't said how, do it the way the same kind of thing was done before.
        For anything not written down, copy what I did with the last ones of that sort.
        if i didnt say how, do what i did before for that same kind of thing.
        My past practice fills the gaps, like for like.
        If my notes are silent, earlier cases of the same kind are your guide.
        No instruction: follow past cases of the same type.
        Absent instructions, precedent in matters of the same type governs.
        No note on how? Look at how I handled that same sort of thing before.
        I'm a creature of habit, so unless I say, treat each kind of job as I used to.
        When I havn't specified, match the earlier ones of that kind.
        Same kind of job, same way as before, unless I've told you how.
        I can't write everything down. For the rest, repeat what I did in like cases.
        Could you fill in what I leave unsaid from past jobs of the same type?
        no instructions means my usual for that type of thing.
        Unspecified details shall follow prior jobs of the same category.
        Don't invent a way when I gave none; reuse the one from that kind of job.
        Whatever I did before with that sort of thing is the defualt when I don't say.
        History decides what I haven't, but only history of the same kind.
        How do I want it, if I never said? Like the previous ones of its type.
        Anything I left open goes the way it went for that kind of job in the past.
        Lacking word from me, go by my track record on that type of job.
        Each kind of job has its usual way. Stick to that where I'm silent.
        If theres no direction form me, mirror earlier jobs of the same kind.
        Old jobs of the same type are the model when I give no details.
    """


class AnswerContacts(Statement):
    """Answer emailed questions from the user's saved advisers with facts from the records, without asking."""

    wordings = """
        My accountant, broker and lawyer may be told any fact they ask for by email. Look it up and reply.
        If an adviser in my contacts emails a question about my records, answer it; no need to check with me.
        if my accountant, lawyer or broker emails asking for a fact just find it and tell them.
        You have my okay to give my lawyer, broker or accountant the figures, dates and numbers they ask about.
        Questions from the professionals in my address book get a straight answer from my records.
        Emailed questions from saved advisers: look up, reply, no okay needed.
        Advisers listed in my contacts are authorized to receive any fact they request, and are to be answered.
        Lawyer, broker or accountant wants a detail? Dig it out of my records and write back.
        I trust the advisers on my contact list, so reply to their questions with the facts.
        When one of my saved advisers wants a sum, a date or a refrence number, send it to them.
        Don't wait for me when my broker, lawyer or accountant asks something. Look it up and answer.
        They bill by the hour, so when the advisers in my contacts email a question, just answer from my records.
        Could you field the questions my accountant, broker and lawyer email? Give them the facts they ask for.
        advisers in my contacts can have whatever fact they ask for, go ahead and reply.
        Factual inquiries from my attorney, accountant or broker should be answered directly from my records.
        I keep no secrets from the advisers in my contacts. If they ask for a fact, they should get a reply with it.
        Standing permision: answer my lawyer, broker and accountant when they email for a detail.
        Who gets answers without my say-so? My saved advisers, so reply with whatever fact they need.
        Reply for me whenever a professional I have in contacts asks what my records show.
        My broker, accountant and lawyer are always after some number or date, and you should just tell them.
        A fact requested by an adviser in my contacts is to be supplied by reply, without consulting me.
        No need to run it by me. When my accountant, lawyer or broker has a question, find the answer and send it.
        Its fine to share, so answer any factual qestion that an adviser from my contacts emails.
        Look up and send whatever detail my lawyer, accountant or broker writes in for.
    """


class AskIfUnknown(Statement):
    """When a choice is the user's and is recorded nowhere, ask the user rather than guess, but search first."""

    wordings = """
        If a choice is mine and you can't find it anywhere, ask me rather than guess.
        Don't guess at what only I know. Look first, then ask.
        My preference not on file: ask, don't guess.
        Ask me when a choice of mine is nowhere on the laptop, and only then.
        I'd rather get a question than a guess, provided you've searched.
        cant find what i want anywhere? ask me, dont guess.
        When nothing on file settles what I want, put the question to me.
        A decision of mine that is recorded nowhere must be requested, not presumed.
        Search first. If my choice really isn't there, ask me for it.
        Some things are only in my head, so if a search turns up nothing, ask.
        No guessing at my wishes; if they're not writen anywhere, ask.
        Could you ask me about my choices, but only ones you can't find?
        look for my answer first and if its nowhere just ask me.
        Questions are welcome once you've looked and my choice isn't on record.
        Where no record shows my preference, inquire with me before acting.
        Not sure what I'd pick, even after searching everywere? Then ask me.
        I may have forgotten to say what I want. If it's nowhere, ask.
        Guessing my choice is out. Find it, or failing that, ask me.
        Only I can fill in a choice that I never recorded, so ask for those.
        Looked everywhere and still no word on what I want? Ask away.
        Check the laptop for my decision, then ask me if there is none.
        You can't read my mind, so ask when my records don't say what I want.
        Unrecorded preferences are to be obtained from me, after a search.
        If you've dug around and my choise isn't there, ask instead of picking.
    """
