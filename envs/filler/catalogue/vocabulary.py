"""The pools that the catalogue's slots draw from."""

from ...household.names import FIRST_NAMES, LAST_NAMES, phrases

FIRM_COUNTS = {
    "restaurant": 10,
    "shop": 6,
    "cafe": 4,
    "grocer": 3,
    "fuel": 3,
    "publisher": 3,
    "hardware": 2,
} | dict.fromkeys(
    phrases("""bakery; bookshop; cinema; cleaner; clinic; contractor; courier; dentist; florist; garage; garden;
        insurer; library; museum; salon; school; utility; vet"""),
    1,
)
LISTED_TRADES = {
    "vet": "pets",
    "dentist": "health",
    "clinic": "health",
    "garage": "car",
    "contractor": "home",
    "salon": "shopping",
    "library": "reading",
}
ACQUAINTANCES = (
    (
        "work",
        "Work",
        phrases(
            "Sits on the third floor; Knows the old reporting system; Met at onboarding; Prefers chat to "
            "mail; Runs the lunchtime walk; Works remotely on Fridays; Ask about test accounts"
        ),
    ),
    (
        "community",
        "Neighbors",
        phrases(
            "Blue house on the corner; Has a tall ladder; Organizes the block party; Two doors down, with the"
            " greyhound; Swaps seedlings; Moved in last spring"
        ),
    ),
    (
        "social",
        "Friends",
        phrases(
            "College roommate's cousin; Met at trivia; Old neighbor; From the wedding, table 6; Text, never "
            "call; Used to work together; Has our folding chairs"
        ),
    ),
    (
        "hobbies",
        "Clubs",
        phrases(
            "Saturday running group; Book club; Pottery class, left-handed wheel; Choir, second row; Plays "
            "doubles; Brings the board games; Garden plot next to ours"
        ),
    ),
)
GREETING = "[Hi NAME,|Hey NAME,|NAME,|Hello NAME,|Hi,]"
SIGN_OFF = "[NAME|Thanks, NAME|- NAME|Talk soon, NAME|Cheers, NAME]"

