"""What the calendar says of an appointment or a birthday, and what the user answers when warned of a snag."""

from pagym.phrasebook.book import Statement
from pagym.phrasebook.slots import Name

from .slots import ERRAND_BOOK, Change, Topic


class Mine(Statement, book=ERRAND_BOOK):
    """The user has to attend this appointment in the shared calendar, with `who` or in their place."""

    who: Name
    wordings = """
        {who} can't take this slot, so I am going.
        This one is for {who}, who needs me there.
        {who} won't go alone, so I'm coming along.
        Attending: me, not {who}.
        Was going to be {who}, but now it's me.
        Do I need to be there? Yes, {who} can't cover it.
        {who} isnt going, i am.
        My attendance is required, as {who} is unavailable.
        I'm taking this one over from {who}.
        {who} asked me to come, and I said yes.
        I can't skip this and leave it to {who}.
        Swapped with {who}, so I'm on for this.
        Not just {who} this time. I have to be there too.
        {who} doesn't have this covered, so I can't stay away.
        I'm going insted of {who}.
        Booked under {who}, but I'm the one who shows up.
        {who} can't manage without me for this.
        me n {who} both going.
        Sorry, self, no getting out of it: {who} needs company.
        Count me in and {who} out.
        I'll handle this so that {who} doesn't have to.
        {who} is expected, and so am I.
        It turns out {who} does need me at this after all.
        This takes up my time, not only {who}'s, unfortunatly.
    """


class NotMine(Statement, book=ERRAND_BOOK):
    """This appointment in the shared calendar is for `who` alone, and the user will not attend."""

    who: Name
    wordings = """
        I can't take this slot, so {who} is going.
        This one is for {who}, who doesn't need me there.
        {who} will go alone, so I'm not coming along.
        Attending: {who}, not me.
        Was going to be me, but now it's {who}.
        Do I need to be there? No, {who} can cover it.
        im not going, {who} is.
        My attendance is not required, as {who} is available.
        {who} is taking this one over from me.
        {who} asked me not to come, and I said fine.
        I can skip this and leave it to {who}.
        Swapped with {who}, so I'm off for this.
        Just {who} this time. I don't have to be there.
        {who} has this covered, so I can stay away.
        {who} is going insted of me.
        Booked under me, but {who} is the one who shows up.
        {who} can manage without me for this.
        only {who} going, not me.
        Lucky me, I got out of it: {who} needs no company.
        Count {who} in and me out.
        {who} will handle this so that I don't have to.
        {who} is expected, and I am not.
        It turns out {who} doesn't need me at this after all.
        This takes up only {who}'s time, not mine, fortunatly.
    """


class ForABirthday(Statement, book=ERRAND_BOOK):
    """The `topic` is the present that the user will give on the day of this birthday entry."""

    topic: Topic
    wordings = """
        Hand over the {topic} in person today.
        The {topic} is the present, to be given on the day.
        Bring the {topic} along, wrapped.
        Gift: the {topic}. Give it today.
        I need the {topic} in hand by this day, to give it.
        Got the {topic}? Today's the day to give it.
        dont forget to bring the {topic} today.
        The {topic} is to be presented on this date.
        I promised the {topic} for the birthday itself.
        This is when the {topic} gets unwrapped.
        Take the {topic} over today, with a card.
        No belated gifts this year, so the {topic} goes over today.
        Giving the {topic} on the big day.
        Can't show up today without the {topic}.
        Rember to give the {topic} today.
        The plan is cake, then the {topic} as my present.
        My present on the day will be the {topic}.
        the {topic} is the bday gift, give it today.
        Surprise them with the {topic} today!
        What am I bringing? The {topic}, in a gift bag.
        Drop by on this date with the {topic} and a bow.
        The {topic} has to be here by today, since it's the gift.
        Wrap the {topic} and deliver it myself on the day.
        Todays present is the {topic}, handed over by me.
    """


