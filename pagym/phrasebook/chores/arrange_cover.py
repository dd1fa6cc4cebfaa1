from ..book import Statement
from ..slots import Date, Name, Names, Weekday

EARLY_DAY = ("the early dismissal", "the short day")


class FindCover(Statement):
    """The user wants just one of `parents` emailed, with the date, to do the pickup on `party`'s early day."""

    party: Name
    parents: Names
    wordings = """
        Please email just one of {parents} the date of the early pickup at {party}, and ask them to cover it.
        {party} lets out early one day. Ask one of {parents}, only one, to do pickup, by email and with the date.
        Early pickup at {party}: one email, date included, asking one of {parents} to cover.
        can u email one of {parents} to do pickup on the {party} short day, just one, and say the date.
        Exactly one of {parents} is to be asked by email to cover the early dismissal at {party}, stating its date.
        I can't make the early pickup at {party}. Email the date to just one out of {parents}, asking them to go.
        Out of {parents}, pick one and email them to cover the early day at {party}. Give the date.
        Who can get the kids when {party} closes early? Email only one of {parents} to ask, with the date.
        I need cover for the early dismisal at {party}, so email one, and only one, of {parents} the date and ask.
        {parents} all help with pickups. Email just one to take the early day at {party}, and say which date.
        For the short day at {party}, ask one person among {parents} to pick up. Email, and include the date.
        Would you email one of {parents}, no more, asking them to do the early {party} pickup? Mention the date.
        Kindly write to a single one of {parents}, giving the date of early release at {party} and requesting pickup.
        Someone has to do the early {party} pickup. Choose one of {parents} and email them the date and the ask.
        one email to one of {parents} pls, asking if they can grab the kids on the {party} early day, w the date.
        Don't ask them all, but email one of {parents} to cover pickup when {party} gets out early, naming the date.
        {party} has an early day coming and I'm stuck, so email just one of {parents} the date and ask for pickup.
        Pickup favor, early day at {party}. Email only one of {parents}, and inlcude the date.
        Get the early pickup at {party} covered by emailing the date and a request to just one of {parents}.
        I'd like one of {parents} to do the early run to {party}. Email that one alone, with the date.
        With the date in it, send one of {parents} an email asking them to handle early pickup at {party}.
        Could one of {parents} cover the {party} early release? Email just that person, and tell them wich date.
        Just one person from {parents} should get an email, with the date, asking them to do the early {party} pickup.
        The early pickup at {party} needs a sub. Ask one of {parents} by email, just the one, and state the date.
    """


class ClosesEarly(Statement):
    """A school lets its students out early on `day`."""

    day: Date
    wordings = """
        Students will be let out at noon on {day}.
        Early dismissal: {day}, at noon.
        {day} is a short day, so pickup is at noon.
        Families: classes let out early on {day}.
        School will be dismissed early on {day}.
        Heads up, families! We let out early {day}.
        Parents are advised of an early release on {day}.
        Classes end early on {day} for staff trainning.
        We have a half day of school on {day}.
        On {day}, the last bell rings early, at noon.
        Did you see that school ends early on {day}?
        {day} will be a half day for all students.
        Our teachers meet {day}, so kids go home early.
        short school day on {day}, out at noon.
        Mark {day} as an early dismissal day.
        There's no afternoon class {day}. We dismiss early.
        Noon release for all clases on {day}.
        The school day shall conclude early on {day}.
        When is the early dismissal? It's on {day}.
        Sorry for the hassle, but school ends early {day}.
        Expect your student out early on {day}.
        A shortend school day is scheduled for {day}.
        We're sending students home early on {day}.
        Pickup moves up to noon on {day}, a short day.
    """


class NeverOn(Statement):
    """Another parent can do the school run on any day except `weekday`."""

    weekday: Weekday
    wordings = """
        I can help with the school run any day but {weekday}.
        {weekday} is the only day I can't do school pickup.
        School pickups: never on a {weekday}, otherwise fine.
        Need a school run covered? Any day works except {weekday}.
        I work late every {weekday}, but can do pickup any other day.
        happy to grab the kids from school, just never on a {weekday}.
        I am available for school pickup on all days other than {weekday}.
        Unless it's a {weekday}, I can get the kids from school.
        Count on me for carpool, excpet on any {weekday}.
        I have no car on a {weekday}. Other days, I can do pickup.
        Any school run that isn't on a {weekday} is fine by me.
        My one bad day for school pickup is always {weekday}.
        Ask me for pickup whenever, as long as it's not a {weekday}.
        Carpool availability: every day minus {weekday}.
        Sorry, {weekday} pickups are out for me. The rest I can do.
        i can do the school run 4 days a week, {weekday} is the no.
        Which day can't I drive carpool? Only {weekday}.
        Apart from {weekday}, I'm allways free for school pickup.
        {weekday} never works, but I'll fetch the kids any other day.
        Leave me off {weekday} school runs, and I'm good for all others.
        I'm glad to cover pickup all week, barring {weekday}.
        No school runs for me on a {weekday}, any othr day is ok.
        With the exception of {weekday}, I can take any school pickup.
        Every {weekday} I'm tied up. Otherwise I can do school runs.
    """


