from ..book import Statement
from ..slots import Date, Figure, Name, Thing

POLICY = ("the policy number", "the policy's reference", "the number on the policy")


class AnswerThem(Statement):
    party: Name
    wordings = """
        {party} asked me something by email. Look it up and answer.
        Reply to {party} with what they want to know.
        Find the answer to the question from {party} and send it.
        I owe {party} an answer. Can you dig it out and write back?
        Get back to {party}, please; it's all in my records.
        {party} is waiting on a fact from me, so send it over.
    """


class AsksWhatWasSpent(Statement):
    firm: Name
    since: Date
    wordings = """
        How much have you paid {firm} since {since}, net of refunds?
        I need your total with {firm} from {since} on, after anything they gave back.
        Could you add up what went to {firm} starting {since}, less refunds?
        What's the net figure for {firm}, counting from {since}?
        Tell me what {firm} has cost you since {since}, once returns are taken off.
        From {since} to now, payments minus refunds, where do you stand with {firm}?
    """


class AsksForTheLastVisit(Statement):
    firm: Name
    wordings = """
        When did {firm} last actually come out?
        I need the date of the most recent visit that {firm} really made.
        Could you tell me the day {firm} was last there?
        What date did {firm} last do the work?
        Tell me when the latest completed {firm} visit was.
        On which day did you last have {firm} round?
    """


class AsksForThePolicy(Statement):
    firm: Name
    cover: Thing
    wordings = """
        What's the number of your {cover} policy with {firm}?
        I need the {firm} policy number for the {cover} cover.
        Could you send me the number that {firm} gave your {cover} policy?
        Which policy number do you have at {firm} for {cover}?
        Tell me the reference of the {cover} policy from {firm}.
        For the form I'm missing your {firm} number, the {cover} one.
    """


class Insured(Statement):
    cover: Thing
    number: Figure
    wordings = """
        Your {cover} policy is in force under number {number}.
        We've issued {number} for your {cover} cover.
        Quote {number} whenever you call about the {cover} policy.
        The {cover} policy has been set up as {number}.
        From now on your {cover} cover goes by {number}.
        Keep {number} handy, as it identifies the {cover} policy.
    """


class TheAnswer(Statement):
    value: Figure
    wordings = """
        The answer is {value}.
        I looked it up, and it's {value}.
        My records say {value}.
        That would be {value}.
        Here you are: {value}.
        It comes out as {value}.
    """
