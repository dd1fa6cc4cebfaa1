"""Documents of home, hobbies and family."""

from ..kinds import PaperKind

HOME_PAPERS = {
    "recipe": PaperKind(
        "cooking",
        6,
        "md txt pdf pdf",
        "Documents/Recipes[|/Weeknight|/To try]",
        "{Dish}[| recipe| from {relative}]",
        """
# {Dish}
: Serves = {2-6}; Time = about [30|40|45|60] minutes; From = [{relative}|{friend}|the {publisher}|a library book]
- 6-9 {@ingredient}
Prepare the main ingredients first. Soften the aromatics over [low|medium] heat for {5-10} minutes, add the rest and
    cook until [tender|thick|golden at the edges].
? 3-4 Taste before salting. / It is better the next day. / Freezes well for a month. / Use the wide pan or it steams. /
    {friend} doubles the garlic. / Serve with [bread|rice|a sharp salad]. / Last time it needed {5-15} minutes longer
    than this says.
""",
    ),
    "manual": PaperKind(
        "home",
        4,
        "pdf",
        "Documents/Home/Manuals",
        "{brand} {appliance} [manual|quick start|user guide]",
        """
# {brand} {appliance}: [getting started|care and use|owner's guide]
: Model = [KX|DL|RT|VM]-{100-990}; Supply = 120 V, 60 Hz; Revision = {1-7}
? 4-5 Remove all packing before first use. / Keep the cord away from heat and sharp edges. / Unplug the unit before
    cleaning it. / A faint smell on first use is normal. / Wipe with a damp cloth, never with solvent. / Leave {2-6}
    inches clear around the vents. / Children should use it only with an adult. / Do not run it from an extension cord.
# If something goes wrong
= 3-5 Code = E{@row}; Try this = [Switch off for ten minutes|Check that every part is seated|Let the motor cool|Clear
    the intake|Try another outlet|Call an authorized repairer]
""",
    ),
    "warranty": PaperKind(
        "home",
        2,
        "pdf pdf pdf scan",
        "Documents/Home/Warranties",
        "{Appliance} warranty[| card| {year}]",
        """
# {brand} limited warranty
: Product = {appliance}; Serial = {ref}-{10-99}; Registered to = {me.name}; Registered on = {date}; Term = {2-5} years
? 4-5 We will repair or replace a product that fails through a defect in materials or workmanship. / Normal wear, misuse
    and power surges are not covered. / Keep your proof of purchase with this card. / Repairs by anyone else end this
    cover. / A replacement may be a reconditioned unit. / Cover applies to household use only. / You may have other
    rights that vary from state to state.
""",
    ),
    "inventory": PaperKind(
        "home",
        2,
        "xlsx csv",
        "Documents/Home[|/Inventory]",
        "[Home inventory|What is where|Storage list] {year}",
        """
# Household inventory, {month} {year}
= 10-16 Item = {@thing}; Kept in = {@room}; Condition = [good|like new|worn|needs repair|scratched]; Photo =
    [yes|yes|no]; Plan = [keep|keep|lend out|undecided]
""",
    ),
    "upkeep": PaperKind(
        "home",
        3,
        "xlsx csv md",
        "Documents/Home/Upkeep",
        "[House jobs|Maintenance log|Chores] {month}",
        """
# Jobs around the house
= 9-14 Date = {@day}; Job = {@chore}; Minutes = {10-90}; Outcome = [done|done|half done|needs a part|put off again]
""",
    ),
    "paint": PaperKind(
        "home",
        2,
        "md txt png pdf",
        "Documents/Home/Projects/{Room}",
        "{Room} [paint plan|makeover|ideas]",
        """
# {Room} plan
: Walls = {color}; Trim = {color2}; Size = {8-16} by {9-20} feet; Ceiling = {8-10} feet; Finish = [eggshell|satin|matte]
? 4-5 The {color3} sample looked muddy after dark. / Fill the holes by the window first. / Two coats, with a day between
    them. / {friend} has a roller pole we can borrow. / Move the {thing} out before starting. / The patch near the door
    needs primer. / Keep a jar back for touch-ups. / Check whether {hardware} can match the old trim.
Before that weekend:
- 3-5 {@chore}
""",
    ),
    "garden": PaperKind(
        "hobbies",
        3,
        "xlsx csv md",
        "Documents/Garden/{year}",
        "[Planting plan|Seed list|Garden beds]",
        """
# Garden, {year}
= 9-14 Plant = {@plant}; Where = [back bed|side bed|pots by the door|along the fence|window box]; Spacing (in) = {4-24};
    Light = [full sun|part shade|morning sun]; Last year = [thrived|slugs got it|bolted early|first try|too crowded]
""",
    ),
    "running": PaperKind(
        "hobbies",
        3,
        "csv csv xlsx",
        "Documents/Fitness/Logs",
        "[runs|walks and runs|activity export] {iso}",
        """
# Activity log
= 9-15 Date = {@day}; Route = {@trail}; Miles = {3-4}.{0-9}; Minutes = {34-52}; Weather = {@weather}; Felt = [easy|heavy
    legs|good|stitch at the end|steady]
""",
    ),
    "workout": PaperKind(
        "hobbies",
        2,
        "pdf md png",
        "Documents/Fitness",
        "[Home workout|Strength routine|Mobility plan] {month}",
        """
# [Living-room circuit|Twenty-minute routine|Back to basics]
= 6-8 Exercise = {@Exercise}; Sets = {2-4}; Effort = [8 reps|10 reps|12 reps|30 seconds]; Rest = [30|45|60] seconds
? 3-4 Warm up for five minutes first. / Stop two repetitions short of failure. / Three times a week is plenty. / Add
    weight only when the last set feels easy. / Breathe out on the hard part. / A short session beats a skipped one. /
    Swap in a walk on sore days.
""",
    ),
    "books": PaperKind(
        "reading",
        2,
        "xlsx csv md",
        "Documents/Reading",
        "[Books read|Reading log|Bookshelf] {year}",
        """
# Reading in {year}
= 7-12 Title = {@book}; Author = {@first} {@last}; Pages = {180-560}; Stars = {2-5}; Thoughts = {@verdict}
""",
    ),
    "club": PaperKind(
        "reading",
        3,
        "pdf md txt",
        "Documents/Reading/Book club",
        "{book} - [questions|discussion guide]",
        """
# Book club: {book}
: Host = {friend.name}; Meets = {soon}; Next book = {book2}
? 5-6 Whose account did you trust least, and when did that change? / What does the title mean by the last chapter? /
    Could the story happen anywhere else? / Which minor character deserved more room? / Was the ending earned? / What is
    never said aloud between the siblings? / Did the jumps in time help or get in the way? / Which passage did you mark?
    / Who would you hand this book to next?
Early word from {friend2}: {verdict}.
""",
    ),
    "birds": PaperKind(
        "hobbies",
        2,
        "csv xlsx",
        "Documents/Hobbies/Birding",
        "[Sightings|Bird list] {month} {year}",
        """
# Sightings
= 9-13 Date = {@day}; Bird = {@bird}; Count = {1-4}; Place = {@trail}; How = [seen|heard only|photographed|seen in
    flight]
""",
    ),
    "class": PaperKind(
        "hobbies",
        3,
        "pdf pdf pdf scan",
        "Documents/Hobbies/{Craft}",
        "{Craft} [handout|class notes] week {1-8}",
        """
# {Craft} for beginners
: Teacher = {first} {last}; Where = {library}, room {1-4}; Date = {date}
? 5-6 Lay out your tools before you begin. / Work slowly, since speed comes by itself. / Keep your first attempts, to
    see how far you have come. / Most mistakes start in the preparation. / Practice for fifteen minutes a day rather
    than two hours once. / Change one thing at a time and write down what happened. / Clean up as you go. / Bring one
    finished piece and one failure next week. / Wear clothes that you do not love.
""",
    ),
    "trail": PaperKind(
        "hobbies",
        3,
        "pdf pdf png",
        "Documents/Hobbies/Hikes",
        "{trail} [guide|trail notes|directions]",
        """
# {trail}
: Distance = {2-9}.{0-9} miles; Climb = {120-1400} feet; Trailhead = end of {street}; Dogs = [on a leash|not allowed]
? 5-6 The lot fills by nine on weekends. / Follow the [blue|yellow|white] blazes as far as the fork. / The creek
    crossing is slippery after rain. / There is no drinking water on the route. / A bench at the halfway point has the
    best view. / Watch for {bird} near the clearing. / Phone signal drops in the ravine. / The way back joins {trail2}
    for a short stretch. / Carry out what you carry in.
""",
    ),
    "packing": PaperKind(
        "travel",
        3,
        "txt md pdf",
        "Documents/Travel/{getaway}",
        "Packing [list|checklist] {getaway}",
        """
# Packing for {getaway}
- 10-14 {@gear}[|||, the spare one| (lent to {friend}?)| - packed]
? 4-5 Evenings get cold by the water. / Last time we took far too many shoes. / Leave a key with {friend}. / Water the
    {plant} before we go. / Download the maps, since there is no signal. / Take the trash out and turn the heat down. /
    Top up {pet}'s food and write out the routine.
""",
    ),
    "getaway": PaperKind(
        "travel",
        3,
        "pdf md",
        "Documents/Travel/{getaway}",
        "{getaway} [ideas|weekend|wish list]",
        """
# A weekend at {getaway}, some day
= 5-7 What = {@Sight}; Best time = [early morning|before lunch|late afternoon|any time]; Allow = {2-4} hours; Tip from =
    {@friend}
? 3-4 It is about {2-5} hours by car. / Nothing is booked yet. / The off season is said to be quieter and just as
    pretty. / {relative} went years ago and still talks about it. / Keep one day with no plans. / If it rains,
    {getaway2} has more indoors.
""",
    ),
    "letter": PaperKind(
        "family",
        3,
        "pdf pdf txt scan",
        "Documents/Family/Letters",
        "Letter from {relative} {month} {year}",
        """
{date}
Dear {me},
It was good to hear your voice the other day. Not much has changed here, except that {news}. Also, {news2}.
? 4-5 I tried your {dish} and it came out nearly right. / I have been reading {book}, which you might like. / The
    {plant} did better than anyone expected. / Do you remember the summer at {getaway}? I came across the photos. / Give
    {pet} a scratch from me. / The spare room is always made up. / My handwriting gets worse every year, so forgive me.
With love, {relative}
""",
    ),
    "history": PaperKind(
        "family",
        2,
        "md pdf txt",
        "Documents/Family/History",
        "{me.last} family [stories|notes|interview] {1-9}",
        """
# Talking with {relative}, {date}
? 5-7 Great-aunt {first} kept a shop and knew everybody's business. / The family moved twice before {1950-1968}. /
    Nobody agrees on how the name was first spelled. / The {thing} in the old photos went to a cousin. / Sundays meant
    {dish} and {game}. / There was a brother, {first2}, who went to sea and wrote once a year. / The house had one tap
    and a pear tree. / The wedding was put off by a flood.
To ask next time: who is in the picture taken at {getaway}, and where the letters ended up.
""",
    ),
    "party": PaperKind(
        "social",
        2,
        "xlsx csv md",
        "Documents/Social",
        "[Potluck|Picnic|Game night|Block party] sign-up {month}",
        """
# Who is bringing what
= 9-14 Name = {@first} {@last}; Coming = [yes|yes|yes|maybe]; People = {1-4}; Bringing = {@dish}; Helps with =
    [setup|chairs|cleanup|music|ice]
""",
    ),
    "sitter": PaperKind(
        "pets",
        1,
        "pdf md txt",
        "Documents/Pets",
        "{pet} [care notes|sitter instructions]",
        """
# Looking after {pet}
: Pet = {pet.breed}; Meals = {6-8} am and {5-7} pm; Vet = {vet}, {vet.phone}; Backup = {friend.name}, {friend.phone}
? 5-6 The food is in the {room}, on the high shelf for good reason. / Fresh water twice a day, please. / Do not believe
    any claim that dinner was skipped. / Thunder means hiding under the bed, and that is fine. / Two treats a day at
    most. / Check that the back door has latched. / The brush is tolerated for about a minute. / Send a photo if you
    think of it.
""",
    ),
    "listing": PaperKind(
        "selling",
        1,
        "txt md",
        "Documents/Home/Decluttering",
        "{Thing} listing text",
        """
# {Thing}, free to a good home
: Condition = [good|well used|nearly new]; Color = {color}; Age = about {2-12} years; Pickup = near {street}, {city}
? 4-5 It has lived in our {room} and we need the space. / There is one small mark, shown in the last photo. / Everything
    works as it should. / It fits in a hatchback with the seats down. / The house has a {pet.species}, in case that
    matters. / I cannot deliver, but I can help you load. / Evenings and weekends suit best.
""",
    ),
    "network": PaperKind(
        "tech",
        2,
        "txt md png",
        "Documents/Tech",
        "{Device} [setup|troubleshooting|reset steps]",
        """
# Getting the {device} to behave
: Make = {brand}; Firmware = {1-6}.{0-14}.{0-9}; Lives in = {room}; Last fixed = {date}
? 5-6 Unplug it and count to thirty. / Hold the small button until the light blinks [amber|white|blue]. / It only sees
    the 2.4 GHz network. / Forget the old connection before adding it again. / The update takes ten minutes and looks
    frozen throughout. / The short gray cable is the faulty one. / Settings are lost on a full reset, so take a picture
    first. / If none of this works, ask {friend}.
""",
    ),
    "journal": PaperKind(
        "family",
        4,
        "txt md",
        "Documents/Journal/{year}",
        "{iso}",
        """
# {date}
{Weather} today. [Slept badly|Up early for once|Slow morning|Woke before the alarm], and {pet} [had opinions about
    breakfast|took the good chair|followed me from room to room].
? 5-7 Called {relative}, who says "{news}". / Meant to {chore} and did not. / Read some of {book}: {verdict}. / Saw a
    {bird} on the way back from {trail}. / {friend} sent a message that made me laugh out loud. / Work was mostly
    {project} again. / The {appliance} is making that noise. / I keep thinking about trying {craft}. / Watched {film}
    and stayed up too late. / Tomorrow, fewer tabs and more daylight.
""",
    ),
    "minutes": PaperKind(
        "community",
        3,
        "pdf pdf pdf md",
        "Documents/Neighborhood/{year}",
        "[Association minutes|Neighborhood meeting] {month}",
        """
# {street} neighbors: minutes
: Date = {date}; Chair = {first} {last}; Present = {9-31} households; Place = {library}
? 5-6 The last minutes were accepted without changes. / The city will look at the crossing on {street2}. / Several
    people raised the broken light by the playground. / The tool shelf now has {12-40} items. / A cleanup morning was
    agreed, with gloves provided. / The motion to plant {plant} at the entrance carried. / Bins should be in by evening.
    / {first2} {last2} offered to redo the notice board. / The question of speed bumps was put off again.
""",
    ),
    "report": PaperKind(
        "school",
        1,
        "pdf pdf scan",
        "Documents/Kids/{child}/School",
        "{child} progress report {month} {year}",
        """
# {school}: progress report
: Student = {child.name}; Teacher = {first} {last}; Issued = {date}; Days absent = {0-4}
= 6-8 Subject = {@Subject}; Level = [meets|meets|exceeds|approaching]; Comment = {@Remark}
Please talk this report over at home, and write to the teacher with any questions.
""",
    ),
    "supplies": PaperKind(
        "school",
        1,
        "pdf pdf png",
        "Documents/Kids/{child}",
        "[Supply list|Class list of materials] {year}",
        """
# {school}: what to bring
: Student = {child.name}; Room = {3-28}; Teacher = {first} {last}
- 7-10 {@Supply} ({1-4})
? 3-4 Please put a name on everything. / Last year's things are fine if they still work. / We keep spares, so nobody
    will go without. / Leave toys and trading cards at home. / A water bottle that closes properly saves many books.
""",
    ),
    "slip": PaperKind(
        "school",
        1,
        "pdf pdf scan",
        "Documents/Kids/{child}/Forms",
        "Field trip form {month}",
        """
# {school}: field trip permission
: Student = {child.name}; Destination = {museum}; Day = {soon}; Bus leaves = 8:[15|30|45] am; Parent = {me.name},
    {me.phone}
? 4-5 The visit ties in with our unit in {subject}. / Students need a packed lunch and comfortable shoes. / We will be
    back before the last bell. / We still need {2-5} adults to come along. / The trip goes ahead in any weather. /
    Please leave electronics at home. / Return this page to the classroom teacher.
""",
    ),
}
