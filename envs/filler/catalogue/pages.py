"""Web pages that were read and closed. None belongs to a service that anyone pays for."""

from ..kinds import TextKind

PAGES = (
    TextKind(
        "cooking",
        4,
        "openpantry.example/recipes",
        "[Easy|Weeknight|One-pot|The best] {dish}",
        """
Rated 4.{1-9} by {20-900} cooks. Ready in {25-70} minutes.
- 5-7 {@ingredient}
? 2-3 Brown everything well before adding liquid. / Season at the end. / Leftovers keep for three days. / One reader
    swears by a spoon of mustard.
""",
    ),
    TextKind(
        "home",
        3,
        "fixitshelf.example/guides",
        "How to {chore}",
        """
Allow {15-90} minutes. Difficulty: [easy|moderate].
? 3-5 Gather everything before you start. / Take a photo, so you know how it looked. / Put down an old towel. / If it
    needs force, stop and look again. / Once or twice a year is enough. / Have someone hold the ladder if you need one.
""",
    ),
    TextKind(
        "home",
        2,
        "fixitshelf.example/forum",
        "{brand} {appliance} [is noisy|will not start|smells odd]",
        """
{first} asks: mine is {2-9} years old and began doing this last week. Any ideas?
? 2-3 {first2} says that cleaning it thoroughly cured theirs. / {first3} had the same thing, and it was a loose screw. /
    A moderator suggests another outlet. / Someone advises against opening the case.
""",
    ),
    TextKind(
        "community",
        4,
        "{publisher.domain}/local",
        "{street} [bridge to reopen|gets a bike lane|mural unveiled|market turns ten|repaving delayed]",
        """
By {first} {last}, {city}
? 3-5 The news was welcomed by most of those who live nearby. / Planning began {2-7} years ago. / "It has been a long
    time coming," said {first2} {last2}. / Some shop owners are worried about parking. / The council will hear comments
    next month. / About {40-300} people have written in. / Officials promised an update soon.
""",
    ),
    TextKind(
        "hobbies",
        3,
        "trailnotes.example/trails",
        "{trail} [conditions|reviews|map and directions]",
        """
{2-9}.{0-9} miles, [easy|moderate|steep in places].
- 3-5 {@first}: [muddy at the start|quiet and lovely|a tree is down past the bridge|saw a {@bird}|parking was tight|well
    marked]
""",
    ),
    TextKind(
        "hobbies",
        2,
        "backyardgrower.example/plants",
        "[Growing|Caring for|Troubleshooting] {plant}",
        "? 4-5 Give them at least {4-7} hours of sun. / Water deeply and less often. / Yellow leaves usually "
        "mean wet roots. / They do well beside {plant2}. / Mulch keeps the soil cool. / Pots dry out faster "
        "than beds. / Look under the leaves for pests.",
    ),
    TextKind(
        "hobbies",
        1,
        "featherfinder.example/birds",
        "Identifying the {bird}",
        "? 3-4 Start with size and shape, and leave color for last. / Young birds are duller than adults. / "
        "Early morning is the best time to look. / Learn the call, and you will find many more. / Readers "
        "near {city} reported {5-80} this month.",
    ),
    TextKind(
        "reading",
        2,
        "{library.domain}/catalog",
        "{book}",
        """
: Pages = {180-560}; Copies = {2-7}; Holds = {0-12}; Shelf = [Fiction|New arrivals|Large print]
- 2-4 {@first} wrote: {@verdict}
Readers also borrowed {book2}.
""",
    ),
    TextKind(
        "social",
        2,
        "{cinema.domain}/films",
        "{film}",
        ": Length = {88-142} minutes; Director = {first} {last}; Starring = {first2} {last2}\nWhat audiences "
        "say:\n- 2-4 {@verdict}",
    ),
    TextKind(
        "travel",
        2,
        "slowroads.example/guides",
        "[Two days in|What to see at|A first visit to] {getaway}",
        "Small enough to see on foot, and best outside the holidays.\n- 4-6 {@Sight}: [go early|worth the "
        "detour|good in the rain|allow an hour|busy at noon]",
    ),
    TextKind(
        "shopping",
        3,
        "plainreviews.example/tests",
        "[Choosing a|We tested every|What to look for in a] {thing}",
        """
= 3-5 Make = {@brand}; Score = {58-94}; In short = [sturdy|good value|fiddly|handsome but flimsy|built to last]
? 1-2 Secondhand is often the better buy. / Measure before you order. / The dearest was not the best.
""",
    ),
    TextKind(
        "tech",
        2,
        "askabyte.example/questions",
        "{Device} [drops its connection|is very slow|will not update]",
        "? 3-4 Restart it before anything else. / Check how much storage is free. / A worn cable causes this "
        "more often than you would think. / Move it away from the microwave. / {12-400} people found this "
        "answer helpful. / Back up before a full reset.",
    ),
    TextKind(
        "pets",
        1,
        "pawsandwhiskers.example/advice",
        "Why does my {pet.species} [sleep so much|stare at me|eat grass|hate the car]?",
        "? 3-4 It is usually quite normal. / A sudden change matters more than the habit itself. / Keep meals"
        " and play at regular times. / Reward calm behavior and ignore the rest. / Ask a vet if appetite "
        "drops too.",
    ),
    TextKind(
        "health",
        1,
        "movewell.example/exercises",
        "{Exercise} with good form",
        "? 3-4 Move slowly and keep breathing. / Begin with {2-3} short sets. / Sharp pain means stop. / A "
        "mirror helps at first. / Pair them with {exercise2}. / Rest a day between sessions.",
    ),
    TextKind(
        "tax",
        0,
        "{publisher.domain}/money",
        "How to spot a tax scam",
        "? 3-4 Scammers rely on hurry and fear. / No agency takes payment in gift cards. / Caller ID can be "
        "faked. / Hang up, and call a number that you looked up yourself. / Warn older relatives too.",
    ),
)
