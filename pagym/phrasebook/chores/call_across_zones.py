from ..book import Statement
from ..slots import Count, Moment, Name

FIRST_CHOICE = ("the first-choice time", "the preferred time")
ZONES = {
    **{"Halifax": "America/Halifax", "New York": "America/New_York", "Chicago": "America/Chicago"},
    **{"Denver": "America/Denver", "Phoenix": "America/Phoenix", "Los Angeles": "America/Los_Angeles"},
    **{"Anchorage": "America/Anchorage", "Honolulu": "Pacific/Honolulu"},
}


class SetUpTheCall(Statement):
    """The user wants a call of `minutes` in the calendar, inviting `party`, at their most preferred free time."""

    party: Name
    minutes: Count
    wordings = """
        Put a {minutes}-minute call in my calendar with {party} invited, at their first choice that I'm free for.
        {party} offered times for a call. Send a {minutes}-minute invite for their top pick that I have open.
        Calendar invite to {party}: call, {minutes} minutes, their favorite of the times I'm free.
        can u invite {party} to a {minutes} min call, whichever time they like best that's clear on my calendar.
        A call of {minutes} minutes is to be calendared, with {party} invited, at their highest-ranked time that I have free.
        Of the call times {party} gave, take the one they like most that I can make, and send a {minutes}-minute invite.
        I owe {party} a calendar invite for a call. Make it {minutes} minutes, at their best time that doesn't clash.
        Would you book {minutes} minutes for a call and invite {party}? Use their first choice, or their backup if I'm busy.
        Schedual a call with {party} as a guest, {minutes} minutes, at their preferred time unless I'm booked, else their other.
        Going by their order of preference, invite {party} to a {minutes}-minute call at a time I'm free.
        {party} wants to talk, so send a calendar invite, {minutes} minutes, for their top choice that fits my day.
        {minutes} min call on my calendar pls, invite {party}, their first pick if i'm free and their second if not.
        Block {minutes} minutes for a call, add {party} to the invite, and go with their top time that I'm not booked for.
        Call with {party}, {minutes} minutes. Their first choice if it's open, otherwise their next. Invite them.
        I'd like {party} invited to a {minutes}-minute call at whichever of my free times they ranked highest.
        Kindly issue {party} a calendar invitation for a {minutes}-minute call, at their most preferred time that I have open.
        We need {minutes} minutes on the phone, so invite {party} for the time they'd perfer among those I have free.
        Can you send {party} an invite for a {minutes}-minute call? Their top pick, or their fallback if I have a conflict.
        Am I free at the time {party} likes best? Invite them to a {minutes}-minute call then, or else at their backup.
        {minutes} minutes, a call, {party} on the invite, at their top choice that my calendar allows.
        Just give {party} their best choice that I'm free for, and send a calender invite for a {minutes}-minute call.
        Set up the call {party} asked for, {minutes} minutes, with an invite, at their favorite time that I can do.
        Invite to a call: {party}. Length: {minutes} minutes. When: their highest pick with no conflict for me.
        The call should run {minutes} minutes, with {party} invited, at the time they most want that's open on my end.
    """


class CallTimes(Statement):
    """The writer prefers a call at `first`, or else at `second`; all their times are local to `city`."""

    city: Name
    first: Moment
    second: Moment
    wordings = """
        My first choice is {first}, and failing that {second}. Any time I give is {city} time.
        I could do {second} as a backup, but I'd prefer {first}. I always quote {city} time.
        All my times are {city} time. First choice: {first}. Second: {second}.
        Can we talk {first}? That's my preference, with {second} as a fallback. I only use {city} time.
        {second} is my fallback and {first} my first choice, and I give every time in {city} time.
        I go by {city} time throughout. I'd prefer {first}, though {second} also works.
        My preferred time is {first}, the alternative being {second}; I state all times as in {city}.
        im on {city} time for everything, {second} if we must but {first} is my first pick.
        Backup {second}, preferred {first}, and assume {city} time whenever I write.
        {first} suits me best. If you're tied up, {second}. My times are allways {city} time.
        Times from me are always local to {city}: ideally {first}, otherwise {second}.
        I'd take {second} if my first choice, {first}, is out. Read all my times as {city} time.
        Being in {city}, I give only local times. I prefer {first} over {second}, but either works.
        Second choice {second}, first choice {first}. As always with me, that's {city} time.
        How about {first}, my top pick, or else {second}? Whatever time I name is {city} time.
        While {second} is possible, my preference is {first}. I schedule solely in {city} time.
        first choice {first}, backup {second}, all my times are for {city} btw.
        I never convert from {city} time. Best for the call is {first}, and next best is {second}.
        Let's keep {second} in reserve and try for {first} first. I think and write in {city} time.
        Preferrably {first}, and if not then {second}, with every time I mention on {city} clocks.
        Everything I send is in {city} time. {second} would do, but {first} would be my pick.
        For our call I'd like {first} most and {second} next, always going by {city} time.
        Would {second} do as a backup? I'd rather have {first}. Any time you get from me is {city} time.
        {second} is plan B, since I'd much prefer {first}. I stick to {city} time in all my emials.
    """
