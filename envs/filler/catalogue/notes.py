"""Notes, and the small facts that an assistant remembers. None of them is a rule about how to do a job."""

from ..kinds import MemoryKind, TextKind

NOTES = (
    TextKind(
        "groceries", 3, "Lists", "[Groceries|Shopping list|{grocer.short} run]", "- 5-11 {@food}[||| x2| if on sale]"
    ),
    TextKind(
        "home",
        3,
        "Lists",
        "[Weekend jobs|House, {month}|Around the house]",
        "- 4-8 {@chore}[|| (done)| - ask {friend} how]",
    ),
    TextKind(
        "reading",
        2,
        "Lists",
        "[Books to find|To read|Library list]",
        "- 4-7 {@book}, [from {@friend}|reviewed in the {publisher}|seen at {bookshop.short}]",
    ),
    TextKind("social", 2, "Lists", "[Films|Watched lately|Movie night ideas]", "- 4-7 {@film}: {@verdict}"),
    TextKind(
        "family",
        2,
        "Personal",
        "Call with {relative}",
        """
"{News}", apparently.
? 2-4 Sounded well. / Wants the recipe for {dish}. / The {device} is acting up again. / Talked about {getaway} for ages.
    / Is thinking of taking up {craft}. / Asked after {pet} before asking after me.
""",
    ),
    TextKind(
        "home",
        2,
        "Home",
        "{Room} measurements",
        """
: Long wall = {96-190} in; Window = {28-60} in wide; Doorway = {28-34} in; Gap by the door = {20-48} in
? 1-2 The floor slopes toward the door. / Allow for the baseboard. / The outlet is behind where it would go.
""",
    ),
    TextKind(
        "work",
        4,
        "Work",
        "{project} [thoughts|scratch|loose ends]",
        """
? 2-3 The real trouble is that {risk}. / Worth telling people that {win}. / Could {area} be simpler? / {colleague} sees
    this differently, and may be right.
- 2-4 {@task}
""",
    ),
    TextKind("meetings", 2, "Work", "To raise with {colleague}", "- 2-3 {@risk}\nOffer to {task}."),
    TextKind(
        "cooking",
        2,
        "Kitchen",
        "{Dish}, my changes",
        """
Added {ingredient}, and left out {ingredient2}.
? 2-3 Much better. / Needs a hotter oven. / Half the salt next time. / Took {40-80} minutes, not thirty. / Good enough
    for guests.
""",
    ),
    TextKind(
        "hobbies",
        2,
        "Personal",
        "Garden, {month}",
        "- 3-6 {@plant}: [doing well|something is eating the leaves|needs a bigger pot|move to more sun|grow "
        "more next year]",
    ),
    TextKind("travel", 1, "Personal", "Some day: {getaway}", "{friend} says not to miss:\n- 3-5 {@sight}"),
    TextKind(
        "pets",
        1,
        "Home",
        "{pet}, {month}",
        "? 2-4 New hiding place: the {room}. / Has gone off the old toy. / Scratching the left ear a little. "
        "/ Afraid of the {appliance} now. / Slept through the storm for once. / Adores {friend}.",
    ),
    TextKind("social", 1, "Lists", "Lent and borrowed", "- 3-5 {@thing}: [lent to|borrowed from|back from] {@friend}"),
    TextKind(
        "school",
        1,
        "Personal",
        "{child} and school",
        "? 2-4 Loves {subject} this term. / Finds {subject2} dull. / Sits next to {first} now. / Needs more "
        "{supply}. / The teacher's note: {remark}.",
    ),
    TextKind(
        "car",
        1,
        "Home",
        "Car [noises|notes]",
        "? 2-4 A rattle from the back above {35-60} mph. / Only when it is cold. / The left rear tire loses a"
        " little air. / The spare bulb is in the glovebox. / Might just be the {gear} in the trunk.",
    ),
)

PREFERENCES = (
    MemoryKind("pets", "pet.about", "{pet} is the household's {pet.species}, a {pet.breed}."),
    MemoryKind("pets", "pet.vet", "{pet}'s vet is {vet}, {vet.phone}."),
    MemoryKind("pets", "pet.fears", "{pet} hides from the {appliance}."),
    MemoryKind("car", "car.model", "{me} drives a {car}."),
    MemoryKind("car", "car.garage", "The car is serviced at {garage}."),
    MemoryKind("health", "health.dentist", "The dentist is {dentist}."),
    MemoryKind("health", "health.clinic", "Checkups are at {clinic}."),
    MemoryKind("dining", "coffee.order", "Usually has [a flat white|black coffee|chai|an oat latte] at {cafe}."),
    MemoryKind("dining", "dining.favorite", "Likes {restaurant} for birthdays."),
    MemoryKind("diet", "food.dislikes", "Is not fond of [licorice|beets|blue cheese|raw celery]."),
    MemoryKind("cooking", "cooking.specialty", "Is known among friends for {dish}."),
    MemoryKind("reading", "reading.current", "Is partway through {book}."),
    MemoryKind("reading", "reading.library", "Borrows books from {library}."),
    MemoryKind("reading", "reading.taste", "Enjoys [mysteries|travel writing|short stories|popular science] most."),
    MemoryKind("hobbies", "hobby.learning", "Has been dabbling in {craft}."),
    MemoryKind("hobbies", "hobby.walk", "Favorite walk: {trail}."),
    MemoryKind("hobbies", "hobby.birds", "Still hopes to get a good photo of a {bird}."),
    MemoryKind("hobbies", "garden.grows", "Grows {plant} and {plant2}."),
    MemoryKind("hobbies", "music.taste", "Listens to [piano jazz|old soul|bluegrass|film scores] while cooking."),
    MemoryKind("social", "games.favorite", "Plays {game} with {friend}, and keeps score."),
    MemoryKind("social", "film.favorite", "Has seen {film} at least {3-6} times."),
    MemoryKind(
        "social", "trivia.strength", "Is the trivia team's expert on [rivers|flags|old sitcoms|the periodic table]."
    ),
    MemoryKind("home", "home.bins", "Trash is collected on [Monday|Tuesday|Thursday|Friday] mornings."),
    MemoryKind("home", "home.shutoff", "The water shutoff is in the [basement|garage|laundry room]."),
    MemoryKind("home", "home.next_project", "Would like to repaint the {room} one day."),
    MemoryKind("home", "home.filter", "The furnace takes a [16x20|16x25|20x25] filter."),
    MemoryKind("family", "family.historian", "{relative} keeps the old family albums."),
    MemoryKind("family", "family.summers", "Spent childhood summers at {getaway}."),
    MemoryKind("travel", "travel.daydream", "Would love to see {getaway} out of season."),
    MemoryKind("tech", "tech.printer", "The printer jams on heavy paper."),
    MemoryKind("tech", "tech.wifi", "The wireless signal is weak in the {room}."),
    MemoryKind("work", "work.role", "{job} at {employer}."),
    MemoryKind("community", "neighbors.ladder", "{first}, across the street, lends out a tall ladder."),
    MemoryKind("school", "school.name", "{child} goes to {school}."),
)
