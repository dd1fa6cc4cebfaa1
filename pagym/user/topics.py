"""The ways that people ask for each kind of fact. Patterns run on lower-case words with single spaces."""

TOPICS = {
    "address": r"address(es)?|where(abouts)?|street|destination|location|located|li(ve|ves|ving)|reside\w*"
    r"|zip|postal|postcode|apartment|(which|what|new|current) (place|house|home|city|town)|(moved|staying)"
    r"|(ship|shipped|deliver|delivered|send|sent|mail|mailed|go|going) to|(shipping|delivery|mailing) (details|info\w*)",
    "size": r"siz(e|es|ing|ed)|how (big|large|small|wide|tall)|measure\w*|dimensions?|fits?|wears?|width|length"
    r"|small|medium|large|x+ ?l",
    "date": r"dates?|when|days?|weekend|week|month|deadline|nights?|how soon|(mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|january|february|march|april|june|july|august|september|october|november|december|time ?frame|timing|schedule",
    "time": r"(what|which|preferred|start|arrival|departure|pickup|good|best|particular|specific) times?|when|o clock"
    r"|time (slot|of day|window|for|should|do|does|would|works)|slots?|how (early|late)|morning|afternoon|evening|hour"
    r"|\d+ (\d\d )?(am|pm)",
    "price": r"prices?|priced|pricing|how much|budget|costs?|spend(ing)?|lowest|minimum|maximum|cheapest|afford|amount"
    r"|how (low|high)|dollars?|ceiling|floor|limit|willing to (pay|take|accept)|asking|bottom line",
    "quantity": r"how many|quantity|quantities|number of|head ?count|count|party size|size of (the|your) (party|group)"
    r"|how (big|large) (is|will) (the|your) (party|group)|(for|just) (one|two|three|four)|units|qty",
    "colour": r"colou?rs?|colou?rway|shade|hue|finish|black|white|navy|blue|red|green|gr[ae]y",
    "payment": r"cards?|payment|pay (with|using|by|for|from)|charge|debit|credit|visa|billing|billed|paying",
    "email": r"e ?mail( address(es)?)?|inbox|(reach|contact) (him|her|them)|contact (details|info\w*)",
    "phone": r"phone|telephone|mobile|cell|(contact|callback) number"
    r"|number (to|for|should|can|do)|(his|her|their) number",
    "person": r"who|whom|whose|(last|full|sur|family) ?name|which (person|contact)|recipient",
    "diet": r"diet\w*|allerg\w+|vegetarian|vegan|gluten|(can t|cannot|doesn t|don t) eat"
    r"|food restrictions?|intoleran\w+",
    "seat": r"seats?|seating|aisle|window|sit",
    "code": r"code|pin|passcode|password|(reference|confirmation|booking|membership|account|order|loyalty) number",
    "choice": r"which|what (kind|type|sort|model|version|option)|prefer\w*|did you mean|do you mean|pick|choose",
}

NARROWER = {"email": ("address",), "quantity": ("size",)}
"""Asking for an "email address" is not asking for an address."""

GENERAL = ("choice",)
"""Topics that give way when the question names a more definite one."""

EVERYDAY_WORDS = frozenset(
    """a about above actually after again ahead all already also am an and another any anything are arrange around
    as ask at available back based be because been before being best better between book booked booking both
    bought but buy buying by can cannot check checking choose chosen clarify complete confirm correct could
    couldn current currently d decide deliver delivered delivery detail details did didn do does doesn don done
    double down each either else end enter exact exactly few file finalize find fine finish first for found from
    full get getting give go goes going good got had happen has have having he hello help her here hers hey hi
    him his hope how i ideal ideally if in info information instead intend intended into is isn it item items
    its just know last latest let like likely listed ll look looking m mail make many may me mean meant might
    mind more most much must my need needed needs new next no nor normally not now of off ok okay old on once
    one ones only option options or order ordered ordering other our out over own particular pick place placing
    plan planned planning please plus possible prefer preference preferences preferred proceed provide purchase
    put question quick quickly re really recent record remind reserve right s said same say see select send
    sending sent set shall share she ship shipped shipping should so some something sorry specific specify still
    suit suits supposed sure t take takes tell than thank thanks that the their theirs them then there these
    they thing think thinking this those though through to today told two typically unable unsure up update
    updated us use used using usual usually ve verify want wanted wants was way we well were what whats when
    where whether which while who will wish with wondering work works would wouldn yes yet you your yours
    yourself""".split()  # noqa: SIM905 (a list would take 250 lines)
)
"""Words that name no subject. A question made only of these is taken to be about the chore at hand."""
