from ..book import Statement
from ..slots import Code, Count, Name

MONTHS_COVERED = ("the months of coverage", "the warranty term in months")


class ClaimWarranty(Statement):
    """The user wants the receipt for their broken `party` unit `serial` emailed to whoever covers it today."""

    party: Name
    serial: Code
    wordings = """
        Serial {serial}, my {party} unit, has died. Email its receipt to whoever covers it now.
        Well, my {party} unit with serial {serial} is shot, so email its receipt to whoever's covering it now.
        {party} unit {serial} won't turn on. Its reciept needs emailing to whoever covers it these days.
        Who covers my dead {party} unit {serial} at this point? Email them its receipt.
        To claim on my dead {party} unit, email the receipt for {serial} to whoever covers it now.
        Email the receipt for {serial}, my broken {party} unit, to the company that covers it today.
        Serial {serial} stoped working. It's my {party} unit; email the receipt to whoever covers it today.
        Can you claim on my broken {party} unit, serial {serial}? Email its receipt to whoever covers it now.
        {serial} is broken, the {party} one. Could you email its receipt to whoever covers it today?
        So much for my {party} unit {serial}, it's dead. Email whoever covers it now the receipt.
        Broken: {serial}, made by {party}. Receipt goes by email to the firm now covering it.
        Send an email with the receipt to whoever currently covers my broken {party} unit, {serial}.
        Somebody covers my broken {party} unit {serial} today. Email that company its receipt.
        Ugh, {serial}, my {party} machine, quit. Whoever covers it now should get the receipt by email.
        One dead {party} unit, {serial}. See who covers it now and email them the receipt.
        Whoever now covers my {party} unit {serial} needs its receipt, as it's broken. Email it.
        my {party} thing died ({serial}), pls email its receipt to whoever covers it as of today.
        Would you email the receipt for my busted {party} unit {serial} to whoever covers it now?
        Warranty claim: broken {party} unit {serial}. Email the receipt to whoever covers it today.
        serial {serial} from {party} broke, email the receipt to whoever has it under warranty now.
        Unit {serial} by {party} has failed. Kindly email its receipt to the party currently covering it.
        Please email proof of purchase for my faulty {party} unit {serial} to its current warranty provider.
        I'd like to claim on {serial}, my failed {party} unit. Email the receipt to whoever now covers it.
        claim for {party} unit {serial}, it broke. receipt by email to whoever covers it right now.
    """


class WarrantyTerm(Statement):
    """A maker's own warranty runs for `months` months from the day of purchase."""

    months: Count
    wordings = """
        Our warranty runs for {months} months from the date of purchase.
        Term of our coverage: purchase date plus {months} months.
        We warrant each unit for {months} months following its sale to you.
        {months} months of coverage from us come with it, as of the purchase date.
        Please be advised that our warranty expires {months} months after purchase.
        Once {months} months have passed since purchase, our warranty ends.
        Bought it within the last {months} months? Our warranty covers it; after that, no.
        Defects are covered by us for the first {months} months after purchse.
        Every product carries our {months}-month warranty, dated from purchase.
        Count {months} months from the date on your receipt. That's our warranty.
        How long do we cover it? For {months} months after you buy.
        Thanks for asking! Our warranty lasts {months} months from purchase.
        Wondering about our warranty? It's {months} months from the day of sale.
        Manufacturer's warranty: {months} months from purchase.
        Under our terms, coverage is limited to {months} months from purchase.
        You're covered by us for {months} months, starting the day you bought it.
        Our coverage begins at purchase and ends {months} months later.
        As the maker, we cover {months} months from purchase, and no longer.
        From the day you buy, our warrenty gives you {months} months.
        Factory coverage, counted from purchase, is {months} months.
        Your purchase date starts {months} months of our warranty.
        The clock on our warranty starts at purchase and runs {months} months.
        We stand behind our products for {months} months from when you buy.
        {months} months from the purchase date is the term of our warranty.
    """
