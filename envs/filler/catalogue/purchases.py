"""What the household buys for itself, and the receipts, events and mail that go with it."""

from ...household.names import phrases
from ..kinds import EventKind, MailKind, PaperKind, PurchaseKind

_GOODS = {
    "meal": """
        Roast chicken 23; Mushroom ravioli 19; House salad 10; Soup of the day 8; Grilled trout 26; Flatbread 14;
        Lemonade 4; Braised greens 7; Lemon tart 9; Dumplings 11; Iced tea 4; Vegetable curry 18; Fries 6
    """,
    "food": """
        Eggs, dozen 4; Oat milk 4; Bananas 2; Coffee beans 12; Spinach 3; Yogurt 5; Sourdough 6; Cheddar 7; Apples 5;
        Olive oil 11; Dish soap 4; Paper towels 9; Frozen peas 3; Onions 3; Oatmeal 4; Butter 5; Salmon fillet 14
    """,
    "coffee": "Latte 5; Drip coffee 3; Scone 4; Chai 5; Bagel 4; Sandwich 10; Cookie 3",
    "wares": """
        Wool socks 16; Bath towel 22; Cast-iron pan 34; Picture frame 18; Rain shell 79; Pillowcases 26; Water bottle
        21; Jigsaw puzzle 19; Doormat 28; Candle 14; Throw blanket 45; Mixing bowls 31; Umbrella 24
    """,
    "tools": """
        Wood glue 6; Light bulbs 12; Painter's tape 7; Sandpaper 5; Picture hooks 4; Caulk 8; Work gloves 13; Batteries
        11; Hose nozzle 14
    """,
    "vet": """
        Wellness exam 62; Nail trim 18; Booster vaccine 34; Ear cleaning 24; Stool test 38; Flea treatment 44; Dental
        chews 21
    """,
    "car": """
        Oil and filter 64; Tire rotation 29; Wiper blades 32; Cabin air filter 38; Brake inspection 45; Wheel alignment
        99; Coolant flush 110
    """,
    "fuel": "Unleaded, full tank 44; Unleaded, half tank 24; Unleaded, top-up 16",
    "books": """
        Paperback novel 17; Field guide 24; Cookbook 32; Birthday card 5; Crossword collection 12; Poetry collection 16;
        Used hardback 9
    """,
    "plants": "Potting soil 11; Herb seedlings 9; Clay pot 14; Seed packets 7; Mulch 16; Pruners 23; Fern 18",
    "cinema": "Two tickets 27; Two tickets and popcorn 36; Two tickets and drinks 38",
    "bread": "Rye loaf 8; Croissants 9; Baguette 4; Cinnamon buns 11; Seed cake 15",
    "flowers": "Mixed bouquet 34; Tulips 19; Potted orchid 29",
    "hair": "Haircut 38; Wash and cut 52; Trim 24",
    "laundry": "Coat 19; Trousers hemmed 15; Duvet 32; Sweater 9",
}
GOODS = {
    name: tuple((entry.rpartition(" ")[0], int(entry.rpartition(" ")[2])) for entry in phrases(text))
    for name, text in _GOODS.items()
}
"""Each thing with its usual price in whole dollars."""


def _receipt(
    topic: str, trade: str, folder: str, title: str, fields: str, closing: str, media: str = "pdf"
) -> PaperKind:
    body = f"""
# {{{trade}}}
{{{trade}.address}}, {{{trade}.phone}}
: {title} = {{ref}}; Date = {{date}}; {fields}
$
Paid by personal card ending {{card}}, approval code {{100000-999999}}.
? 3-4 {closing}
[Questions about this sale? Call {{{trade}.phone}} and quote number {{ref}}, or write to
    hello@{{{trade}.domain}}.|{{{trade}}} is locally owned, and has been part of {{city}} for many years. Opening hours
    are at {{{trade}.domain}}.]
"""
    return PaperKind(topic, 1, media, folder, f"{{{trade}.short}} {title.lower()} [{{iso}}|{{ref}}|{{month}}]", body)


_TILL = (
    "Returns are welcome within thirty days with this receipt. / Thank you for shopping in the neighborhood. "
    "/ Bring your own bag next time and save a tree. / We are open until {6-9} pm, seven days a week. / Tell "
    "us how we did at the front desk."
)
_RECEIPTS = "Documents/Receipts/{year}"

