from ..book import Statement
from ..slots import Date, Name

START_DATE = ("the start date", "the first day of the contract")


class RemindMeOfDuties(Statement):
    """The user wants one reminder naming `party` on each deadline that its contract sets the user, and no others."""

    party: Name
    wordings = """
        Add one reminder, with {party} in the title, on each deadline that their contract sets me.
        {party} contract: a reminder on each of my own deadlines, their name in every title.
        What do I have to do under the {party} contract, and by when? One reminder on each due date, naming them.
        can u set a reminder for the day of each deadline i have in the {party} contract, put their name in it.
        Each deadline that falls to me under the {party} contract is to have one reminder, that day, titled with their name.
        I signed with {party} and I'll forget my deadlines. Put a reminder naming them on each one.
        For every duty of mine in the contract with {party}, I want a reminder due on its deadline, with their name.
        My deadlines in the {party} contract each need a remider on the day, with the firm in the title.
        One reminder per deadline, please, dated that day and naming {party}, for my side of their contract.
        The contract with {party} gives me things to do. Set a reminder naming them for the day each is due.
        Reminders wanted, titled with {party}: one on each date their contract has something due from me.
        Could each of my {party} contract deadlines get its own reminder, due that day, with their name on it?
        Kindly create a reminder bearing the name {party} on the due date of each of my contractual obligations to them.
        Turn my deadlines under the {party} contract into reminders, one apiece, on the day, naming the company.
        I don't want to miss anything I owe {party} by contract, so put a reminder with their name on each deadline.
        one reminder on every {party} contract deadline thats mine, firm name in the title pls.
        {party} has me on several contract deadlines. Each gets a seperate reminder that day, naming them.
        Wherever the {party} contract sets me a deadline, set one reminder for that date and name the firm in it.
        Title them with {party}, and add reminders on the deadlines I have to meet in that contract, one each.
        Would you put a reminder on each date I'm held to by the {party} contract? Include their name in the titles.
        My part of the {party} contract has due dates. I'd like one reminder on each, mentioning them by name.
        To set up: reminders that name {party}, one falling on each of my contract deadlines with them.
        so i signed the {party} contract, need a reminder w their name on each deadline of mine.
        A reminder should come due on every deadline {party} gave me in the contract, one each, with thier name in it.
    """


class ContractStarts(Statement):
    """A firm says that the contract's start date is `day`."""

    day: Date
    wordings = """
        Your contract with us starts on {day}.
        Contract start date: {day}.
        {day} is day one of your contract.
        Welcome aboard! Your contract begins {day}.
        The contract term shall commence on {day}.
        When does your contract start? On {day}.
        We have {day} as your contract's start date.
        Thanks for signing. The contract starts {day}.
        Your agreemnt with us begins on {day}.
        The first day under your contract is {day}.
        Mark {day}, when your contract begins.
        We've set your contract to start {day}.
        Please be advised that your contract commences {day}.
        your contract kicks off {day}.
        Starting {day}, your contract is in force.
        Our records show a contract start of {day}.
        All signed, with a contract start date of {day}.
        {day} will be the contract's frist day.
        Need your contract's start date? It's {day}.
        On {day}, your service contract begins.
        We look forward to starting your contract on {day}.
        Service under the contract starts {day}.
        Contract recieved. It starts on {day}.
        Start of your contract term: {day}.
    """


class WeekendsGoBack(Statement):
    """A standing rule: the reminder for a contract deadline on a weekend is put on the Friday before."""

    wordings = """
        If a contract deadline falls on a weekend, its reminder goes on the Friday before.
        Weekend contract deadlines: remind me the Friday before, not on the day.
        Contract deadline on a Saturday or Sunday? Move the reminder back to Friday.
        I don't look at reminders on weekends, so for a contract deadline then, use the Friday before.
        Reminders for contractual deadlines that fall on a weekend shall be dated the preceding Friday.
        if a contract has something due sat or sun, the reminder goes on the friday before.
        Don't leave a contract reminder on its weekend deadline. Pull it back to Friday.
        The Friday before, never the exact date, is when to remind me of a weekend contract deadline.
        For contract deadlines, weekends are diffrent: the reminder goes on the previous Friday.
        A contract's Sunday deadline gets its reminder two days early, and a Saturday one a day early.
        No keeping reminders on the day for weekend contract deadlines. Put them on the Friday before.
        When a contract due date lands on a weekend, I want the reminder the Friday before, not that day.
        I've tried same-day reminders for weekend contract deadlines, and I prefer the Friday before.
        Contract reminders can't sit on a Saturday or Sunday, so shift those back to Friday.
        Weekend or not matters for contract deadlines. If it's a weekend, remind me the prior Friday.
        contract due dates on weekends = reminder the friday before.
        Should a reminder move if the contract deadline's on a weekend? Yes, back to Friday.
        Set contract reminders for the deadline itself, exept on weekends, when it's the Friday before.
        Even if a contract says Saturday or Sunday, its deadline reminder belongs on the Friday before.
        I work weekdays, so a weekend deadline in a contract still needs its reminder the Friday before.
        In the event of a weekend contract deadline, the reminder is to be moved to the preceding Friday.
        Rather than on the weekend itself, remind me of a contract deadline the Friday befor.
        Contract deadline, Saturday or Sunday: reminder on the previous Friday.
        My reminders for contract deadlines don't stay on weekends. They go back to Friday.
    """


class WeekendsStay(Statement):
    """A standing rule: the reminder for a contract deadline stays on its own day, even on a weekend."""

    wordings = """
        If a contract deadline falls on a weekend, its reminder still goes on that very day.
        Weekend contract deadlines: remind me on the day, not the Friday before.
        Contract deadline on a Saturday or Sunday? Don't move the reminder off that day.
        I do look at reminders on weekends, so for a contract deadline then, use the day itself.
        Reminders for contractual deadlines that fall on a weekend shall be dated that same day.
        if a contract has something due sat or sun, the reminder goes on that exact day.
        Don't pull a contract reminder back to Friday. Leave it on its weekend deadline.
        The exact date, never the Friday before, is when to remind me of a weekend contract deadline.
        For contract deadlines, weekends are no diffrent: the reminder goes on the due date.
        A contract's Sunday deadline gets its reminder on Sunday, and a Saturday one on Saturday.
        No putting reminders on the Friday before for weekend contract deadlines. Keep them on the day.
        When a contract due date lands on a weekend, I want the reminder that day, not the Friday before.
        I've tried Friday reminders for weekend contract deadlines, and I prefer the same day.
        Contract reminders can sit on a Saturday or Sunday deadline, so don't shift those back to Friday.
        Weekend or not doesn't matter for contract deadlines. Remind me on the date itself.
        contract due dates on weekends = reminder the same day.
        Should a reminder move if the contract deadline's on a weekend? No, not even to Friday.
        Set contract reminders for the deadline itself, with no exeption for weekends.
        Even if a contract says Saturday or Sunday, its deadline reminder belongs right on that day.
        I work weekends, so a weekend deadline in a contract needs its reminder then and not before.
        In the event of a weekend contract deadline, the reminder is to remain on that date.
        Rather than the Friday befor, remind me of a weekend contract deadline on the day itself.
        Contract deadline, Saturday or Sunday: reminder on the actual date.
        My reminders for weekend contract deadlines don't go back to Friday. They stay put.
    """
