from ..book import Statement
from ..slots import Date, Name, Thing

FIRST_DAY = ("the earliest date", "the first possible day", "the date to start from")


class BookIt(Statement):
    """The user wants an appointment booked with the provider `party`."""

    party: Name
    wordings = """
        I'm due at {party} and haven't booked.
        Kindly secure an appointment with {party}.
        Book me in with {party}.
        get me on the scedule at {party}.
        Get me a slot with {party}, please.
        I keep forgeting to book {party}. Help?
        Schedule the {party} visit.
        A visit to {party} is to be scheduled.
        Make my apointment with {party}.
        Can you get me in at {party}?
        {party} wants to see me. Set it up?
        I need that appointment at {party} made.
        Grab me an opening at {party}.
        Appointment at {party}: book it.
        Mind booking {party} for me?
        Could you schedule me at {party}?
        To book: {party}.
        book my {party} visit pls.
        I should see {party}, so book it.
        Please reserve a time at {party} for me.
        That visit to {party} won't book itself.
        need an appt at {party}.
        I still have no slot at {party}. Get one.
        Arrange my visit to {party}.
    """


class TimeToBook(Statement):
    """A provider asks the user to book the `visit` for any date on or after `day`."""

    visit: Thing
    day: Date
    wordings = """
        Don't forget to schedule the {visit}, which can't be before {day}.
        From {day} on works for your {visit}; just pick a slot.
        We'd love to see you on {day} or any day after, so book that {visit}!
        Anything before {day} is too soon, but do get your {visit} scheduled.
        Choose a time for the {visit}; {day} is the soonest it can be done.
        You haven't booked your {visit} yet. Any date from {day} forward is fine.
        We can do the {visit} any time from {day}, so go ahead and book.
        {day} is the first day we can do your {visit}, so please choose a time.
        On or after {day}, please, when you book your {visit}.
        Ready to schedule your {visit}? We can see you on or after {day}.
        Starting {day} you can come in for the {visit}. Please reserve a spot.
        The {visit} can happen as early as {day}. Book when you're ready.
        Your {visit} is due. Please pick a slot, but none before {day}.
        An appointment for the {visit} should be made for {day} or thereafter.
        Reminder to book: {visit}, {day} at the earliest.
        pls book your {visit}, any day starting {day}.
        Time to schedual your {visit}, from {day} on.
        To be booked: {visit}. Earliest date: {day}.
        It's time to book your {visit}, for {day} or later.
        Your {visit} needs an appointment, and {day} is the earliest we can go.
        Kindly arrange your {visit} for a date no earlier than {day}.
        Please make an apointment for the {visit}, on {day} or a later date.
        Could you pick a day for the {visit}, no sooner than {day}?
        Our records show your {visit} is due, bookable for {day} onward.
    """


class WithStaff(Statement):
    """The appointment must be booked with the staff member `staff`."""

    staff: Name
    wordings = """
        Schedual it with {staff}.
        Only a slot with {staff} will do.
        It has to be with {staff}.
        The persn to book is {staff}.
        Only book {staff}, nobody else.
        {staff} is great, so book them.
        Let's see {staff} this time.
        If it's not {staff}, don't book.
        Make sure its {staff} who's booked.
        Pick one of the {staff} slots.
        Only {staff}, please.
        Get a time with {staff}.
        See only {staff}.
        appt with {staff} only.
        Who to see? Go with {staff}.
        The visit should be with {staff}.
        No one but {staff} for the visit.
        Kindly book with {staff}.
        {staff} should do the visit.
        ask for {staff} pls.
        i wanna see {staff} pls.
        The visit is to be with {staff}.
        {staff} is the one to ask for.
        Can you make it with {staff}?
    """


class MorningsOnly(Statement):
    """A standing rule: book an appointment in the earliest morning slot for which the user is free."""

    wordings = """
        Appointment slots: not afternoon, not when I'm busy, as soon as possible.
        I'd rather not lose an afternoon to an appointment, so get the first free morning slot.
        booking an appt? soonest am slot i can make, no pm.
        I fade after lunch, so book appointments in the first morning slot I have free.
        With apointments, the earliest morning one that fits my calendar wins.
        Earliest conflict-free morning slot, whenever you book an appointment.
        Afternoon appointments? No. First morning opening I'm free for.
        My rule for appointments is first available morning that I have open.
        Mornings yes, afternoons no, and always the first appointment slot I can attend.
        An appointment has to be in the morning. Get the soonest that I'm free for.
        Skip any appointment slot that's past noon or clashes, and book the earliest left.
        Any appointment goes before lunch, not after, in the first slot I can make.
        No appointment shall be after noon; select the first one for which I am free.
        Appointments are to be booked in the earliest morning opening that my calendar permits.
        When you book me an appointment, I want the nearest morning time without a conflict.
        Of the appointment slots I can make, drop the afternoons and take the first.
        Book appointments as soon as my calendar allows, but never after noon.
        Coud you keep appointments to mornings, at the first time I can go?
        For appointments, take the first slot before noon that I'm free for.
        for appts grab the first slot im free thats before noon.
        Appointments: mornings only, earliest one with no clash.
        I won't do afternoons for an appointment; pick the first morning slot I'm clear for.
        The right appointment is the soonest one before midday when I'm not busy.
        When schedualing appointments, use the soonest morning time that I'm free.
    """


class AfternoonsOnly(Statement):
    """A standing rule: book an appointment in the earliest afternoon slot for which the user is free."""

    wordings = """
        Appointment slots: not morning, not when I'm busy, as soon as possible.
        I'd rather not lose a morning to an appointment, so get the first free afternoon slot.
        booking an appt? soonest pm slot i can make, no am.
        I drag before lunch, so book appointments in the first afternoon slot I have free.
        With apointments, the earliest afternoon one that fits my calendar wins.
        Earliest conflict-free afternoon slot, whenever you book an appointment.
        Morning appointments? No. First afternoon opening I'm free for.
        My rule for appointments is first available afternoon that I have open.
        Mornings no, afternoons yes, and always the first appointment slot I can attend.
        An appointment has to be in the afternoon. Get the soonest that I'm free for.
        Skip any appointment slot that's before noon or clashes, and book the earliest left.
        Any appointment goes after lunch, not before, in the first slot I can make.
        No appointment shall be before noon; select the first one for which I am free.
        Appointments are to be booked in the earliest afternoon opening that my calendar permits.
        When you book me an appointment, I want the nearest afternoon time without a conflict.
        Of the appointment slots I can make, drop the mornings and take the first.
        Book appointments as soon as my calendar allows, but never before noon.
        Coud you keep appointments to afternoons, at the first time I can go?
        For appointments, take the first slot after noon that I'm free for.
        for appts grab the first slot im free thats past noon.
        Appointments: afternoons only, earliest one with no clash.
        I won't do mornings for an appointment; pick the first afternoon slot I'm clear for.
        The right appointment is the soonest one after midday when I'm not busy.
        When schedualing appointments, use the soonest afternoon time that I'm free.
    """
