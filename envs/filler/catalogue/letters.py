"""Mail between people."""

from ..kinds import MailKind

_FRIEND, _COLLEAGUE, _RELATIVE, _SPOUSE = (
    "{friend.mailbox}",
    "{colleague.mailbox}",
    "{relative.mailbox}",
    "{spouse.mailbox}",
)

LETTERS = (
    MailKind(
        "cooking",
        3,
        _FRIEND,
        "[That {dish} recipe|{Dish}, as promised]",
        """
[Here it is at last|Found it in the back of a drawer|Typed this up for you]: the {dish}.
? 1-3 I never measure, so the amounts are a guess. / Do not skip the resting time. / It looks wrong halfway through and
    then comes together. / My mother would deny that this is her version.
--
? 1-2 Thank you! / I have been thinking about it since your party. / I will report back, with photos if it goes well.
""",
        "recipe",
    ),
    MailKind(
        "hobbies",
        3,
        _FRIEND,
        "[{trail}?|Walk on {soon.weekend}|Fresh air]",
        """
Any interest in {trail} on {soon.weekend}?
? 1-3 The forecast says {weather}. / I need to get away from my screen. / {friend2} says the path has dried out. / We
    could be back by lunch.
--
[I can't that day, sadly. Another time?|Tempting, but the house needs me. Send pictures.|Not this time, my knee is
    sulking.]
--
[No problem, it will still be there.|Next month then. I am holding you to it.]
""",
        "trail",
    ),
    MailKind(
        "reading",
        2,
        _FRIEND,
        "Book club: {book}",
        """
Questions for {book} are attached.
? 1-3 No shame if you have not finished. / {friend2} has a spare copy. / I have strong feelings about chapter {4-19}. /
    Park on {street}, ours is dug up.
--
I am {40-200} pages in. So far: {verdict}.
""",
        "club",
    ),
    MailKind(
        "social",
        2,
        ">" + _FRIEND,
        "[Borrow your {thing}?|A small favor|Do you still have a {thing}?]",
        """
Could I borrow your {thing} for a few days?
? 1-2 I want to try one before getting my own. / I promise to return it faster than last time. / No rush at all.
--
[Of course|Sure|Take it, please]. It is in the {room}, [behind everything else|under a year of dust]. Knock any evening.
--
[You are a star.|Great, I will bring back your dish at the same time.]
""",
    ),
    MailKind(
        "social",
        2,
        _FRIEND,
        "[Have you seen {film}?|{film}]",
        """
Just watched {film}. My review: {verdict}.
? 1-2 Do not read anything about it first. / The music alone is worth it. / I need someone to argue with about the last
    scene.
--
[On the list it goes.|Saw it, and I think you are being generous.|Not yet!] Have you tried {film2}? {Verdict2}.
""",
    ),
    MailKind(
        "social",
        2,
        ">" + _FRIEND,
        "[Thank you|What a night|About last night]",
        """
Thanks for having us over.
? 2-3 The {dish} was wonderful. / I still say the {game} result should be reviewed. / I think I left my scarf in your
    {room}. / It was good to see {friend2} looking so well. / Our place next time.
--
[It was lovely to have you.|Any time. We are still eating leftovers.|Come again soon, and bring {pet}.]
""",
    ),
    MailKind(
        "social",
        1,
        _FRIEND,
        "[Potluck list|Who is bringing what]",
        """
Here is the sign-up so far.
? 1-3 We have plenty of food and no plates. / Shout if I have you down wrong. / Folding chairs would be welcome. / If it
    rains we squeeze into the {room}.
""",
        "party",
    ),
    MailKind(
        "social",
        1,
        _FRIEND,
        "[Some news|Guess what|Big week]",
        """
I wanted you to hear it from me: [I got the job|we are getting a puppy|I finally passed the exam|I signed up for the
    half marathon].
? 1-2 It has not sunk in yet. / I am equal parts thrilled and terrified. / Thanks for listening to me dither all those
    months.
--
[That is wonderful!|I knew it!|Best thing I have heard all week.] I want the whole story when I see you.
""",
    ),
    MailKind(
        "pets",
        1,
        ">" + _FRIEND,
        "[Notes on {pet}|{pet}, the manual]",
        """
Thanks for offering to be our backup with {pet}. I wrote the routine down.
? 1-2 It is longer than it needs to be. / The spare key sticks, so lift as you turn. / Help yourself to anything in the
    fridge.
--
[Read and understood. We will get along fine.|I intend to ignore the part about treats.]
""",
        "sitter",
    ),
    MailKind(
        "home",
        2,
        ">" + _FRIEND,
        "[{Color} or {color2}?|Opinions wanted: {room}]",
        """
We are down to two colors for the {room}. The plan is attached.
? 1-2 I have stared at the samples too long. / Be honest. / It gets very little daylight.
--
{Color}, no contest. [The other will look like a waiting room.|Paint a big patch and see it at night first.]
--
[That is what I hoped you would say.|Hm. Now I like the other one.]
""",
        "paint",
    ),
    MailKind(
        "hobbies",
        2,
        _FRIEND,
        "[Spare {plant}|A glut of {plant}]",
        """
I have grown far more {plant} than anyone needs. Want some?
? 1-2 There are {plant2} too. / I can leave a tray on the porch. / They like more water than you would think.
--
Yes please. I can trade you some {plant3}[, if the slugs leave any|].
""",
    ),
    MailKind(
        "travel",
        2,
        _FRIEND,
        "[{getaway} tips|If you go to {getaway}]",
        """
You asked about {getaway}. We loved {sight}, and would skip {sight2}.
? 1-3 Go midweek if you can. / Everything shuts by eight. / Take a {gear}, whatever the forecast says. / The back road
    is slower and much prettier.
--
Saving this. No dates yet, but [it is top of the list|one of these days].
""",
    ),
    MailKind(
        "selling",
        1,
        _FRIEND,
        "[Want a {thing}?|Clearing out]",
        """
We are emptying the {room}, and the {thing} needs a home. Yours if you want it.
? 1-2 It is heavier than it looks. / Otherwise it goes to the curb. / There is a {thing2} as well.
--
[Kind of you, but we have no room.|I measured, and sadly no.] Try {friend2}?
""",
    ),
    MailKind(
        "family",
        4,
        _RELATIVE,
        "[News from here|Hello from us|Just checking in|Nothing urgent]",
        """
How is everyone? The headline here is that {news}.
? 2-3 In other news, {news2}. / It has been {weather} all week. / I finished {book}: {verdict}. / How is {pet}? / Call
    when you have a quiet moment.
--
? 2-3 Good to hear from you. / All well here, only busy. / {pet} is as spoiled as ever. / We are finally doing something
    about the {room}. / I will ring at the weekend.
""",
    ),
    MailKind(
        "family",
        1,
        ">" + _RELATIVE,
        "[Family stories|What I wrote down]",
        """
I typed up our conversation. Would you check the names?
? 1-2 I could not read my own notes in places. / I left out the part you told me to leave out. / I would love to do
    another round.
--
Mostly right. [It was the other cousin, though.|The flood was a year later, I think.] I will look for the album.
""",
        "history",
    ),
    MailKind(
        "tech",
        2,
        _RELATIVE,
        "[The {device} again|Help with my {device}]",
        """
The {device} has stopped working, and I did not touch anything.
? 1-2 There is a small blinking light. / It says something about an update. / It was fine yesterday.
--
Unplug it, count to thirty and plug it back in. [If that fails, send me a photo of it.|Do not press anything that says
    reset.]
--
[That did it. You are a genius.|Working now. The cable was out.]
""",
    ),
    MailKind(
        "family",
        1,
        _RELATIVE,
        "[Found this|From the shoebox]",
        """
I found an old picture from {getaway}, with you scowling by {sight}.
? 1-2 You must have been about {6-12}. / The haircut was not my doing. / I will get a copy made.
--
[I remember that day. I had dropped my ice cream.|Please never show that to anyone.]
""",
    ),
    MailKind(
        "home",
        3,
        _SPOUSE,
        "[This weekend|House list|Before I forget]",
        """
Things I keep meaning to mention:
- 3-4 {@chore}
--
I will take the first if you take the rest. [Fair?|The {appliance} is making that noise again, too.]
--
[Nice try.|Deal, but I choose the music.]
""",
    ),
    MailKind(
        "groceries",
        2,
        _SPOUSE,
        "[If you pass {grocer.short}|Shopping]",
        """
If you are near {grocer} on the way home:
- 3-6 {@food}
--
[Got it all.|They were out of {food}. Got the rest.|On my way.]
""",
    ),
    MailKind(
        "work",
        3,
        _COLLEAGUE,
        "{project} [brief for comment|proposal, first pass]",
        """
Here is a first pass at the {project} write-up.
? 1-3 The part on {area} is the weakest. / Rough comments are fine. / I kept it to one page on purpose. / {colleague2}
    has seen an earlier version.
--
Reads well. I would say up front that {risk}.
--
[Good point, added.|Fair. I will rework the opening.]
""",
        "brief",
    ),
    MailKind(
        "meetings",
        3,
        ">" + _COLLEAGUE,
        "Notes from [today's {project} sync|{project}]",
        """
My notes are attached.
? 1-2 Correct anything that I got wrong. / The actions are at the bottom. / We never got to {area2}.
--
[Matches what I remember.|Thanks, I had to drop off early.]
""",
        "sync",
    ),
    MailKind(
        "work",
        3,
        _COLLEAGUE,
        "[Quick question on {area}|{project}: who knows {area}?]",
        """
Do you know who last worked on {area}? It looks as if {risk}.
--
{colleague2} did, during {project2}. [There is a page about it somewhere.|It was meant to be temporary.]
--
[Found it, thanks.|That explains a lot.]
""",
    ),
    MailKind(
        "work",
        3,
        ">" + _COLLEAGUE,
        "{project} [status|this week|progress]",
        """
A short update on {project}: {win}. Less happily, {risk}. Next up:
- 2-4 {@task}
""",
        "tracker",
    ),
    MailKind(
        "work",
        1,
        _COLLEAGUE,
        "[Survey results are in|{project} pilot feedback]",
        """
The raw responses are attached.
? 2-3 The sample is small, so go gently. / People have a lot to say about {area}. / I took the names out. / Nobody
    mentioned the thing we argued about for a week.
--
[Interesting, and kinder than I feared.|Thanks. I will read them this afternoon.]
""",
        "survey",
    ),
    MailKind(
        "work",
        1,
        _COLLEAGUE,
        "[Thanks for the help|Nice work on {project}]",
        """
I wanted to say thanks for your help with {area}. Since then, {win}.
--
[That made my day.|Glad to hear it.] {colleague2} did the hard part.
""",
    ),
    MailKind(
        "work",
        1,
        _COLLEAGUE,
        "[Card for {first}|{first}'s last day]",
        """
{first} {last} is moving on after {3-11} years, and a card is going around.
? 1-2 It is in the blue folder on my desk. / Keep it quiet for now. / There will be cake in the kitchen. / Good stories
    are welcome.
""",
    ),
)
