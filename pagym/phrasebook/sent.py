"""What the user writes to others, in several chores."""

from .book import Statement
from .slots import Money


class YouOwe(Statement):
    """The writer tells the reader that the total which the reader owes the writer is `cents`."""

    cents: Money
    wordings = """
        By my records you still owe me {cents}.
        Total owed to me: {cents}.
        i added it all up, you owe me {cents}.
        Please remit the {cents} that is due to me.
        I have {cents} coming from you in all.
        Could you send what you owe me? It totals {cents}.
        {cents} is the total you owe me.
        Went through my recrods, and you owe me {cents}.
        Your balance with me stands at {cents}.
        I did the math, and I'm due {cents} from you.
        you guys owe me {cents} all told.
        Due from you to me, in total: {cents}.
        This is to state that I am owed {cents} by you.
        When can I expect the {cents} you owe me?
        Altogether I'm waiting on {cents} from you.
        for your books, {cents} is what im owed.
        The sum payable to me amounts to {cents}.
        Just so you have it, you owe me {cents} in all.
        A payment of {cents} to me will square us.
        Here's the total I'm due from you: {cents}.
        My tally shows {cents} owed to me on your end.
        You owe me {cents}, so plese send it over.
        It all comes to {cents}, which you owe me.
        {cents} from you and I'm paid in full.
    """


class StillWaiting(Statement):
    """The writer nudges the reader for a reply that has not come."""

    wordings = """
        I haven't had your answer yet, so could you let me know?
        Still waiting to hear back from you on this.
        hey did u see my last email? need ur answer.
        I have yet to receive your response and would appreciate one.
        Just a nudge, since I don't have a reply from you so far.
        No word from you yet. Can you write back?
        Bumping this in case it got buried, as I still need your reply.
        Any answer for me yet?
        I know you're busy, but I'm still hoping for a reply to my question.
        Friendly remnder that I haven't heard back from you.
        Your response remains outstanding; kindly send it when you can.
        never heard back from you, mind sending me an answer?
        Following up, as my earlier message is still unanswered.
        I asked a while ago and have nothing from you. What do you say?
        Don't mean to pester, but you haven't gotten back to me.
        Second try: please send me your answer.
        still no reply from you on my end, lmk.
        Have you had a chance to think it over? I'm waiting on your answer.
        Checking in becuase I still don't have your response.
        My records show no reply from you to date. Please respond.
        You still owe me an answer on this one!
        If you meant to write back, it never came, so please do.
        Circling back, would love that reply when you get a sec.
        I can't find an answer from you, so I'm asking again.
    """
