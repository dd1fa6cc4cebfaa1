from ..book import Statement
from ..slots import Date, Name

DAY_OFF = ("the canceled date", "the day to skip")


class FixTheLessons(Statement):
    """The user wants the calendar's lessons with `party` brought in line with that teacher's mail."""

    party: Name
    wordings = """
        Update my lessons with {party} in the calendar to match their email.
        {party} wrote about a lesson change. Fix my calendar to match.
        can u make my calendar match what {party} emailed about lessons?
        Lessons with {party}: sync the calendar to their email.
        My calendar is to be revised per the lesson email from {party}.
        There's a lesson change from {party} that my calendar needs, so put it in.
        Would you rework my calendar's lessons the way {party} asked?
        My calendar still has the lessons as they were before {party} wrote. Update it.
        Adjust my lesson calender for what {party} sent.
        The change {party} made to our lessons should go in my calendar too.
        {party} shuffled my lessons by email, can you redo the calendar?
        Calendar fix needed: my lessons, as {party} has now laid them out.
        Kindly amend the lessons in my calendar in line with word from {party}.
        I don't want to show up on the wrong day, so calendar the lesson change from {party}.
        pls put the new lesson plan from {party} into my calendar in place of the old.
        Do my calendar's lessons match what {party} wrote? Make them.
        My teacher, {party}, emailed a scheduel change. Apply it to my calendar.
        get my lessons on the calendar in line w the email from {party}.
        The lesson schedule moved, says {party}. Have my calendar follow.
        I'd like my calendar to reflect the lesson changes {party} made.
        Per the email from {party}, correct the lessons on my calendar.
        Lesson dates changed acording to {party}, so edit my calendar to suit.
        Could my calendar catch up with what {party} said about lessons?
        {party} rearranged our lessons. Please do the same in my calendar.
    """


class LessonOff(Statement):
    """A teacher drops the lesson on `day`, to be made up in its usual slot in the first free week after the last."""

    day: Date
    wordings = """
        There's no lesson on {day}. We'll make it up at our usual weekly time, the first week that you're free after your last one.
        I have to cancel {day}. The makeup is our regular day and time, in the first week after your final lesson that you have it open.
        Canceled: lesson of {day}. Makeup: same weekday and hour, first week you're free once the series ends.
        Can we skip {day}? I'll tack that lesson on after your last, in our normal slot, the first week it's free for you.
        The lesson of {day} is canceled and will be held at the regular weekly time in your first available week after the final lesson.
        cant teach {day}, sorry! we'll do it after ur last lesson, same day and time, first week that slot is open for u.
        Once your lessons run out, take our usual slot the first week you have it free. That replaces {day}, which I'm canceling.
        I'm out of town {day}, so that lesson moves past the end of the series, to the first week our regular slot works for you.
        {day} is off, unfortunatly. Add a lesson after your last one, usual day and hour, the earliest week you're not booked then.
        We're skipping {day}, but you won't lose it: it goes in our weekly slot, the first time you're free for it after the last lesson.
        You'll get a makeup at our normal day and time, the first week you can after the final lesson, because I'm canceling {day}.
        Please drop the {day} lesson. In its place, come at the usual weekly time on the first week you're free after our last scheduled one.
        Something came up and {day} won't happen. Same weekday, same time, first week after your last lesson with no conflict, is the makeup.
        no lesson {day}. makeup = our regular slot, soonest week ur free after the last one on the schedule.
        Students are advised that {day} is canceled; the makeup takes your usual weekly slot, the first week you have it free after your last lesson.
        Move our {day} lesson, which I can't teach, to the end: usual day and time, first open week for you after the final one.
        I need to skip {day}. When's the makeup? After your last lesson, at our regular weekly time, the first week your free then.
        {day} gets skipped, and we add one on after the series instead, keeping our day and hour, in the earliest week that you can make it.
        Our lesson on {day} is canceled. Look past your last lesson for the first week our usual slot is open for you, and that's the makeup.
        Sorry to do this, but scratch {day}, and we'll just run past your last lesson, same day and time, whichever week you're first free.
        A makeup lesson, same slot as always, in your first free week after the last one, will stand in for {day}, when I can't be there.
        I've got a conflict on {day}, so no lesson. Let's reschedual it for our weekly time, the first week you have that open after we'd have finished.
        Skipping {day}. To be made up after the final lesson, regular weekday and time, first week that's clear for you.
        Would you cross off {day}? I'll teach that lesson at our usual day and hour, in the first week you're free after your last.
    """
