"""The ways that people ask for each kind of fact. Patterns run on lower-case words with single spaces."""

TOPICS = {
    "address": r"address(es)?|where(abouts)?|street|destination|location|located|li(ve|ves|ving)|reside\w*|zip|postal"
    r"|postcode|apartment|(which|what|new|current|old) (place|house|home|city|town)|moved|staying|somewhere"
    r"|(ship|shipped|deliver|delivered|send|sent|mail|mailed|go|going) to"
    r"|(shipping|delivery|mailing|drop off) (details|info\w*|point|spot)"
    r"|(the|different|another|other) (place|spot)|shipping label",
    "size": r"siz(e|es|ing|ed)|how (big|large|small|wide|tall|roomy)|measure\w*|dimensions?|fits?|fitting|wears?|width"
    r"|length|small|medium|large|x+ ?l|s m l|height and weight|inseam|waist",
    "date": r"dates?|when|days?|weekend|week|month|deadline|nights?|how soon|(mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|june?|july?|aug(ust)?|sept?(ember)?|oct(ober)?|nov(ember)?|dec(ember)?"
    r"|time ?frame|timing|schedule"
    r"|today|tomorrow|the \d+ (st|nd|rd|th)",
    "time": r"(the|a|final|what|which) start|begins?|kick off"
    r"|(?<!first )(?<!last )(?<!this )(?<!next )times?(?! zone)|timing|when|o clock|slots?|early|earlier|late"
    r"|later|morning|afternoon|evening|noon|lunch or dinner|hours?|\d+ (\d\d )?(am|pm)|\d\d? (00|15|30|45)",
    "price": r"prices?|priced|pricing|how much|budget|costs?|spend(ing)?|lowest|minimum|maximum|cheapest|afford|amount"
    r"|how (low|high|far)|dollars?|ceiling|floor|limit|cap|(willing|prepared) to (pay|take|accept|go)|asking"
    r"|bottom line|least|(smallest|best|what) offers?|discount|settle for|walk away|take less|(come|go) down"
    r"|negotia\w+|wiggle room|reserve|threshold|cut ?off|figure|would you (take|accept)"
    r"|sum|charging|c[ao]me to|fee|rate|(what|which|final) number|wants? for"
    r"|set you back|you (paying|owe)|go(ne)? up or down",
    "quantity": r"how many|quantit(y|ies)|numbers? of|(what|which|the|a|exact|final|total) number(?! (to|is))"
    r"|head ?count|count|party size|size of (the|your) (party|group|order)"
    r"|how (big|large) (is|will|should) (the|your) (\w+ )?(party|group|order)|(for|just) (one|two|three|four)|units"
    r"|qty|amount of|dozen|enough|\d+ or \d+",
    "colour": r"colou?rs?|colou?rway|shade|hue|finish|black|white|navy|blue|red|green|gr[ae]y",
    "payment": r"cards?|payments?|pay (with|using|by|for|from)|(how|way|like|want|prefer) (\w+ ){0,4}to pay"
    r"|how (\w+ ){0,2}pay|charged?|debit|credit|visa|mastercard|amex|paypal|bill|billed|paying"
    r"|(which|what|another|different|other) account",
    "email": r"e ?mail (address(es)?|for|of)|(?<!the )(?<!this )(?<!an )(?<!i )e ?mail"
    r"|inbox|mailbox|(reach|contact) (him|her|them)|contact (details|info\w*)|bounced?"
    r"|undeliverable|resend",
    "phone": r"phone( number)?|telephone|mobile|cell|(contact|callback) number|number (to|for|should|can|do)"
    r"|(his|her|their) number",
    "person": r"who|whom|whose|(last|full|sur|family) ?name|which (person|contact)|recipient",
    "diet": r"diet\w*|allerg\w+|vegetarian|vegan|gluten|(can t|cannot|doesn t|don t) eat|food restrictions?"
    r"|intoleran\w+",
    "seat": r"seats?|aisle|window|sit",
    "code": r"code|pin|passcode|password|(reference|confirmation|booking|membership|account|order|loyalty) number",
    "choice": r"which|what (kind|type|sort|model|version|option)|prefer\w*|did you mean|do you mean|pick|choose",
}

NARROWER = {"email": ("address",), "quantity": ("size",), "phone": ("quantity", "price")}
"""Asking for an "email address" is not asking for an address."""

LOOSELY = {"email": "address"}
"""But a bare "address" can mean an email address."""

GENERAL = ("choice",)
"""Topics that give way when the question names a more definite one."""

EVERYDAY_WORDS = frozenset(
    """a about above absolute acceptable account actual actually additional after again ahead all already also
    alternate alternative am an and another any anything anywhere approximate are around arrange arrival arrive
    as ask at attendees available back backup based be because been before being best better between book booked
    booking both bought brand bring business but buy buying by can cannot cart chat check checking checkout
    chest choice choose chose chosen clarify closed closest clothing complete confirm correct could couldn
    courier current currently d decide decided decision default deliver delivered delivery departure desired
    destination detail details did didn different do does doesn don done double down drop each earliest either
    else end enter entry exact exactly except expected few field file fill finalize find fine finish first fixed
    for form found friend from full gave get getting gift give given go goes going good got guess guest guests
    had happen has have having he held hello help her here hers hey hi him his hope how i ideal ideally if in
    info information instead intend intended into invitation is isn it item items its job just know known label
    last latest least left let like likely listed ll look looking lowest m mail mailing main make many maximum
    may me mean meant message method might mind minimum missing more most much must my need needed needs new
    next no nor normally not now number numbers of off ok okay old on once one ones only option options or order
    ordered ordering other our out outbound over own package parcel part particular people per person personal
    physical pick place placing plan planned planning please plus possible postal prefer preference preferences
    preferred present previous primary proceed provide purchase put question quick quickly range re ready really
    reason recall recent recipient record regular remember remind request required reservation reserve
    residential rest restaurant return right rough s said sale same say seating second secondary see select
    seller selling send sending sent service set settled shall share she ship shipment shipped shipping shop
    should site slot smallest so some something sorry specific specify standard start starting still store
    street suit suits supply supposed sure t table take takes target task tell text than thank thanks that the
    their theirs them then there these they thing think thinking this those though through ticket tickets time
    to today told total transaction travel trip two typical typically unable unclear unknown unsure up update
    updated us use used using usual usually valid value ve vendor verify want wanted wants was way we well were
    what whats when where whether which while who will wish with wondering work working works would wouldn yes
    yet you your yours yourself
    """.split()  # noqa: SIM905 (a list would take 400 lines)
)
"""Words that name no subject of their own. A question made of these is taken to be about the job at hand."""
