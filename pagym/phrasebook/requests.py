"""Requests that point at a backlog."""

from .book import Statement
from .slots import Date


class Backlog(Statement):
    """The user asks for all mail from `since` on, and all open reminders, to be dealt with."""

    since: Date
    wordings = """
        I've been away since {since}. Deal with the inbox and my reminders the way we usually do.
        Nothing has been touched since {since}, I'm afraid. Can you get my mail and reminders back under control?
        Backlog: email from {since} on, plus open reminders. All yours.
        havent done email or reminders since {since}, can u handle them.
        I dropped everything on {since}. Take care of the email and my reminder list, as I would.
        Back from a trip and swamped. Please work through the mail since {since} and all my reminders.
        Could you clear my backlog? That's the open reminders and all the mail from {since} on.
        I was laid up from {since} until now, so the inbox and the reminders are all yours.
        Please attend to all email received on or after {since} and to any outstanding reminders.
        Time to face the pile. Handle the mail since {since} and every reminder I've left myself.
        Work ate my life starting {since}. Please see to the emails and reminders I've negelcted.
        Reminders and inbox, untouched since {since}. Do what they call for.
        Since {since} I've let mail and reminders go. Bring it all up to date for me.
        ugh so behind. pls do my reminders + whatever the mail since {since} needs.
        Whatever needs doing in the mail from {since} onward, or in my reminders, please do it.
        {since} is when I stopped keeping up. Would you take on the email and the reminders?
        My reminders and all correspondence from {since} forward await action. Kindly see to both.
        So I meant to stay on top of things, and then didn't, and now there's mail back to {since} plus my reminders. Help me get it done?
        Two things to clear: my open reminders, and email starting {since}.
        I can't look at that inbox. Handle everything in it from {since} on, and my reminders too.
        Can you get me caught up? I haven't delt with mail or reminders since {since}.
        It would be a huge relief to find my reminders done and the mail since {since} handled.
        Offline since {since}. Work the inbox and the reminders, please.
        How bad are my email and reminders? I quit on them {since}, so do whatever they need.
        You are to act on my pending reminders and on mail dated {since} or later.
        Things got away from me. Take over the reminders, and the email going back to {since}.
        been out since {since}, need the inbox and reminders taken care of thx.
        There's mail from {since} on that nobody has acted on, and reminders too. That's your job.
        Dig me out, would you? Mail has been stacking up since {since}, and so have my reminders.
        Please go thru my reminders and my email from {since} on and do whatevr needs doing.
        My reminders won't do themselves, and neither will the mail since {since}. Over to you.
        Catch-up day. Start the email at {since}, and get the open reminders done as well.
        I would be grateful if you would resolve my open reminders along with the mail that has come since {since}.
        Sorry to dump this on you, but my inbox and reminders have sat since {since} and need handeling.
        Email since {since}, all reminders: take care of it.
        I had a rough stretch beginning {since} and let the mail and reminders slide. Pick them up for me.
        Any chance you could knock out my reminders and deal with the email from {since} on?
        On {since} I tuned out. Now the inbox and the reminder list both need someone to work through them.
        ok im back. mail from {since} on needs dealing with, same for reminders.
        Stand in for me on the mail that's arrived since {since} and on each reminder that's still open.
        Requested: completion of open reminders and handling of all email from {since} onward.
        I keep putting off my reminders, and the email has been waiting since {since}. Do both for me, please.
        Get me to where nothing in my reminders, or in my mail since {since}, is still waiting on me.
        Who has time for email? Not me, since {since}. Handle it, and the reminders while you're there.
        Im buried. Everthing in the inbox from {since} on needs taking care of, and my reminders.
        As of {since} I fell behind on mail and reminders. Please clear the backlog.
        Good news, I got some rest. Bad news, mail and reminders have piled up since {since}. Can you tackle them?
        Do my reminders and act on the email, {since} and later.
    """