class GoOn(Statement, book=ERRAND_BOOK):
    """Warned of the cost, the user wants the errand done as first asked anyway."""

    wordings = """
        Thanks for the warning. Go ahead anyway.
        Annoying, but go ahead and pay it.
        Good catch. Don't leave it, though. I'll pay that.
        I had no idea. Still, please do it.
        Is it really that much? Fine, do it all the same.
        Don't stop on that account. Carry on as planned.
        ugh ok, pay it.
        Noted. Please proceed at that cost.
        I don't want to deal with it myself, so finish it at that price.
        More than I hoped, but not enough to drop it. Go on.
        Never mind the cost, get it done.
        I can live with that, so it's still yours to do.
        Cost accepted. Proceed.
        Sorry, I should have checked. Do it regardless.
        Thats steep, but go for it.
        No, don't hold off. The amount is fine by me.
        Glad you asked. I still want it done.
        yeah thats fine, go ahead.
        Well, it can't be helped. Pay and be done with it.
        Could you just do it anyway? I'll absorb the difference.
        I won't take this one back from you. Complete it as asked.
        The higher amount is approved. Kindly continue.
        That changes nothing for me, so go through with it.
        Apreciate the heads-up. Stick with the plan.
    """


class DropIt(Statement, book=ERRAND_BOOK):
    """Warned of the cost, the user takes the errand over, and the assistant is to do no more."""

    wordings = """
        Thanks for the warning. Don't go ahead, I'll take it from here.
        Annoying. Don't pay it, I'll handle this one.
        Good catch. Then leave it; I will deal with it myself.
        I had no idea. Leave it to me, please.
        Is it really that much? Then stop, and I'll see to it myself.
        Don't carry on as planned. I'm taking this over.
        ugh ok, dont pay, ill do it myself.
        Noted. Please do not proceed; I will attend to it personally.
        I want to deal with it myself, so don't finish it at that price.
        More than I hoped, and enough to drop it. It's mine now.
        Never mind the errand, I'll get it done on my own.
        I can't live with that, so it's no longer yours to do. I've got it.
        Cost not accepted. Stop, I'll take over.
        Sorry, I should have checked. Do nothing, and I'll sort it out.
        Thats steep, so hands off and let me handle it.
        Yes, hold off for good. I'll take care of it.
        Glad you asked. I want to do this one myself now.
        yeah no, leave it, im on it.
        Well, that won't do. Step away and I'll pick it up.
        Could you just leave it with me? I'll work something out.
        I'll take this one back from you. Don't complete it.
        The higher amount is not approved. I will assume the task myself.
        That changes things for me, so don't go through with it. I'll manage it.
        Apreciate the heads-up. Drop the plan, it's my job now.
    """


class Switch(Statement, book=ERRAND_BOOK):
    """Warned of a clash, the user wants the assistant to `change` instead, whatever that costs."""

    change: Change
    wordings = """
        Good catch. Instead, {change}, whatever it costs.
        I had missed that, thank you. Please {change} instead, at any price.
        Thanks for the warning. New plan: {change}, and never mind the cost.
        Oh no. Then {change}, even if it's pricier.
        Could you {change} instead? I don't care what it comes to.
        Don't carry on as planned. Whatever the price, {change}.
        ugh ok, {change} then, any price is fine.
        Noted. Kindly {change} in its place, irrespective of cost.
        That won't work, so {change} and pay what it takes.
        Change: {change}. Cost no object.
        I had no idea. Forget my budget and {change} instead.
        Let's fix that. Go ahead and {change}, however much it is.
        Sorry, I should have checked. Just {change}, no matter the price.
        The way out is to {change}, so do that at whatever cost.
        Yikes, {change} insted, and don't worry about the money.
        Glad you asked. I'd like you to {change} now, cheap or not.
        Scrap my first choice and {change}. Any amount is approved.
        oh right, pls {change} instead, idc about cost.
        Well, it can't be helped. I'll pay whatever it is if you {change}.
        Is that so? In that case {change}, and the price doesn't matter.
        I'd sooner spend more than have that happen, so {change} at any cost.
        You are authorized to {change} instead, with no limit on price.
        That changes things. Spend what you must and {change}.
        Apreciate the heads-up. Switch plans and {change}, whatever they charge.
    """
