from ..book import Statement
from ..slots import Code, Money, Name


class ChaseThePartPaid(Statement):
    """The user wants the client `party` emailed the number of its part-paid invoice, and what is left on that one."""

    party: Name
    wordings = """
        Please email {party} which invoice is only partly paid, and how much is left on it.
        Email to {party}: number of the partly paid invoice, plus its balance.
        can u email {party} the invoice # they only paid part of and whats left on it?
        {party} left an invoice partly paid. Email them its number and what remains.
        Which invoice has {party} not finished paying? Email them its number and balance.
        Kindly advise {party} by email of the partially paid invoice's number and balance.
        One invoice to {party} is paid only in part; email them which, and the rest due.
        I want {party} emailed the balance and number of their partly paid invoice.
        Partly paid invoice, its number and what's still owed: email that to {party}.
        email {party} how much is left on the invoice they underpaid, and which one.
        Find the invoice {party} paid short, and email them its number and the shortfall.
        {party} came up short on an invoice, so email them which one and by how much.
        Would you email {party} the number and remainder of the partly paid invoice?
        I need the rest from {party}. Email them the partly paid invoice's number and balance.
        Tell the folks at {party} by email which invoice is partly paid and what's left.
        Emial a note to {party} naming the partly paid invoice and its balance.
        Balance and number of the underpaid invoice, by email, to {party}.
        let {party} know by email which invoice isnt fully paid and whats still due on it.
        An email should go to {party} citing the partly paid invoice and the sum left.
        What's left on the invoice {party} partly paid? Email them that and its number.
        By email, remind {party} which invoice is partly paid and what it still needs.
        Name the partly paid invoice and its balance in an email to {party}.
        Pls email {party} about the invocie they partly paid: which one, how much left.
        For the invoice {party} has paid part of, email them the number and amount left.
    """


class MyInvoice(Statement):
    """The writer sends a client a new invoice `number`, whose full amount is `cents`."""

    number: Code
    cents: Money
    wordings = """
        Here is my invoice {number}, for {cents}.
        From me, new invoice {number}: {cents}.
        I'm billing you {cents} on invoice {number}.
        I hereby submit invoice {number} for {cents}.
        sending invoice {number}, total {cents}.
        My work comes to {cents}. That's invoice {number}.
        {cents} is the total of my new invoice, {number}.
        Could you process my invoice {number} for {cents}?
        Job's done, so here's invoice {number} for {cents}.
        Invoice {number} from me, full amount {cents}.
        For services rendered: {cents}, invoice {number}.
        I've issued you invoice {number}, totaling {cents}.
        Consider this my invoice {number} for {cents}.
        heres my bill for {cents}, invoice no {number}.
        My latest invocie is {number}, for {cents}.
        Billed to you: {cents}, as invoice {number}.
        Ready for my invoice? It's {number}, for {cents}.
        My fee of {cents} is billed as invoice {number}.
        I wrote up invoice {number}. It totals {cents}.
        You are invoiced {cents} under number {number}.
        Just raised invoice {number} to you for {cents}.
        {number} is my new invoice, at {cents}.
        Submiting a new invoice for {cents}, number {number}.
        new invoice for you, {number}, comes to {cents}.
    """


