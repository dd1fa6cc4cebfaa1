from ..book import Statement
from ..slots import Date, Figure, Name, Thing

POLICY = ("the policy number", "the policy's reference", "the number on the policy")


class AnswerThem(Statement):
    """The user wants the answer to a question from `party` looked up and emailed back."""

    party: Name
    wordings = """
        Reply to {party} with what they want to know.
        Question from {party}, needs answering.
        The question from {party} is yours to research and answer.
        I owe {party} an answer. Dig it out and write back?
        Let's not keep {party} waiting for that answer.
        {party} wrote with a question and still needs my reply.
        can u answer what {party} asked me.
        Did you see the question from {party}? Answer it for me.
        Mind replying to {party}? They had a question.
        There's a question from {party} that I'd like you to answer.
        {party} is waiting on a fact from me, so send it over.
        {party} asked me something and I blanked. Tell them?
        To do: find what {party} asked for, and reply.
        {party} emailed me a question. Look it up and answer.
        Ugh, I never answered {party}, so could you?
        Unanswered question from {party}; please reply.
        A response to the inquiry from {party} is needed.
        Email back the informaton {party} asked about.
        Would you field the question that {party} sent?
        write back to {party} with the detail they need.
        What did {party} want to know? Email it to them.
        Kindly supply {party} with the information requested.
        Pls get {party} an anwser to their question.
        i never told {party} what they asked, pls do.
    """


class AsksWhatWasSpent(Statement):
    """An adviser asks for the user's total paid to `firm` from the day `since` on, less refunds."""

    firm: Name
    since: Date
    wordings = """
        It would help to know what you paid {firm} from {since} on, less refunds.
        Send me the totl you paid {firm} from {since} on, with refunds subtracted.
        Take your payments to {firm} from {since} on and subtract refunds. What's left?
        What have you spent at {firm} from {since} on? Take off any refunds.
        Can you tell me what you've paid {firm}, less refunds, begining {since}?
        Counting from {since}, what has {firm} cost you once refunds come off?
        We require the sum paid to {firm} on or after {since}, net of any refund.
        Could you add up what went to {firm} starting {since}, less refunds?
        Beginning {since}, what did {firm} get from you, minus refunds?
        Net of refunds, {since} through today, paid to {firm}: how much?
        Remind me, how much went to {firm} from {since} on, net of refunds?
        Please state your payments to {firm} from {since} to date, net of refunds.
        Your total with {firm} since {since}, after money back?
        After refunds, how much are you out to {firm} from {since} on?
        Kindly advize the amount, after refunds, spent at {firm} from {since} forward.
        I still need your spending at {firm} from {since} on, less refunds.
        I need your total with {firm} from {since} on, after anything they gave back.
        How much have you paid {firm} since {since}, net of refunds?
        Spending at {firm} less refunds, starting {since}, please.
        Payments minus refunds, {since} to now: what's the figure for {firm}?
        Need: total paid to {firm}, {since} onward, minus refunds.
        Start at {since}. What have you paid {firm} in all, less what they refunded?
        from {since} on, what did you spend at {firm} after refunds?
        whats your net spend with {firm} starting {since}, refunds taken out?
    """


class AsksForTheLastVisit(Statement):
    """An adviser asks for the date of the most recent visit that `firm` actually made."""

    firm: Name
    wordings = """
        Please advise the date on which {firm} last made a visit.
        I'd love to know what day {firm} was there last.
        Do you know the date {firm} was last at your place?
        When did {firm} last actually come out?
        My file lacks the date that {firm} last visited. Have it?
        what day did {firm} last show up?
        Date of the last completed {firm} visit, please.
        Could you tell me the day {firm} was last there?
        when was {firm} last out, exact date?
        You've had {firm} out before. What date was the last time?
        What date did {firm} last come do the wrok?
        Tell me when the latest completed {firm} visit was.
        I need the date of the most recent visit that {firm} made.
        Remind me what day {firm} last came?
        need the date {firm} last came out.
        The most recent visit from {firm} took place when?
        Last time {firm} came by: what date?
        Most recent {firm} visit that happened: which day?
        {firm} last paid you a visit on what date?
        I'm trying to pin down the day {firm} was last on site.
        On what day did you last have {firm} over?
        Kindly confirm the date {firm} last serviced the property.
        We require the date of the latest visit made by {firm}.
        Can you send the date {firm} last came to the hosue?
    """


