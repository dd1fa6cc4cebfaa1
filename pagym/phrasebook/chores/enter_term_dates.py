from ..book import Statement
from ..slots import Count, Date, Name

EXTRA_DAY = ("the added closure", "the extra day off")


class EnterDaysOff(Statement):
    """The user wants each missing day off for `grade` at `party` put in the calendar, all day, under its name."""

    party: Name
    grade: Count
    wordings = """
        Put every missing no-school day for grade {grade} at {party} in my calendar, all day and under the school's name.
        {party}, grade {grade}: an all-day event, school name in the title, for each day off not yet on my calendar.
        Which days does grade {grade} have off at {party}? Add any my calendar lacks as all-day events named for the school.
        can u add the {party} no-class days for grade {grade} to my calendar, all day, school name in title, skip ones i have.
        Each day without classes for grade {grade} at {party} is to be calendared, all day, under the school's name, unless it already is.
        {party} days off keep sneaking up on me. Add the missing ones for grade {grade} to my calendar, all day, named for the school.
        My calendar should show an all-day event titled {party} on every day that grade {grade} has no class there. Fill the gaps.
        Grade {grade} days off at {party} go on the calender, all day, with the school's name. No repeats.
        I need to plan childcare, so calendar each {party} day off for grade {grade} that I'm missing, all day and by school name.
        For any day {party} gives grade {grade} off that my calendar doesn't show, make an all-day entry naming the school.
        For calendar: {party} no-school days, grade {grade}, missing ones only. All day, school in the title.
        Could you calendar the grade {grade} no-school days at {party} that aren't in yet? Make each all day, with the school's name.
        Please enter as all-day events, bearing the school's name, all days off for grade {grade} at {party} not already entered.
        We're in grade {grade} at {party}. Every day without class needs an all-day event naming the school, if it has none.
        {party} has days off for grade {grade} that never made my calendar, so add each one, all day, and name the school.
        all day events pls for any grade {grade} days off at {party} not in my calendar yet, put the school name on them.
        Without duplicating anything, give each day {party} has no classes for grade {grade} an all-day event with the school's name.
        Grade {grade}, {party}: add whatever no-class days my calendar is mising, each all day and titled with the school.
        Use the school's name and the all-day setting, and get the remaining {party} days off for grade {grade} onto my calendar.
        Is every grade {grade} day off at {party} on my calendar? Enter each that isn't, all day, titled for the school.
        I'd like one all-day event, named after {party}, per day that its grade {grade} is off. Add only those I lack.
        Bring my calendar up to date on when {party} has no school for grade {grade}: all-day entrys that name the school.
        When grade {grade} stays home from {party}, I want an all-day event with the school's name. Add the ones not there yet.
        No class at {party} for grade {grade} means an all-day calendar entry under the school's name, so put in all I don't have.
    """


class TermCalendar(Statement):
    """A school attaches its term calendar, and says that it has added a closure for all grades on `day`."""

    day: Date
    wordings = """
        The term calendar is attached. Since it was printed, we've added a closure for all grades on {day}.
        Attached: term calendar. Not shown on it: one extra day off, {day}, for all grades.
        Please add {day} to the attached term calendar, as the whole school will be closed that day too.
        Besides the dates in the attached calendar, every grade has an extra day off on {day}.
        {day} has been added as a schoolwide closure. For the rest of the term, see the attachment.
        Planning ahead? Our term calendar is attached, and all students get one more day off, on {day}.
        Families are advised of an additional closure, for all grades, on {day}, supplementing the enclosed calendar.
        Here's the term calender! It leaves out one added closure, {day}, when no grade has class.
        We're sorry, the attached calendar went to print before we added a schoolwide day off on {day}.
        No classes for any grade on {day}. That's an extra, on top of the term calendar attached.
        You'll find this term's dates attached, plus one closure we added later: {day}, all grades.
        Enclosed is the term calendar, to which a closure of the entire school on {day} has been added.
        Good news for students in every grade: {day} is an extra day off. The other term dates are attached.
        term calendar attached, and pls note an added closure for all grades on {day}.
        The building needs repairs, so all grades are off on {day} in addition to what the attached calendar shows.
        One addition to the term calendar we've attached: school is closed to everyone on {day}.
        Term dates are attatched. Pencil in {day} too, an extra day off for the whole school.
        Extra day off, all grades: {day}. Everything else is in the attached term calendar.
        You won't see {day} in the attached calendar, but it's an added closure and applies to every grade.
        Our office has attached the term's schedule and anounces a further closure, schoolwide, on {day}.
        Is the attached term calendar complete? Almost. We've also decided to close to all grades on {day}.
        With the term calendar attached comes one late addition, a day off for all students on {day}.
        All grades will be off on {day}, a closure added after the attached calendar was drawn up.
        Keep the attached term calendar handy, and write in {day}, when we'll also be closed for every grade.
    """