PURCHASES = (
    PurchaseKind(
        "dining",
        9,
        "restaurant",
        "Dining",
        "meal",
        (4, 6),
        _receipt(
            "dining",
            "restaurant",
            _RECEIPTS + "/Eating out",
            "Receipt",
            "Server = {first}; Table = {1-24}; Guests = 2",
            "Thank you for dining with us, and come back soon. / Our menu changes with the seasons. / Ask "
            "about the back room for birthdays. / The kitchen is closed between lunch and dinner. / Customer "
            "copy, please keep it for your records.",
            "pdf pdf pdf scan png",
        ),
        EventKind(
            "dining",
            1,
            "any",
            (18, 19),
            90,
            "[Dinner with {friend}|{restaurant.short} with {friend}|Catch-up dinner, {friend}]",
            "{restaurant}",
            "[My turn to pay.|Table for two.|Booked under {me.last}.|]",
            "{friend.mailbox}",
        ),
    ),
    PurchaseKind(
        "shopping",
        9,
        "shop",
        "Shopping",
        "wares",
        (1, 4),
        _receipt(
            "shopping",
            "shop",
            _RECEIPTS + "/Orders",
            "Invoice",
            "Customer = {me.name}; Shipping = standard, by {courier}",
            "Unused goods may be returned within thirty days. / Items may arrive in separate parcels. / Quote"
            " the invoice number if you write to us. / Our packaging can go in with the paper recycling.",
        ),
        mail=MailKind(
            "shopping",
            1,
            "{shop} <orders@{shop.domain}>",
            "[Your order {ref}|Order {ref} confirmed|Thanks for your order: {item}]",
            """
Thank you, {me}. We have your order and charged {total} to the card ending {card}.
$
? 1-2 It should leave us within {2-4} days. / Your invoice is attached. / {courier} will write when it is on the way.
""",
        ),
    ),
    PurchaseKind(
        "pets",
        1,
        "vet",
        "Pets",
        "vet",
        (2, 3),
        _receipt(
            "pets",
            "vet",
            "Documents/Pets/Vet",
            "Invoice",
            "Patient = {pet}, {pet.breed}; Owner = {me.name}; Seen by = Dr. {last}",
            "{pet} was a model patient, on the whole. / Weight is steady since the last visit. / Call us if "
            "appetite or energy changes. / A little tartar is forming, so keep brushing.",
        ),
        EventKind(
            "pets",
            1,
            "weekday",
            (8, 9),
            30,
            "[{pet} to the vet|Vet: {pet}]",
            "{vet}",
            "[Bring the blanket.|No breakfast beforehand.|Ask about the scratching.]",
        ),
        MailKind(
            "pets",
            1,
            "{vet} <desk@{vet.domain}>",
            "{pet}'s visit [today|on {date}]",
            """
Here is the invoice for {pet}'s visit with Dr. {last}. The total of {total} goes on your card ending {card}.
? 1-2 Some sleepiness tonight is normal. / We will call if any result needs a word. / The whole front desk says hello to
    {pet}.
""",
        ),
    ),
    PurchaseKind(
        "car",
        1,
        "garage",
        "Auto",
        "car",
        (2, 3),
        _receipt(
            "car",
            "garage",
            "Documents/Car/Service",
            "Invoice",
            "Vehicle = {car}; Customer = {me.name}; Technician = {first}",
            "Tire pressures were set and fluids topped up. / The front pads have about {40-70}% left. / Parts"
            " and labor are guaranteed for twelve months. / We could not reproduce the rattle on a road test.",
            "pdf pdf scan",
        ),
        EventKind(
            "car",
            1,
            "weekday",
            (7, 8),
            60,
            "[Car service|Drop off the car]",
            "{garage}",
            "[Mention the rattle.|Empty the trunk first.|]",
        ),
        MailKind(
            "car",
            1,
            "{garage} <service@{garage.domain}>",
            "Today's work on your {car}",
            """
The work on your {car} comes to {total}, and the invoice is attached.
? 1-2 The keys will be at the counter. / We close at six. / {first} found nothing else that needs doing.
""",
        ),
    ),
    PurchaseKind(
        "groceries",
        12,
        "grocer",
        "Groceries",
        "food",
        (5, 11),
        _receipt(
            "groceries",
            "grocer",
            _RECEIPTS + "/Groceries",
            "Receipt",
            "Lane = {1-9}; Cashier = {first}",
            _TILL,
            "pdf pdf pdf pdf scan",
        ),
    ),
    PurchaseKind(
        "home",
        3,
        "hardware",
        "Home",
        "tools",
        (2, 5),
        _receipt(
            "home",
            "hardware",
            _RECEIPTS + "/House",
            "Receipt",
            "Register = {1-4}; Served by = {first}",
            _TILL,
            "pdf pdf pdf scan",
        ),
    ),
    PurchaseKind(
        "reading",
        2,
        "bookshop",
        "Shopping",
        "books",
        (1, 3),
        _receipt(
            "reading", "bookshop", _RECEIPTS, "Receipt", "Bookseller = {first}; Staff pick this week = {book}", _TILL
        ),
    ),
    PurchaseKind(
        "hobbies",
        2,
        "garden",
        "Home",
        "plants",
        (2, 4),
        _receipt(
            "hobbies",
            "garden",
            "Documents/Garden/Receipts",
            "Receipt",
            "Served by = {first}; Ask us about = {plant}",
            _TILL,
        ),
    ),
    PurchaseKind(
        "social",
        2,
        "cinema",
        "Entertainment",
        "cinema",
        (1, 1),
        _receipt(
            "social",
            "cinema",
            _RECEIPTS,
            "Tickets",
            "Film = {film}; Screen = {1-6}; Row = [C|D|F|G|J]",
            "Doors open twenty minutes before the film. / Please silence your phone before the trailers end. "
            "/ Show this page at the door, on paper or on a screen. / Captioning devices are free at the "
            "counter.",
            "pdf pdf png",
        ),
        EventKind(
            "social",
            1,
            "weekend",
            (14, 19),
            135,
            "{film} with {friend}",
            "{cinema}",
            "[I have the tickets.|Meet in the lobby.]",
            "{friend.mailbox}",
        ),
    ),
    PurchaseKind("dining", 10, "cafe", "Dining", "coffee", (1, 3)),
    PurchaseKind("car", 5, "fuel", "Auto", "fuel", (1, 1)),
    PurchaseKind("groceries", 2, "bakery", "Groceries", "bread", (1, 3)),
    PurchaseKind("family", 1, "florist", "Shopping", "flowers", (1, 1)),
    PurchaseKind("shopping", 1, "salon", "Personal care", "hair", (1, 1)),
    PurchaseKind("home", 1, "cleaner", "Personal care", "laundry", (1, 3)),
)