class AsksForThePolicy(Statement):
    """An adviser asks for the number of the user's `cover` insurance policy with `firm`."""

    firm: Name
    cover: Thing
    wordings = """
        For your {cover} insurence with {firm}, I need the policy number.
        i need the {cover} policy number that {firm} gave you.
        can you shoot me your {firm} {cover} policy number.
        Which policy number do you have at {firm} for {cover}?
        Tell me the number on the {cover} policy from {firm}.
        Kindly provide the policy number for your {firm} {cover} coverage.
        whats your {cover} policy number at {firm}?
        Plese send the {firm} policy number for your {cover} coverage.
        Policy number for {cover}, the one with {firm}?
        I can't find your {cover} policy number from {firm}. Do you have it?
        Please advise which number {firm} assigned to the {cover} policy.
        What's the number of your {cover} policy with {firm}?
        Mind pasing along your {cover} policy number with {firm}?
        Do you have the {firm} policy number for {cover} handy?
        I'm stuck without the policy number for your {cover} plan at {firm}.
        We require the number of the {cover} policy issued by {firm}.
        The form wants your policy number at {firm}, the {cover} one.
        One blank left: {cover} policy number, {firm}.
        You have {cover} insurance with {firm}. Under what policy number?
        Need your {firm} policy number, {cover}.
        Over at {firm}, what number is your {cover} policy under?
        Could you send me the number that {firm} gave your {cover} policy?
        Just your {firm} policy number for {cover}, please.
        {firm} insures you for {cover}, so what's that policy's number?
    """


class Insured(Statement):
    """An insurer says that the user's `cover` policy has the policy number `number`."""

    cover: Thing
    number: Figure
    wordings = """
        Your {cover} insurence has policy number {number}.
        Your {cover} policy is in force under number {number}.
        Our records list the {cover} policy as {number}.
        We've issued policy {number} for your {cover} coverage.
        Any {cover} claim should cite your policy number, {number}.
        Need your {cover} policy number? It's {number}.
        For {cover}, your policy number is {number}.
        The {cover} policy goes by {number}.
        Quote {number} whenever you call about the {cover} policy.
        Type of coverage: {cover}. Policy number: {number}.
        Glad to have you with us on {cover} policy {number}.
        Keep {number} handy, as it identifies the {cover} policy.
        Under policy {number}, you hold {cover} coverage with us.
        This certifies {cover} coverage under policy {number}.
        Please be advised that your {cover} policy is numbered {number}.
        {number} is the number assigned to your {cover} policy.
        You're insured! The {cover} policy number is {number}.
        Your {cover} policy is all set. Its number is {number}.
        Look for {number} on your {cover} policy; that's its number.
        We have you on {number} for the {cover} policy.
        Policy {number} is the one for your {cover} covrage.
        Policy number, {cover}: {number}.
        Policy {number} ({cover}) is active.
        we set up your {cover} policy as {number}.
    """


class TheAnswer(Statement):
    """The user replies to someone's question, giving `value` as the answer."""

    value: Figure
    wordings = """
        I checked, and got {value}.
        Per your inquiry: {value}.
        As requested: {value}.
        I looked it up, and it's {value}.
        It comes out as {value}.
        Turns out it's {value}.
        My records say {value}.
        Answer: {value}.
        What I have is {value}.
        You asked, so here: {value}.
        {value} is your answer.
        My files show {value}.
        found it, {value}.
        The answer is {value}.
        Digging turned up {value}.
        Your question? It's {value}.
        {value} is what you're after.
        The anwser to that is {value}.
        Here you are: {value}.
        To answer you, {value}.
        Per my recrods, {value}.
        Easy enough: {value}.
        looked it up, {value}.
        That would be {value}.
    """
