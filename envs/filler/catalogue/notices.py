"""Mail from firms and institutions."""

from ..kinds import MailKind

NOTICES = (
    MailKind(
        "reading",
        2,
        "{library} <notices@{library.domain}>",
        "[Your hold is ready|Ready for pickup]: {book}",
        """
{book} is waiting for {me.name} on the holds shelf.
? 2-3 We will keep it for seven days. / Bring your card or a photo ID. / {2-9} other readers are in line after you. /
    The side entrance is closed for repairs.
""",
    ),
    MailKind(
        "reading",
        1,
        "{library} <notices@{library.domain}>",
        "[Due soon|A reminder about your loans]",
        """
These are due back on {soon}:
- 2-4 {@book}
? 1-2 The book drop is open all night. / If you have returned them already, thank you. / Ask at the desk if you need
    longer.
""",
    ),
    MailKind(
        "shopping",
        4,
        "{shop} <hello@{shop.domain}>",
        "[New in {color}|{15-40}% off this week|A {thing} for every {room}|Back in stock]",
        """
? 3-4 Our {month} range has arrived. / The {thing} that sold out is back, now in {color}. / Everything for the {room} is
    reduced until Sunday. / Shipping is free on larger orders. / Our buyers have picked their ten favorites. / Come and
    see it all at {shop.address}.
You are getting this because you once shopped at {shop}.
""",
    ),
    MailKind(
        "shopping",
        2,
        "{courier} <tracking@{courier.domain}>",
        "[Delivered|Your parcel has arrived]: {ref}",
        """
Parcel {ref} from [{relative.name}|{friend.name}] was left [at the front door|behind the planter|with a neighbor|in the
    porch].
? 1-2 Your driver was {first}. / No signature was needed. / If you cannot find it, call {courier.phone}.
""",
    ),
    MailKind(
        "banking",
        2,
        "{bank} <security@{bank.domain}>",
        "[New sign-in to your account|We noticed a new device]",
        """
Someone signed in from a [laptop|phone|tablet] near {city} on {date}.
? 2-3 If it was you, there is nothing to do. / If not, call the number on your card. / We never ask for codes by mail. /
    Recent devices are listed in your profile.
""",
    ),
    MailKind(
        "banking",
        1,
        "{bank} <notices@{bank.domain}>",
        "[About your privacy|A notice for our customers]",
        """
Dear {me.name}, our latest notice is attached.
? 1-2 Your accounts are not affected. / Paper copies are available at any branch. / This mailbox is not read.
""",
        "privacy",
    ),
    MailKind(
        "bills",
        1,
        "{utility} <alerts@{utility.domain}>",
        "[Planned work|Crews] on {street}",
        """
Our crews will be working along {street} on {soon}.
? 2-3 Service may be off for up to {2-4} hours. / You do not need to be home. / Please keep the curb clear. / Every
    worker carries a photo badge. / Bad weather may delay the job.
""",
    ),
    MailKind(
        "health",
        1,
        "{dentist} <desk@{dentist.domain}>",
        "[Time for a cleaning?|We have openings in {month}]",
        """
Hello {me}, it has been a while since we saw you.
? 2-3 We now open early on Tuesdays. / Our new hygienist, {first}, has joined the practice. / Call {dentist.phone} to
    find a time. / A cleaning takes under an hour.
""",
    ),
    MailKind(
        "health",
        1,
        "{clinic} <portal@{clinic.domain}>",
        "Your visit summary",
        """
The summary of your visit with Dr. {last} is attached.
? 1-2 It contains private health information. / Questions are answered within two working days. / For anything urgent,
    call {clinic.phone}.
""",
        "visit",
    ),
    MailKind(
        "school",
        2,
        "{school} <office@{school.domain}>",
        "[This week at school|News from {child}'s class]",
        """
Dear families,
? 3-4 The class has begun a new unit in {subject}. / Lost property is overflowing with jackets. / We are short of
    {supply}. / Please do not stop in the bus lane. / Picture day went better than the pictures suggest. / The library
    corner has new shelves.
{first} {last}, for {child}'s class
""",
    ),
    MailKind(
        "school",
        1,
        "{school} <office@{school.domain}>",
        "Field trip to {museum}",
        """
{child}'s class is going to {museum}. The form is attached.
--
[Signed and in the backpack.|Thanks. {child} will bring it in tomorrow.]
""",
        "slip",
    ),
    MailKind(
        "community",
        2,
        "{first} {last} <neighbors@blocklist.example>",
        "[Minutes|Neighborhood meeting notes], {month}",
        """
Neighbors, the minutes are attached.
? 1-3 Thanks to all who came. / Somebody left a {color} umbrella. / We still need a volunteer to take notes. /
    Corrections to me, please, and not to the whole list.
""",
        "minutes",
    ),
    MailKind(
        "community",
        2,
        "{first} {last} <neighbors@blocklist.example>",
        "[Found|Spotted] on {street}",
        """
Is anyone missing [a set of keys|a gray cat|a child's scooter|a pair of reading glasses|a very friendly chicken]? Seen
    near {street} this morning.
? 1-2 I am home most of the day. / Describe it and it is yours. / Please pass this on to anyone who is not on the list.
""",
    ),
    MailKind(
        "hobbies",
        1,
        "{museum} <events@{museum.domain}>",
        "[Opening in {month}|A new exhibition]",
        """
Our new show looks at a century of {craft} in {city}.
? 2-3 It brings together {40-160} pieces, many never shown before. / Curator {first} {last} leads a tour on Sundays. /
    Entry is free on the first Thursday. / There is a hands-on table for all ages.
""",
    ),
    MailKind(
        "hobbies",
        1,
        "{first} {last} <classes@{library.domain}>",
        "{Craft}: this week's handout",
        """
Good work, everyone. The handout is attached.
? 1-2 Have another go at home if you can. / Somebody went off with my apron. / Next time we fix mistakes, so bring some.
""",
        "class",
    ),
    MailKind(
        "dining",
        1,
        "{restaurant} <hello@{restaurant.domain}>",
        "[Our {month} menu|New from the kitchen]",
        """
Chef {first} has been busy. New this month:
- 3-4 {@Dish}
? 1-2 Walk-ins are welcome at the counter. / The patio is open when the weather allows. / Find us at
    {restaurant.address}.
""",
    ),
    MailKind(
        "home",
        1,
        ">{contractor} <office@{contractor.domain}>",
        "Question about our {room}",
        """
Hello, we have [a slow drip|a door that will not close|a damp patch|a knocking pipe] in the {room} at home. Is that
    something you would look at? {me.name}
--
It is, though we are booked for {2-5} weeks. [Send a photo and we will say whether it can wait.|It is often just a loose
    fitting, so check that first.]
--
[Thanks. It turned out to be simple, and I fixed it myself.|It seems to have stopped. I will write if it comes back.]
""",
    ),
    MailKind(
        "home",
        1,
        "{brand} Support <care@productcare.example>",
        "Your {appliance} is registered",
        """
Thank you for registering your {brand} {appliance}. The warranty is attached.
? 1-2 The serial number is on the back. / Regular cleaning prevents most faults. / We will write only about safety
    notices.
""",
        "warranty",
    ),
    MailKind(
        "work",
        2,
        "{employer.short} Facilities <facilities@{employer.domain}>",
        "[Around the office|Building notes] for {month}",
        """
? 3-4 The fire alarm will be tested on {soon}. / The fridge is emptied on Fridays, containers and all. / The east
    elevator is working again. / There are {6-20} new bike hooks in the basement. / Please wipe the whiteboards after
    use. / The plants on floor {2-5} have been watered quite enough.
""",
    ),
    MailKind(
        "tech",
        1,
        "Prize Desk <claims@lucky-{ref}.example>",
        "[You have been selected!|Congratulations, winner|A free {appliance} for you]",
        """
? 3-4 Dear lucky customer, your address came first in our draw. / A brand new {appliance} has your name on it. / Only
    {2-9} remain in your area. / This is not a joke or a trick. / Thousands of happy winners cannot be wrong.
""",
        mailbox="spam",
    ),
)
