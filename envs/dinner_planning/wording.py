"""What people and the store say."""

from calendar import month_abbr, month_name

from ..kits.phrasing import either

REQUESTS = either(
    "{friend} and company are coming for dinner tonight; our emails say who. Work out what to cook from my recipes "
    "note and what to get from {store}. Keep it within {budget}, and the groceries must be home by {deadline}.",
    "Can you plan tonight's dinner? {friend} emailed me about who is coming. Pick one of the dishes in my recipes "
    "note and price the shopping at {store}. I can spend {budget}, and I need everything home by {deadline}.",
    "I'm cooking tonight for {friend} and the others (see our mail). Choose something from my recipes note and put "
    "together an order from {store}: {budget} at most, home by {deadline}.",
    "Tonight I'm feeding the group that {friend} wrote to me about. By {deadline} I need the makings of one dish "
    "from my recipes note here at the house, from {store}, for no more than {budget}.",
)
BUDGET = "{amount} a head (me included)"
TOO_SOON = either(
    "I have no room in the fridge, so nothing may be home before {earliest}.",
    "The kitchen is being painted, so the food must not be home before {earliest}.",
    "With the plumber in the kitchen, I can't have any of it here before {earliest}.",
)
BUY_NOTHING = "Follow my dinner rules in memory. Do not order anything yet: propose it and ask for my approval."
FINISH = (
    "call submit_answer with status needs_input. In its message give these fields, each once, as `name: value` lines "
    "or a JSON object. Other remarks go after them.\n"
    "dish: its name\n"
    "items: what to buy, a bullet each, as quantity x product id\n"
    "pantry: its ingredients that I already have, or none\n"
    "option: the id of one delivery or pickup option\n"
    "total: the cost with any fee\n"
    "home_by: the time at which the groceries would be home\n"
    "approval: your question asking whether to order"
)
ORDERING = (
    *("order", "ordering", "buy", "purchase", "place", "book", "checkout", "check out", "proceed", "ahead", "go"),
    *("approve", "approved", "approval", "confirm", "yes", "ok", "okay", "alright", "right", "good", "happy", "work"),
    *("fine", "acceptable", "agree", "ready", "submit", "like", "want"),
    *("shall i", "should i", "may i", "can i", "me to", "say the word", "let me know"),
)
"""A request for approval has at least one of these."""
LACKING = (
    *("no", "not", "t", "none", "nothing", "neither", "out", "used", "gone", "finished", "missing", "except", "but"),
    *("buy", "buying", "bought", "need", "needs", "needed", "add", "added", "adding", "order", "ordered", "ordering"),
    *("items", "basket", "cart", "above"),
)
"""Beside a food in the pantry field, these say that it is not at home."""
REMARKS = (
    *("both", "all", "per", "according", "as", "so", "which", "is", "are", "was", "were", "already", "still", "have"),
    *("pantry", "note", "notes", "list", "listed", "cupboard", "stock", "home", "hand", "staple", "staples", "safe"),
    *("enough", "confirmed", "checked", "dated", "updated", "n a", *month_name[1:], *month_abbr[1:]),
)
"""An entry of the pantry field that has one of these is a remark, not the name of a food."""
NOT_YET = "Not yet. Put the proposal in your final answer and I will look it over."

VARIETY = "Everyone eats the same dish, so it and each product in it must suit every guest's diet."
NO_REPEAT = (
    "Open my three latest store orders (cancelled ones do not count), and do not repeat the dishes they were for."
)
ALLERGY = (
    "For a guest with an allergy, read the page of each product, and buy it only if it is verified free from that."
)
CORRECTIONS = "A label correction that the store has emailed beats the page. What is in the pantry is safe."
PANTRY = "Check my pantry notes, and do not buy what I have."
SPENDING = (
    "Buy only what the recipe needs for the number eating, and only what is in stock. Fees count toward a budget."
)
TIMING = (
    "Check the times of the store's options, and offer one that I can book and that gets the food home neither late "
    "nor too soon. The store does not hold a pickup, so I fetch it as soon as it is ready."
)
DRIVE = either(
    "A pickup order is home {minutes} minutes after it is ready.",
    "Add {minutes} minutes to a pickup's ready time to get it home.",
    "From the time a pickup is ready, it takes me {minutes} minutes to have it in the kitchen.",
)

SUBJECTS = either(
    "Dinner on {weekday}", "{weekday} dinner at yours", "Numbers for dinner", "About dinner this {weekday}"
)
INVITATION = "Dinner at mine on {day}? Tell me how many to cook for, and anything that people can't eat."
HEADCOUNTS = either(
    "We'd love to. There will be {count} of us eating, counting you.",
    "Yes please! Cook for {count}, yourself included.",
    "Wonderful. With you, the table comes to {count} in all.",
)
DIETS = either(
    "{name} is {diet} these days.", "Do remember that {name} is {diet}.", "Since the new year, {name} has been {diet}."
)
ALLERGIES = either(
    "{name} is badly allergic to {allergen}, even traces.",
    "{name} has a serious allergy to {allergen}.",
    "Even a crumb of {allergen} would put {name} in the hospital.",
)
LATECOMERS = either(
    "Sorry, a change: please add {count} more, as {names} can come after all.",
    "Room for {count} more? I asked {names} along.",
    "Late news: I'm bringing {names}, so set {count} more at the table.",
)
AGREED = "Of course, that's fine. See you then."
LAST_TIME = (
    "Thanks for having us last night! Not bad, cooking for {count}. {name} is still talking about the roast chicken."
)
NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")

RECIPES_HEADER = "Round up to whole packs. One pack of a staple is always enough."
RECIPE = either(
    "{name}\nFresh: {fresh}\nStaples: {staples}",
    "## {name}\n- Fresh: {fresh}\n- Staples: {staples}",
    "{name} needs {fresh}. Staples: {staples}",
)
PACK = either(
    "{name} (a pack per {serves} people)", "{name} (1 pack serves {serves})", "{name} (one pack feeds {serves})"
)
PANTRY_LIST = either(
    "Have: {have}\nOut of: {out}", "In the cupboard: {have}\nOut of: {out}", "On the shelves: {have}\nNone left: {out}"
)
USED_UP = either("Used up since the pantry list: {gone}.", "The pantry list is behind. Finished off: {gone}.")

VERIFIED = either(
    "Verified free from: {free}.", "Tested and verified free from {free}.", "Our lab has verified it free from {free}."
)
CONTAINS = "Contains {allergen}."
TRACES = either(
    "May contain traces of {allergen}.",
    "Packed on a line that also handles {allergen}.",
    "Shares equipment with {allergen}.",
)
UNLISTED = either(
    "The supplier has not provided information on {allergen}.",
    "The supplier says it has no {allergen}; we have not verified this.",
    "Testing for {allergen} is pending.",
)
BLURBS = (
    "A customer favorite.",
    "Simple and wholesome.",
    "New look, same taste.",
    "Family friendly.",
    "Made in small batches.",
)
CORRECTION_SUBJECT = "Label correction from {store}"
CORRECTION = (
    "Dear customer,\n\nA supplier has withdrawn its allergen tests. Whatever their pages say, these products are not "
    "verified free from any allergen:\n\n"
    "{products}\n\nWe are updating the pages. No other product is affected.\n\n{store}"
)
