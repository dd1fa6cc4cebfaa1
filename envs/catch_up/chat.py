"""The words around a statement, which decide nothing. Each line may choose among words, so few mails share one."""

import re
from random import Random

from .cast import Party

_CHOICE = re.compile(r"\[([^\]]*)\]")
_GREETINGS = ("Hi {},", "Hello {},", "Dear {},", "{},", "Hey {},")
_FIRM_OPENERS = """
    I hope [the week|the month|the season|life] is treating you well.
    Thanks [again |so much |]for [choosing us|your business|bearing with us|staying with us].
    A [quick|short|brief] [note|message|word] from [the office|the front desk|our team|accounts].
    Sorry to [add to your inbox|bother you|write so late|interrupt your day].
    We tried [your phone|calling|your mobile] [earlier|this morning|yesterday] and [missed you|got voicemail].
    It has been a [busy|hectic|quiet|strange] [month|week|few days] here.
    I'm [catching up on|clearing|working through] [paperwork|the post|my messages|old files] today.
    I'm covering for a colleague [this week|today|until Monday|over the holidays].
    Just a [few lines|word|line] while I have your [file|account|details] open.
    Our [front desk|manager|owner|scheduler] asked me to [write|get in touch|drop you a line].
    It was [good|nice|a pleasure] to [see you|meet you|speak with you] [last time|in the spring|the other day].
    Apologies for the [slow reply|delay|radio silence|plain formatting].
"""
_FIRM_CLOSERS = """
    [Call|Email|Ring|Text] us if anything is [unclear|amiss|confusing].
    We [close early|open late|are shut] on [Mondays|Tuesdays|Wednesdays|Thursdays|Fridays], by the way.
    Parking [behind the building|out front|across the street] is [free again|tight this month|being repaved].
    We [appreciate|value|are grateful for] your [business|custom|patience|loyalty].
    Our [phone menu|website|logo|waiting area] has [changed|had a makeover|been redone].
    [Do|Please] [keep|save|hold on to] this for your [records|files].
    There's a new [face|trainee|dog] at [reception|the counter|the desk], so say hello.
    Our [website|phone line|portal] will be down [briefly|for an hour|overnight] on [Saturday|Sunday].
    [Enjoy your|Have a good] [weekend|afternoon|evening|week].
    Thanks for [recommending us|the kind review|the referral|spreading the word].
    We're [hiring|repainting|turning ten|moving upstairs] this [year|season|month].
    The [road|sidewalk|elevator|side door] is [finally open|still closed|nearly fixed].
"""
_FRIEND_OPENERS = """
    Hope you're [all well|keeping well|surviving|enjoying the break].
    Sorry, I've been [slow|swamped|offline|under the weather] [this week|lately|for days].
    Typing this [on the bus|in a queue|on the train|from the car park|over lunch].
    It was good to [hear your voice|bump into you|see your photos] [the other day|last month|recently].
    What a [week|month|day|morning] it's been.
    Before I forget [again|entirely|for the third time].
    [Quick|Short|Small] one from me.
    Finally sitting down with [a coffee|some tea|a sandwich|five spare minutes].
    I've been meaning to [write|call|say this] [all week|for ages|since Monday].
    Between [meetings|trains|errands|calls], so I'll be brief.
    How is it this late in the [month|year|week] already?
    Greetings from a very [rainy|noisy|sunny|untidy] [desk|kitchen|office|platform].
"""
_FRIEND_CLOSERS = """
    [Talk|Speak|See you] [soon|later|before long].
    Say [hi|hello] to [everyone|the family|them all].
    The [dog|cat|baby|whole office] says hello.
    Must [dash|run|go|get on].
    I still have your [umbrella|book|ladder|casserole dish|scarf|charger].
    Thanks [a million|as ever|in advance|so much].
    Hope the [weather holds|trip was good|week is kind|move went well].
    [Take care of|Look after|Go easy on] yourself.
    More when I [see you|can|get home|come up for air].
    Off to [make dinner|the gym|fetch the kids|a meeting|bed].
    That's all [my news|for now|from here].
    [Best|Cheers|Warmly|All the best].
"""
_CHAT = {
    is_firm: [[line.strip() for line in lines.strip().splitlines()] for lines in both]
    for is_firm, both in ((True, (_FIRM_OPENERS, _FIRM_CLOSERS)), (False, (_FRIEND_OPENERS, _FRIEND_CLOSERS)))
}


def letter(rng: Random, sender: Party, to: Party, words: str, is_chatty: bool) -> str:
    """The words with a greeting and a name under them, and at times with small talk."""
    before, after = (
        _CHOICE.sub(lambda choice: rng.choice(choice[1].split("|")), rng.choice(lines))
        if is_chatty and rng.random() < 0.4
        else ""
        for lines in _CHAT[sender.is_firm]
    )
    return (
        f"{rng.choice(_GREETINGS).format(to.signs)}\n{' '.join(filter(None, (before, words, after)))}\n{sender.signs}"
    )