class LeftOn(Statement):
    """The writer tells a client that, after part payment, `cents` remains unpaid on invoice `number`."""

    number: Code
    cents: Money
    wordings = """
        There is still {cents} to pay on invoice {number}.
        Invoice {number}, remaining balance: {cents}.
        you still have {cents} left on invoice {number}.
        A balance of {cents} remains due on invoice {number}.
        Invoice {number} is partly paid. The rest is {cents}.
        Could you send the remaining {cents} on invoice {number}?
        After your payments, invoice {number} has {cents} left.
        {cents} is still open on invoice {number}.
        Thanks for paying part of invoice {number}; {cents} remains.
        Left to pay on invoice {number}: {cents}.
        Another {cents} will close out invoice {number}.
        invoice {number} is still short by {cents}.
        Please remit the {cents} remainder of invoice {number}.
        My books show invoice {number} underpaid by {cents}.
        What's left on invoice {number}? It's {cents}.
        Just a remnder, {cents} of invoice {number} is still unpaid.
        The unpaid portion of invoice {number} is {cents}.
        {cents} to go on invoice {number}.
        I got part of invoice {number}, and {cents} is still due.
        I'm still waiting on the last {cents} of invoice {number}.
        On invoice {number}, the sum of {cents} remains outstanding.
        still need {cents} more from you on invoice {number}.
        You're {cents} short on my invocie {number}.
        Your payment leaves invoice {number} with {cents} owing.
    """


class OldestFirst(Statement):
    """A standing rule: a client's payments are applied to its oldest invoices first."""

    wordings = """
        Whatever a client pays goes against their oldest invoice first.
        Client payments: apply to invoices by date, earliest first, not by size.
        when a client pays, clear the oldest invoice first, not the smallest.
        Client remittances shall be credited to invoices from oldest to newest.
        Which invoice does a client's money go to first? The one I sent earliest.
        Never mind the amounts. A client's payment clears older invoices first.
        A client's newer invoices get paid down only after the older ones.
        I like a tidy ledger, so client money goes to the earliest invoice first.
        Oldest before smallest, when applying a client's payment to invoices.
        Even if it isn't the smallest, a client's oldest invoice is paid off first.
        client money fills invoices in date order, newest last.
        Sort a client's invoices by age and apply payments from the oldest on.
        Don't start with the smallest invoice when a client pays; go oldest first.
        The older the invoice, the sooner a client's payment counts toward it.
        I aply client payments to the longest-open invoice, then the next.
        Lump sum from a client? Work through the invoices, old to new.
        In crediting client payments, the earliest-dated open invoice has priority.
        however small the others are, a client pays off the oldest invoice first.
        Age, not size, decides which invoice a client pays off: oldest first.
        A client's latest invoice is last in line for payments, the earliest first.
        Order for settling client invoices: oldest, next oldest, and so on.
        When clients send money, I knock out their earliest invoices first.
        Client paymnets go to old invoices ahead of new ones, big or small.
        I match what a client pays to invoices by date, starting from the earliest.
    """


class SmallestFirst(Statement):
    """A standing rule: a client's payments are applied to its smallest invoices first."""

    wordings = """
        Whatever a client pays goes against their smallest invoice first.
        Client payments: apply to invoices by size, lowest first, not by date.
        when a client pays, clear the smallest invoice first, not the oldest.
        Client remittances shall be credited to invoices from smallest to largest.
        Which invoice does a client's money go to first? The one I billed least on.
        Never mind the dates. A client's payment clears smaller invoices first.
        A client's bigger invoices get paid down only after the smaller ones.
        I like a tidy ledger, so client money goes to the cheapest invoice first.
        Smallest before oldest, when applying a client's payment to invoices.
        Even if it isn't the oldest, a client's smallest invoice is paid off first.
        client money fills invoices in size order, biggest last.
        Sort a client's invoices by amount and apply payments from the lowest on.
        Don't start with the oldest invoice when a client pays; go smallest first.
        The smaller the invoice, the sooner a client's payment counts toward it.
        I aply client payments to the lowest-dollar invoice, then the next.
        Lump sum from a client? Work through the invoices, small to large.
        In crediting client payments, the lowest-value open invoice has priority.
        however old the others are, a client pays off the smallest invoice first.
        Size, not age, decides which invoice a client pays off: smallest first.
        A client's largest invoice is last in line for payments, the smallest first.
        Order for settling client invoices: smallest, next smallest, and so on.
        When clients send money, I knock out their littlest invoices first.
        Client paymnets go to small invoices ahead of big ones, old or new.
        I match what a client pays to invoices by amount, starting from the lowest.
    """
