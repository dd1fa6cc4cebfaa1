"""Words that decide nothing, by whose voice they are in."""

from .book import Statement


class FirmOpener(Statement):
    wordings = """
        I hope the week is treating you well.
        Thanks again for choosing us.
        A quick note from the office.
        Sorry to add to your inbox.
        We tried your phone earlier and missed you.
        It has been a busy month here.
        I'm catching up on paperwork today.
        Thank you for your patience with us.
        This won't take long to read.
        Just a few lines while I have your file open.
        Our front desk asked me to write.
        Greetings from all of us.
    """


class FirmCloser(Statement):
    wordings = """
        Call us if anything is unclear.
        We close early on Fridays, by the way.
        Parking behind the building is free again.
        We appreciate your business.
        Our phone menu has changed, so listen for the new options.
        Do keep this for your records.
        There's a new face at reception, so say hello.
        Our website will be down for an hour on Sunday night.
        Enjoy the rest of your day.
        Thanks for recommending us to your neighbours.
        We've gone paperless, as you may have noticed.
        The road outside is finally open again.
    """


class FriendOpener(Statement):
    wordings = """
        Hope you're all well.
        Sorry, I've been slow this week.
        Typing this on the bus.
        It was good to hear your voice the other day.
        What a week it's been.
        Before I forget again.
        Quick one from me.
        Finally sitting down with a coffee.
        I've been meaning to write.
        Between meetings, so I'll be brief.
        How is it this late in the month already?
        Greetings from a very rainy desk.
    """


class FriendCloser(Statement):
    wordings = """
        Talk soon.
        Say hi to everyone.
        No rush on my account.
        The dog says hello.
        Must dash.
        I still have your umbrella.
        Thanks a million.
        Hope the weather holds.
        Take care of yourself.
        More when I see you.
        Off to make dinner.
        That's all my news.
    """
