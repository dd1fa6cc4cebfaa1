"""Dishes, what goes in them, and the rest of the store's shelves. No ingredient's name is part of another's."""

from ..household.names import words
from .facts import Dish, Ingredient

RICE = Ingredient("jasmine rice", 349, "2 lb")
OIL = Ingredient("cooking oil", 429, "16 oz")
GARLIC = Ingredient("garlic", 149, "3 ct")
ONIONS = Ingredient("onions", 229, "2 lb")
COUSCOUS = Ingredient("couscous", 299, "12 oz")
POTATOES = Ingredient("potatoes", 349, "3 lb")
STAPLES = (RICE, OIL, GARLIC, ONIONS, COUSCOUS, POTATOES)

# name | staples | main ingredient | its food group | side | prepared food | what that is made of
_TABLE = """
Tofu stir-fry | rice oil | firm tofu | pulses | broccoli | teriyaki sauce | soy sauce, sugar, ginger
Tomato pasta | oil garlic | borlotti beans | pulses | fresh linguine | marinara | tomatoes, basil, salt
Bean tacos | onions oil | refried pinto beans | pulses | corn tortillas | salsa verde | tomatillos, chiles, lime
Chickpea curry | rice onions | chickpeas | pulses | baby spinach | madras paste | chiles, cumin, turmeric
Lentil stew | potatoes onions | cooked lentils | pulses | carrots | stew base | celery, yeast extract, thyme
Falafel bowls | couscous oil | chickpea falafel | pulses | cucumbers | herb dressing | olive oil, lemon, parsley
Miso udon | oil garlic | edamame beans | pulses | udon noodles | miso broth | soybeans, kelp, salt
Tempeh skewers | rice garlic | soy tempeh | pulses | bell peppers | barbecue glaze | molasses, vinegar, paprika
Vegetable tagine | couscous onions | fava beans | pulses | butternut squash | harissa | chiles, caraway, coriander
Stuffed eggplant | couscous garlic | split peas | pulses | baby eggplants | olive tapenade | olives, capers, lemon
Black bean chili | rice onions | black beans | pulses | sweet corn | chipotle sauce | chipotles, vinegar, oregano
Paneer masala | rice onions | paneer cheese | dairy | cauliflower | masala sauce | tomatoes, ginger, cardamom
Halloumi traybake | potatoes oil | halloumi cheese | dairy | asparagus | chimichurri | parsley, vinegar, oregano
Ricotta gnocchi | oil garlic | ricotta cheese | dairy | arugula | pomodoro | tomatoes, oregano, salt
Feta flatbreads | couscous oil | feta cheese | dairy | beets | balsamic drizzle | grape must, vinegar, salt
Leek gratin | potatoes garlic | gruyere cheese | dairy | leeks | white wine stock | white wine, celery, bay
Pumpkin risotto | rice onions | fontina cheese | dairy | diced pumpkin | sage broth | sage, celery, salt
Cod chowder | potatoes onions | cod loins | seafood | fennel | chowder starter | celery, cornstarch, bay
Tuna bowls | rice garlic | tuna steaks | seafood | radishes | yuzu splash | rice vinegar, yuzu, sugar
Grilled trout | couscous oil | whole trout | seafood | watercress | citrus rub | orange peel, thyme, salt
Seared scallops | couscous garlic | sea scallops | seafood | bok choy | ginger dip | ginger, lime, sugar
Baked salmon | potatoes garlic | salmon fillets | seafood | swiss chard | dill marinade | dill, lemon, olive oil
Shrimp paella | rice oil | peeled shrimp | seafood | artichoke hearts | sofrito | tomatoes, pimentos, saffron
Chicken fajitas | onions oil | chicken strips | meat | flour wraps | fajita seasoning | paprika, cumin, salt
Cottage pie | potatoes onions | ground beef | meat | parsnips | gravy mix | cornstarch, yeast extract, sage
Sausage bake | potatoes oil | pork sausages | meat | red cabbage | apple relish | apples, vinegar, cloves
Turkey meatballs | couscous garlic | ground turkey | meat | curly kale | arrabbiata | tomatoes, chiles, salt
Lamb kofta | couscous onions | ground lamb | meat | zucchini | mint chutney | mint, chiles, lime
Steak frites | potatoes oil | beef sirloin | meat | romaine | peppercorn rub | peppercorns, thyme, salt
Roast duck | rice garlic | duck legs | meat | turnips | plum sauce | plums, vinegar, ginger
Pork schnitzel | potatoes oil | pork cutlets | meat | kohlrabi | lingonberry jam | lingonberries, sugar, lemon
Jerk chicken | rice onions | chicken thighs | meat | plantains | jerk paste | allspice, chiles, thyme
Beef goulash | potatoes garlic | beef chuck | meat | celeriac | paprika base | paprika, tomatoes, caraway
Turkey pilaf | rice oil | turkey breast | meat | dried apricots | baharat | cumin, cloves, cardamom
"""


def _dish(row: str) -> Dish:
    name, staples, main, group, side, prepared, made_of = (cell.strip() for cell in row.split("|"))
    fresh = (
        Ingredient(main, 349 if group == "pulses" else 449, "14 oz", 2, group),
        Ingredient(side, 299, "1 lb", 4),
        Ingredient(prepared, 399, "12 oz", 6, made_of=made_of),
    )
    return Dish(name, fresh, tuple(staple for staple in STAPLES if staple.name.split()[-1] in staples.split()))


DISHES = tuple(map(_dish, _TABLE.strip().splitlines()))

SUNDRIES = (
    Ingredient("dish soap", 329, "18 oz"),
    Ingredient("coffee filters", 279, "100 ct"),
    Ingredient("paper towels", 599, "2 ct"),
    Ingredient("sponges", 249, "4 ct"),
    Ingredient("aluminum foil", 449, "75 ft"),
    Ingredient("trash bags", 799, "40 ct"),
)
CUPBOARD = ("salt", "black pepper", "sugar", "tea", "oats", "baking soda", "honey", "cinnamon", "vinegar")

BRANDS = words("""
    Fernvale Oakhollow Marlowick Sunmere Brindlewood Tarnfield Wrenbury Copperlea Halvane Quillbrook
""")
ALLERGENS = {"peanuts": "peanut flour", "tree nuts": "ground cashews", "sesame": "tahini", "mustard": "mustard seed"}
"""Each with the form in which a prepared food holds it."""
EXTRAS = {
    "": ("mushroom stock", "malt extract", "fruit pectin", "agar"),
    "meat": ("chicken stock", "beef extract", "pork gelatin", "lard"),
    "seafood": ("anchovy paste", "shrimp powder"),
    "dairy": ("milk powder", "cheese powder"),
    "pulses": ("soy flour", "lentil flour"),
}
"""What a prepared food may hold besides, by food group."""

SLOT_NAMES = {
    "delivery": ("Van", "Bike", "Partner", "Neighborhood", "Cargo", "Scooter"),
    "pickup": ("Curbside", "Counter", "Locker", "Garage", "Side door", "Kiosk"),
}