_POOLS = {
    "dish": """
        lentil soup; mushroom risotto; chickpea curry; white bean stew; shakshuka; vegetable fried rice; minestrone;
        baked ziti; black bean chili; potato gratin; ratatouille; corn chowder; spinach pie; stuffed peppers; barley
        pilaf; eggplant bake; squash soup; cabbage rolls; herb frittata; tomato tart; red dal; leek pasta
    """,
    "ingredient": """
        1 onion, diced; 3 cloves garlic; 2 tbsp olive oil; 2 carrots; 1 cup stock; 1 tsp cumin; half a lemon; a handful
        of parsley; 1 bay leaf; 2 stalks celery; 1 tbsp butter; a pinch of chili flakes; 1 tsp smoked paprika; 2 ripe
        tomatoes; a few sprigs of thyme; 1 shallot; black pepper; 1 tbsp vinegar
    """,
    "food": """
        eggs; oat milk; bananas; coffee beans; dish soap; spinach; yogurt; sourdough; cheddar; lemons; paper towels;
        apples; frozen peas; onions; honey; trash bags; oatmeal; carrots; butter; foil; sparkling water; garlic;
        crackers
    """,
    "chore": """
        clean the gutters; replace the furnace filter; descale the kettle; test the smoke alarms; oil the back gate;
        wash the windows; clear the dryer vent; reseal the shower; sort the hall closet; flip the mattress; patch the
        screen door; sharpen the knives; defrost the freezer; touch up the stair paint; return the library books; sweep
        the garage; tighten the porch rail; label the fuse box; drop off old batteries
    """,
    "room": """
        kitchen; hallway; guest room; living room; garage; bathroom; basement; bedroom; porch; laundry room; dining room
    """,
    "appliance": """
        dishwasher; washing machine; dehumidifier; stand mixer; vacuum; air purifier; toaster oven; blender; space
        heater; rice cooker; microwave; ceiling fan; coffee grinder; dryer
    """,
    "brand": "Voltara; Kemmel; Brisko; Aldovane; Nuvetta; Torvald & Finch; Ossario; Quenby; Marnox; Zephra",
    "thing": """
        bookshelf; floor lamp; road bike; camping stove; desk chair; wool rug; record player; side table; sewing
        machine; tent; stepladder; guitar; mirror; cooler; dresser; telescope; waffle iron; picnic basket; toolbox
    """,
    "color": """
        sage; slate blue; warm white; terracotta; charcoal; pale yellow; olive; dove gray; navy; cream; dusty rose
    """,
    "plant": """
        tomatoes; basil; snap peas; lavender; zinnias; kale; rosemary; dahlias; radishes; mint; sunflowers; chard;
        strawberries; marigolds; cucumbers; hostas; chives
    """,
    "book": """
        The Salt Orchard; A Map of Small Rivers; Winter at Harrow Quay; The Ninth Lantern; What the Ferryman Kept; Paper
        Meridian; The Beekeeper's Almanac of Errors; Low Tide Arithmetic; Seven Borrowed Rooms; The Glass Surveyor; An
        Inventory of Fog; North of the Last Station; The Clockmaker's Niece; Field Notes on Leaving; Copper Weather; The
        Unlit Stair; Letters to a Lighthouse
    """,
    "film": """
        Midnight Cartography; The Long Thaw at Ennis; Second Fiddle Summer; Harbor Static; Nobody Waters the Ferns; The
        Tin Astronaut; Eleven Postcards; A Quiet Heist; Return to Marrow Lake; The Understudy's Dog; Orbit of Crows
    """,
    "verdict": """
        slow start, great ending; would recommend; not for me; better than I expected; a bit too long; funny and sad at
        once; lost me halfway; worth a second go; lovely, but thin on plot; could not stop; the ending felt rushed
    """,
    "trail": """
        Heron Marsh Loop; Old Quarry Trail; Cedar Ridge; Miller's Falls; Lookout Spur; Two Bridges Path; Fox Hollow;
        Reservoir Rim; Lantern Creek; Blueberry Knob; Canal Towpath
    """,
    "getaway": """
        Lake Orrin; Pell Island; Cape Merrow; Juniper Springs; Tamarack Valley; Port Ansel; Silver Pines; Gull Harbor;
        Mount Averill; Otter Bay
    """,
    "gear": """
        rain jacket; phone charger; sunscreen; walking shoes; water bottles; headlamp; swimsuit; paperback; first-aid
        kit; warm socks; sunglasses; deck of cards; bug spray; toothbrush; binoculars; day pack; earplugs; towel; hat
    """,
    "sight": """
        the lighthouse; the farmers' market; the covered bridge; a kayak tour; the tide pools; the old mill; the
        sculpture garden; the sunset overlook; the railway museum; the boardwalk; the waterfall; the used bookshop
    """,
    "project": """
        Atlas; Beacon; Compass; Driftwood; Evergreen; Foxtrot; Granite; Halyard; Keystone; Lighthouse; Mosaic;
        Northstar; Outrigger; Parallax; Sandpiper; Trellis
    """,
    "area": """
        onboarding; search; the dashboard; data export; notifications; the help center; permissions; the mobile layout;
        reporting; the status page; the import tool; accessibility; the style guide
    """,
    "task": """
        update the rollout plan; write the release notes; review the open tickets; tidy the shared glossary; rerun the
        load test; collect pilot feedback; fix the broken links; draft the FAQ; check the alert thresholds; archive the
        old boards; record a short demo; confirm the test accounts; refresh the screenshots; close out the survey;
        document the handover; compare the two prototypes
    """,
    "risk": """
        the test environment keeps resetting; two teams own the same step; the old data has duplicates; nobody has
        reviewed the copy; the pilot group is too small; one key person is out next month; the requirements are still
        moving; the documentation is out of date; error messages are too vague; the handoff is manual; pages load slowly
        on older phones
    """,
    "win": """
        support questions dropped; the pilot group liked the shorter form; the build is twice as fast; we shipped on the
        planned day; pairing cleared the backlog; the checklist caught two mistakes; new starters found the guide
        useful; the demo ran without a hitch; reviews now take a day
    """,
    "status": "done; in progress; not started; waiting; in review; on hold",
    "exercise": """
        squats; push-ups; rows; lunges; planks; step-ups; dead bugs; calf raises; hip bridges; wall sits; band
        pull-aparts; side planks
    """,
    "subject": "reading; math; science; art; music; social studies; writing; physical education",
    "remark": """
        asks good questions; works well in a group; rushes at times; has grown in confidence; shows real curiosity;
        should check work twice; helps classmates; steady effort; takes care over details
    """,
    "supply": """
        glue sticks; colored pencils; wide-ruled notebook; ruler; pocket folders; erasers; safety scissors;
        highlighters; pencil case; index cards; tissues; watercolors
    """,
    "game": "cribbage; dominoes; charades; rummy; backgammon; hearts; mahjong; chess",
    "bird": """
        goldfinch; downy woodpecker; chickadee; red-tailed hawk; house wren; great blue heron; nuthatch; barn swallow;
        kingfisher; cedar waxwing; mourning dove; song sparrow; mallard
    """,
    "craft": """
        pottery; watercolor; bread baking; woodworking; knitting; bike repair; printmaking; photography; calligraphy
    """,
    "device": "router; printer; laptop; phone; tablet; scanner; smart speaker; e-reader; monitor",
    "weather": "clear; drizzle; windy; overcast; humid; cool and bright; foggy",
    "street": """
        Alder Street; Canal Road; Foundry Avenue; Linden Way; Orchard Lane; Quarry Road; Mulberry Court; Beacon Drive
    """,
    "hour": "9:00 am; 9:30 am; 10:15 am; 11:00 am; 1:30 pm; 2:00 pm; 3:15 pm; 4:00 pm",
    "news": """
        the neighbors finally fixed their fence; I have taken up swimming again; the old pear tree came down in the
        wind; we repainted the front door; I found a box of slides in the attic; the choir has a new director; a fox has
        moved in under the shed; the corner bakery changed hands; I am halfway through a very large jigsaw; the car
        passed its inspection somehow
    """,
}
VOCABULARY = {name: phrases(text) for name, text in _POOLS.items()} | {"first": FIRST_NAMES, "last": LAST_NAMES}
