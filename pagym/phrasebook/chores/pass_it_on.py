from ..book import Statement
from ..slots import Code, Date, Name, Thing


def handover_of(role: str) -> tuple[str, ...]:
    return f"the {role} handover", f"the new {role}'s first day"


class TellTheHolder(Statement):
    """The user wants their membership `number` emailed to whoever is `role` of `party` at the time of sending."""

    party: Name
    role: Thing
    number: Code
    wordings = """
        Please email my membership number, {number}, to whoever is currently {role} of {party}.
        The current {role} of {party} needs my membership number. Email them {number}.
        To email: membership number {number}. Recipient: the sitting {role} of {party}.
        can u email my member number {number} to whoever the {party} {role} is now?
        My membership number, {number}, is to be emailed to the incumbent {role} of {party}.
        Who's the {party} {role} these days? Email that person my member number, {number}.
        {party} wants my membership number, so email {number} to its present {role}.
        I'm member {number} at {party}. Get that number to the current {role} by email.
        Whoever is {role} at {party} when you write should get an emial with my member number, {number}.
        Would you send the {role} now serving at {party} an email with my member number, {number}?
        {number} is my membership number, and the current {party} {role} needs it by email.
        email the current {role} of {party} my membership no, its {number}.
        Kindly furnish membership number {number} by email to the {role} of {party} now in office.
        I owe the {party} {role} my member number, {number}. Email whoever has that job now.
        Drop the present {role} of {party} an email saying my membership number is {number}.
        For their records, email member number {number} to the person serving as {party} {role}.
        Could my membeship number, {number}, be emailed to whoever's now {role} at {party}?
        One email to the {party} {role} in office when it's sent, giving my member number, {number}.
        Let the current {role} over at {party} know by email that my member number is {number}.
        {party}, current {role}: email them {number}, my membership number.
        I'd like whoever holds the post of {role} at {party} emailed my member number, {number}.
        My member number is needed by the curent {role} of {party}, so email them {number}.
        Find the sitting {party} {role} and email over my membership number, {number}.
        The person to email my member number, {number}, is the present {role} of {party}.
    """


class TakesOver(Statement):
    """A club announces that `person` holds the office of `role` from `day` on."""

    person: Name
    role: Thing
    day: Date
    wordings = """
        {person} takes over as {role} on {day}.
        New {role}: {person}, effective {day}.
        As of {day}, our {role} is {person}.
        Please welcome {person}, {role} starting {day}!
        The post of {role} passes to {person} on {day}.
        {day} is day one for {person} as {role}.
        Effective {day}, {person} shall serve as {role}.
        Who's {role} beginning {day}? It'll be {person}.
        {person} steps in as {role} on {day}, hurray!
        The {role} handover to {person} is on {day}.
        We've elected {person} {role}, starting {day}.
        Our next {role}, {person}, starts {day}.
        From {day} on, {person} is the club's {role}.
        fyi {person} becomes {role} on {day}.
        Begining {day}, the {role} will be {person}.
        The votes are in. {person} is {role} as of {day}.
        On {day}, {person} assumes the office of {role}.
        Change of {role} on {day}, with {person} coming in.
        {person} has agred to be {role} from {day} on.
        A term as {role} opens for {person} on {day}.
        We get a new {role} on {day}: {person}.
        Congrats to {person}, our {role} as of {day}.
        Incoming {role} {person} takes ofice {day}.
        The board named {person} {role}, effective {day}.
    """


class MyNumber(Statement):
    """The writer gives their membership `number`."""

    number: Code
    wordings = """
        My membership number is {number}.
        Membership no. for me: {number}.
        {number} is my member number.
        Here's my member number, {number}.
        For your records, I'm member {number}.
        my member number's {number}.
        Please note my membership number, {number}.
        Need my member number? It's {number}.
        I'm on the rolls as member {number}.
        My membeship is under {number}.
        You'll find my membership under {number}.
        Sending my member number: {number}.
        I hold membership number {number}.
        fyi im member {number}.
        My member card reads {number}.
        Kindly record me as member {number}.
        Member {number} here, checking in.
        {number} is the number on my membership.
        Passing allong my member number, {number}.
        The club has me as member {number}.
        This is member number {number} writing.
        Look me up by member number {number}.
        I go by membership numbr {number}.
        One member number, mine: {number}.
    """
