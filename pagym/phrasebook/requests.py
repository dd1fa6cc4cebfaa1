"""Requests that point at a backlog."""

from .book import Statement
from .slots import Date


class Backlog(Statement):
    since: Date
    wordings = """
        I've been away since {since}. Deal with the inbox and my reminders the way we usually do.
        Nothing has been touched since {since}, I'm afraid. Can you get my mail and to-dos back under control?
        Back from a trip and swamped. Please work through whatever mail and reminders have piled up since {since}.
        I dropped everything on {since}. Take care of what's come in and what's on my list, as I would.
        The admin has slid since {since}, mail and reminders both. Catch me up, would you?
        Could you clear my backlog? That's the open reminders and everything that has arrived from {since} on.
        I was laid up from {since} until now, so the inbox and the reminders are all yours.
        Time to face the pile. Handle the mail since {since} and anything I've left myself to do.
        Work ate my life starting {since}. Please see to the emails and reminders I've neglected.
        Do the needful with my inbox and reminder list. I last looked on {since}.
        Since {since} I've let mail and reminders go. Bring it all up to date for me.
        Whatever wants doing in the mail from {since} onward, or in my reminders, please do it.
    """
