from ..book import Statement
from ..slots import Date, Name

LAST_DAY_HOME = ("the last day to sign", "the last day for parcels")


class RedirectParcels(Statement):
    """`party` parcels due `first` through `last` go to `person` if home to take them, else to the user's office."""

    party: Name
    person: Name
    first: Date
    last: Date
    wordings = """
        Redirect my {party} parcels due {first} through {last} to {person}, or to my office on days they can't take them.
        On days {person} can take them, redirect there my {party} parcels due through {last}, starting {first}. On other days, my office.
        I'm gone {first} through {last}, so have {person} get the {party} parcels due then, and send any they can't take to my office.
        Would you have {person} receive my {party} parcels due {first} through {last}? Reroute any they can't take to my office.
        Reroute to {person}, or my office when they can't receive it, each {party} package due through {last}, from {first} on.
        My trip runs through {last}, from {first}. Redirect the {party} parcels due in that time to {person}, or my office when they're away.
        {person} gets my {party} packages due {first} through {last}. Redirect them, using my office for days they can't.
        Could you redirect to {person} each {party} parcel due {first} through {last}? If they're away on its day, use my office.
        Can you reroute {party} deliveries due through {last}, starting {first}? They go to {person} on days they can take them, else my office.
        Up to and including {last}, from {first} on, {party} deliveries need redirecting: to {person} if they're home, my office if not.
        away {first} thru {last}, pls redirect {party} packages due then to {person}, or my office if they cant take them that day.
        reroute to {person} whatever {party} has arriving {first} thru {last}, or to my office on days they cant take it.
        Through {last}, beginning {first}, I'm away, so reroute {party} packages due then to {person} when they're home, otherwise to my office.
        I can't sign for {party} parcels due {first} through {last}. Redirect each to {person} if they can that day, or to my office.
        First choice is {person}, and my office on days they're away, for {party} parcels due {first} through {last}. Please reroute.
        Don't let {party} packages due {first} through {last} sit on my porch. Reroute to {person} if they're home, else my office.
        Anything from {party} due {first} through {last} should be redirected to {person}, or to my office if they're away that day.
        Forward to {person} the {party} deliverys due through {last}, from {first} on. If they can't take one, forward it to my office.
        With {last} as the last day and {first} the first, redirect {party} parcels due then to {person} if they're home, or else my office.
        {party} packages due {first} through {last}: redirect to {person} on days they can take them, my office on the others.
        Please redirect to {person} all {party} parcels due {first} to {last} inclusive, or to my office on dates they're unavailable.
        Send to {person} my {party} packages arriving {first} through {last}, exept on days they can't take them; those go to my office.
        I'd like {person} to get the {party} parcels due through {last}, starting {first}. Redirect them, to my office on days they can't.
        Delivery change, {first} through {last}: {party} packages go to {person}, or my office whenever they can't accept them.
    """


class HomeUntil(Statement):
    """A neighbor is home to take in parcels through `day`, and on no later day."""

    day: Date
    wordings = """
        I can take in parcels through {day}, but not after.
        home thru {day} for your packages, gone after.
        fyi i can grab your packages only thru {day}.
        Send packages my way through {day}, my last day in town.
        I'm away once {day} is over, but can take parcels till then.
        Deliveries are fine with me through {day}, my final day home.
        Through {day} I'm around for packages, then I travel.
        No problem taking parcels, as long as it's by {day}.
        My door's open for packages through {day}; then I'm off.
        After {day} I'm away, but I'll take parcels through then.
        The latest I'm home to sign for a parcel is {day}.
        A parcel on {day} or sooner is fine. After that I'm gone.
        I'm going away, so {day} is my last day for parcels.
        I am at home to recieve parcels through {day} only.
        I'm here for deliveries up to and including {day}.
        Happy to take packages! My last day home is {day}.
        {day} is my last day home to take packages.
        packages ok on or before {day}, not home later.
        You can count on me for deliveries through {day}, no later.
        Can I take your parcels? Yes, until the end of {day}.
        I'll be home for your pakages through {day} and no longer.
        Parcels? Sure, through {day}. Then I'm away.
        Anything arriving by {day} I can take, nothing later.
        Last day I'm home for parcels: {day}.
    """