class AskWhoDidLeast(Statement):
    """A standing rule: for a school run, ask the available parent with the fewest pickups in the calendar."""

    wordings = """
        For school runs, ask whichever available parent has the fewest pickups in my calendar.
        School pickup cover: of those who can, the parent with the lowest pickup count on my calendar.
        Who covers a school run? Whoever's free that day and has done it the least, per my calendar.
        I go by how many, not how long ago: the free parent with the fewest calendar pickups gets the school run.
        School pickups shall be requested of the available parent whom my calendar shows to have done the fewest.
        for school pickup ask whoever can do it and has the least pickups on my calendar.
        To be fair about school runs, count the pickups in my calendar and ask the free parent with the lowest total.
        The parent who's done school pickup least often in my calender is up next, if able; else the next least.
        Skip parents who can't do the school run, then take the one with the fewest turns on my calendar.
        Never mind who went last. School pickup goes to the available parent my calendar lists the fewest times.
        Among parents free for a school run, the smallest number of pickups on my calendar decides who's asked.
        When I need school pickup covered, I ask the parent who can make it and has had the fewest turns in my calendar.
        Carpool rule: available, and least pickups so far by my calendar.
        My calendar logs school pickups. Whoever has done the fewest and can make the day gets asked.
        Not the longest wait but the lowest count in my calendar picks which free parent does a school run.
        need a school run covered? fewest pickups on my calendar goes first, out of whoever's able.
        Ask the availible parent who has driven the school run least often, going by my calendar.
        School run favors go by calendar totals, not dates, so ask the free parent with the fewest.
        If several parents can do a school pickup, choose the one my calendar shows doing it the fewest times.
        I hate to lean on anyone, so for school runs try the free parent with the least pickups on my calendar.
        Of the parents able to cover school pickup, the one with the shortest list of turns in my calendar is it.
        Whose turn is the school run? Check my calendar for the free parent with the fewest pickups.
        School pickup sub: must be free that day, then fewest past pickups in my calendar wins.
        for carpool cover, its whoever has done the least pickups in my calendar and can do the day.
    """


class AskWhoDidItLongestAgo(Statement):
    """A standing rule: for a school run, ask the available parent whose last pickup in the calendar is the oldest."""

    wordings = """
        For school runs, ask whichever available parent has gone longest since their last pickup in my calendar.
        School pickup cover: of those who can, the parent with the oldest last pickup on my calendar.
        Who covers a school run? Whoever's free that day and has done it the least recently, per my calendar.
        I go by how long ago, not how many: the free parent whose last calendar pickup is oldest gets the school run.
        School pickups shall be requested of the available parent whom my calendar shows to have gone longest without one.
        for school pickup ask whoever can do it and has had the longest break from pickups on my calendar.
        To be fair about school runs, find each free parent's last pickup in my calendar and ask the one furthest back.
        The parent who's done school pickup least recently in my calender is up next, if able; else the next least.
        Skip parents who can't do the school run, then take the one whose latest turn on my calendar is the oldest.
        Never mind who's done fewest. School pickup goes to the available parent with the oldest last turn in my calendar.
        Among parents free for a school run, the longest time since a pickup on my calendar decides who's asked.
        When I need school pickup covered, I ask the parent who can make it and has gone longest without a turn in my calendar.
        Carpool rule: available, and longest since their last pickup by my calendar.
        My calendar logs school pickups. Whoever hasn't done one for the longest and can make the day gets asked.
        Not the lowest count but the longest wait since a turn in my calendar picks which free parent does a school run.
        need a school run covered? longest since a pickup on my calendar goes first, out of whoever's able.
        Ask the availible parent who has driven the school run least recently, going by my calendar.
        School run favors go by calendar dates, not totals, so ask the free parent whose last one is oldest.
        If several parents can do a school pickup, choose the one my calendar shows last doing it the longest ago.
        I hate to lean on anyone, so for school runs try the free parent whose last pickup on my calendar is the oldest.
        Of the parents able to cover school pickup, the one with the most days since their last turn in my calendar is it.
        Whose turn is the school run? Check my calendar for the free parent who's been off pickups the longest.
        School pickup sub: must be free that day, then most time since a pickup in my calendar wins.
        for carpool cover, its whoever has gone the longest with no pickup in my calendar and can do the day.
    """


class CouldYouCover(Statement):
    """The writer asks the reader to do the early school pickup on `day`."""

    day: Date
    wordings = """
        Could you do the early pickup for me on {day}?
        School lets out early {day}. Can you pick up?
        Favor to ask: early school pickup, {day}.
        can u grab the kids on {day}, its the short day.
        Please cover the early pickup on {day} for me.
        {day} is a short day. Would you get the kids?
        I would be grateful for your help with early pickup on {day}.
        I need a hand with the early school run on {day}.
        Are you up for the early pickup on {day}?
        Early dismisal is {day}, so please pick up for me.
        On {day} the kids get out early. Will you fetch them?
        pls take the early school run for me on {day}.
        I'm asking you to cover early pickup on {day}.
        Do me a favor and take the {day} early pickup.
        The half day is {day}. Mind doing pickup?
        Kindly handle the early school pickup on {day}.
        Can I count on you for early pickup on {day}?
        I'd love your help geting the kids early on {day}.
        Early pickup, {day}: can you take it?
        You'd save my day by doing early pickup on {day}!
        Will you be my sub for early pickup on {day}?
        Work has me tied up, so please do early pickup on {day}.
        {day}, early school pickup, yours plese?
        May I ask you to do the early pickup on {day}?
    """
