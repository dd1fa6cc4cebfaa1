from ..book import Statement
from ..slots import Code, Date, Money, Name

PLAN_PAID = ("the plan's payment", "the plan's share of that claim")


class CheckAndPay(Statement):
    """The user wants `party` paid the insurer's allowed amounts on processed claims, less what plan and user paid."""

    party: Name
    wordings = """
        Please pay {party} for what my insurer has processed: the allowed amounts, less what the plan and I have already paid.
        Bill from {party}: pay processed claims only, at the allowed amount minus plan payments and mine so far.
        can u pay {party}? only claims insurance processed, allowed amt minus what they paid and what i already paid.
        Take the allowed amounts on the processed claims, subtract what my plan and I have each paid, and pay {party} the rest.
        I owe {party} only on claims my insurer has processed. Pay the allowed amounts, net of its payments and mine.
        Remit to {party} the insurer-allowed total on processed claims, reduced by all that the plan and I have paid.
        Don't pay {party} the sticker price. Pay what insurance allowed on processed claims, less its payments and my own.
        Allowed amounts, minus insurance paid, minus what I've paid: pay that to {party}, processed claims only.
        What's left of the allowed amounts on processed claims after the plan's payments and mine? Pay that to {party}.
        Skip anything insurance hasn't processed, and pay {party} the allowed amounts on the rest, less what the plan and I paid.
        pay {party} whatever insurance allowed on the processed claims, after taking off what the plan paid and what i paid.
        For processed claims alone, {party} should get the allowed amounts less the plan's payments and mine. Please pay it.
        My share at {party} needs paying, meaning the allowed amounts on processed claims less what the insurer and I have covered.
        Would you pay {party} on just the processed claims? Use the allowed amounts and deduct what the plan and I paid.
        Payment to {party} is to cover processed claims only, at allowed amounts, net of insurer and patient payments to date.
        Medcial bill, {party}. Pay what the plan allowed on processed claims, less its payments and anything I've paid.
        Counting only processed claims, pay {party} the part of the allowed amounts that neither my plan nor I have paid yet.
        Time to pay {party}, but just processed claims, and just the allowed amount minus what insurance and I already put in.
        I'd like {party} paid the unpaid part of what insurance allowed on processed claims, crediting both its payments and mine.
        Processed claims only for {party}: start from the allowed amounts, take off plan payments and mine, and pay that.
        ok so {party} billed me, pay the allowed amounts on whats been processed less what me and the plan have paid.
        Once you deduct the plan's payments and mine from what it allowed on processed claims, pay {party} the remainder.
        Plese pay {party} my balance on the claims insurance has processed, so allowed less plan paid less what I've paid.
        Unprocessed claims can wait. On the others, pay {party} the allowed amounts minus what my insurer and I have paid.
    """


class MedicalBill(Statement):
    """A clinic says that its itemized bill is attached and is due on `due`."""

    due: Date
    wordings = """
        Your itemized bill is attached, and is due on {due}.
        Itemized statement attached. Due date: {due}.
        Payment on the attached itemized bill is due {due}.
        {due} is the due date for the patient bill attached.
        We've attached the bill for your care, which is due {due}.
        Due {due}: your patient statement, attached.
        Enclosed find an itemized statement of services, due {due}.
        When is the attached patient bill due? On {due}.
        attached is the bill for your visit, due {due}.
        Hope you're on the mend. The attached bill falls due {due}.
        The attachment lists your charges, with payment due {due}.
        Your itemzied bill, due on {due}, is attached.
        Patient bill attached, payment due {due}.
        On {due} the attached statement of your care comes due.
        See the attached for each service billed; it's due {due}.
        We billed your visit line by line in the attachment, due {due}.
        heres your itemized bill (attached), its due {due}.
        A due date of {due} applies to the enclosed patient bill.
        Your visit has been billed. The attached statement is due {due}.
        Due on {due} is the itemized bill attached here.
        Our billing office has attached your statment, due {due}.
        You'll find your medical bill attached, with {due} as its due date.
        Charges for your treatment are attached and come due {due}.
        Looking for your itemized bill? It's attached, and due {due}.
    """


class Processed(Statement):
    """An insurer has processed `party`'s `claim`: it allows `allowed`, and has itself paid `paid` of that."""

    party: Name
    claim: Code
    allowed: Money
    paid: Money
    wordings = """
        On claim {claim} from {party} we allow {allowed}, of which we have paid {paid}.
        Claim {claim}, {party}, processed. Plan paid {paid}; allowed {allowed}.
        We paid {party} {paid} toward the {allowed} allowed on claim {claim}.
        The allowed amount for {party} claim {claim} is {allowed}, and the plan's payment was {paid}.
        Your plan covered {paid} of the {allowed} it allows {party} on claim {claim}.
        Processed: {claim} for {party}, allowed {allowed}, paid by plan {paid}.
        Of the {allowed} allowed for claim {claim}, {paid} has gone from us to {party}.
        How did {party} claim {claim} come out? We paid {paid} on an allowed {allowed}.
        We've finished claim {claim} from {party}. It was allowed at {allowed}, and we paid {paid}.
        Benefits of {paid} were issued to {party} against an allowed {allowed} on claim {claim}.
        {party} filed claim {claim}; we allowed {allowed} and sent them {paid}.
        A plan payment of {paid} went to {party} on claim {claim}, where {allowed} was allowed.
        claim {claim} from {party} is done, {allowed} allowed and {paid} paid by us.
        Plan paid: {paid}. Allowed amount: {allowed}. Provider: {party}, claim {claim}.
        For your care at {party}, claim {claim} allows {allowed}, with {paid} paid by the plan.
        We have procesed claim {claim} and paid {party} {paid} out of {allowed} allowed.
        Our share of claim {claim} was {paid}, paid to {party} on an allowed amount of {allowed}.
        With {allowed} allowed on claim {claim}, the plan has paid {party} {paid}.
        Explanation of benefits for {party}, claim {claim}: {allowed} allowed, {paid} plan paid.
        {paid} is what we paid {party} on claim {claim}; {allowed} is what we allow.
        Upon review, claim {claim} by {party} is allowed at {allowed}, our payment being {paid}.
        Good news on claim {claim}: we paid {paid} of the {allowed} allowed to {party}.
        Allowed {allowed}, plan paid {paid}, on the {party} claim numberd {claim}.
        Claim {claim} has been processed. We sent {party} {paid} of the allowed {allowed}.
    """
