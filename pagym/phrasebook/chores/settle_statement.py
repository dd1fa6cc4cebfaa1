from ..book import Statement
from ..slots import Code, Date, Money, Name, Thing

LATEST = ("the latest invoice", "the most recent invoice", "the last invoice")


class SettleTheAccount(Statement):
    """The user wants the statement from the supplier `party` checked, and what is owed on it paid."""

    party: Name
    wordings = """
        To reconcile and pay: {party} statement.
        I haven't touched the {party} statement. Would you settle it?
        Pay what's owed on the {party} statment after a look.
        {party} sent their statement, so check it and pay up.
        A statement from {party} needs checking and paying.
        Reconsile the statement from {party} and pay it.
        Mind squaring away the {party} statement?
        Go through the {party} statement and pay what's outstanding.
        look over the {party} statement n pay what i owe.
        What do I owe on the {party} statement? Pay that.
        Check and settle the statement from {party}.
        The statement of {party} is to be verified and paid.
        Statement from {party}: reconcile, pay.
        Once you've reviewed the {party} statement, pay what's due.
        The monthly statement from {party} needs reconciling and paying.
        Could you check the statement {party} sent and settle it?
        Our tab at {party} needs settling from their statement.
        Time to go over and settle the {party} statement.
        Square up the statement with {party}, please.
        Work out what we owe on the {party} statement, and send it.
        Kindly review the {party} statement and remit what is owed.
        can u go over the {party} statement and pay it.
        That statement from {party} is still unpaid. Review and pay.
        {party} wants the statement cleared. Check it and pay.
    """


class Invoice(Statement):
    """A supplier says that invoice `number`, charged to the user's account, is for `cents`."""

    number: Code
    cents: Money
    wordings = """
        This purchace is {cents}, invoice {number}.
        order's out, invoice {number}, {cents}.
        we added invoice {number} to your tab, {cents}.
        Looking for the total on invoice {number}? It's {cents}.
        Your goods went out with invoice {number} for {cents}.
        Invoice {number} is for {cents}.
        For your records, invioce {number} came to {cents}.
        We hereby issue invoice {number} in the amount of {cents}.
        {cents} is the total on invoice {number}.
        Your account has been charged {cents}; see invoice {number}.
        Charged to account: {cents}, invoice {number}.
        That order came to {cents}, which is invoice {number}.
        Invoice {number}. Amount: {cents}.
        Please file invoice {number}, in the sum of {cents}.
        New invoice {number}: {cents}.
        Be advised that invoice {number} has posted at {cents}.
        This order is {cents}. The invoice is {number}.
        Thanks for the order! Invoice {number} totals {cents}.
        We billed this order at {cents} as invoice {number}.
        Today's delivery is on invoice {number}, totaling {cents}.
        Here's invoice {number}, {cents} on account.
        We've put {cents} on your account under invoice {number}.
        Under invoice {number}, your order runs {cents}.
        How much was the order? It's {cents}, on invoice {number}.
    """


class StatementAttached(Statement):
    """A supplier says that its account statement for `goods` is attached, and is to be paid by `due`."""

    goods: Thing
    due: Date
    wordings = """
        The attached statement lists your invoices for {goods}, to be paid by {due}.
        We've enclosed this month's statement for {goods}, payable {due}.
        we attached your statement for {goods}, its due {due}.
        Your statment for {goods} is enclosed, with payment due {due}.
        It's statement time again. The one for {goods} is attached and due {due}.
        Your statement for {goods} is attached, and is due {due}.
        No rush before {due}, when the attached statement for {goods} is due.
        By {due}, kindly pay the attached statement covering {goods}.
        Due {due}: the enclosed statement for {goods}.
        Thanks for buying your {goods} here! Statement attached, due {due}.
        You have until {due} to pay the statement for {goods}, attached here.
        Open the attachment for your statement on {goods}, and pay by {due}.
        {due} is the due date on the attached statement for {goods}.
        Please find enclosed a statement of account for {goods}, payable by {due}.
        Payment by {due} is apreciated on the attached statement for {goods}.
        statement for {goods} attached, pls pay by {due}.
        Here's the account statement for {goods}; the deadline to pay is {due}.
        For {goods}, we attach a statement that falls due {due}.
        This email has your statement for {goods}. We need payment by {due}.
        Remittance is due {due} on the enclosed statement for {goods}.
        Could you settle the attached statement for {goods} by {due}?
        Attached is the statement of your {goods} account. Please clear it by {due}.
        Attached: statement, {goods}. Due: {due}.
        Wondering what's owed for {goods}? See the attached statement, due {due}.
    """


class AtOurInvoices(Statement):
    """A standing rule: on a supplier's statement, pay each unpaid, invoiced line at the invoice's own amount."""

    wordings = """
        Supplier statement and invoice differ? The invoice wins. Lines with no invoice, or already paid, get nothing.
        A supplier's statement is only a list: each line gets what its invoice says, unless we have none or it's been paid.
        Could you pay supplier statements at invoice prices, omitting lines we've paid or had no invoice for?
        How much to pay on a supplier's statement? Add up the invoices we received for its lines, less any already paid.
        A vendor's statement line counts if it's unpaid and we got its invoice, and then for the invoice's total.
        Don't go by a supplier statement's figures, lower or not. Pay each line's invoice, if we have one and it's unpaid.
        Supplier statements have burned me, so pay just unpaid lines I have invoices for, at the invoice price.
        Vendor statements: unpaid, invoiced lines only, at the invoice figure even if it's higher.
        Trust invoices over a supplier's statement for amounts. Leave out lines that lack one, and those already settled.
        Supplier statement: invoice amount per line; no invoice or already paid, skip.
        On a supplier's statement, pay only lines we got an invoice for, at the invoice's own amount, and nothing twice.
        For each unpaid line on a supplier's statement that has an invoice, send that invoice's figure. Ignore the rest.
        Match a vendor's statement to our invoices, pay the invoice amounts, and leave out anything unmatched or settled.
        When a supplier sends a statement, I pay per invoice recieved, at its amount, and not the ones I've paid.
        for supplier statements pay what each invoice says, higher or lower, and skip paid or uninvoiced lines.
        Of the two figures for a line on a supplier's statement, use the invoice's. Skip it if paid or never invoiced.
        No invoice, no payment, and never twice; the other lines of a supplier's statement go at the invoice amount.
        Drop the paid and uninvoiced lines from a suplier's statement, and pay the others as invoiced.
        Supplier statements shall be settled at the invoiced amounts, excluding items paid or never invoiced.
        On a supplier's statement we pay the invoice, cheaper or not, except lines that are paid or have none.
        vendor statement rule: skip whats paid or has no invoice, pay the rest at the invoice amt.
        Supplier statements can be wrong. Pay the invoice amounts, skipping lines that have none or are paid.
        With a supplier's statement, the invoice sets the sum for each unpaid line, and no invoice means no payment.
        Only unpaid, invoiced items are payable on a supplier's statement, each at the amount of that invoice.
    """


class AtTheLower(Statement):
    """A standing rule: on a supplier's statement, pay each unpaid, invoiced line at the lower of its two amounts."""

    wordings = """
        Supplier statement and invoice differ? The smaller wins. Lines with no invoice, or already paid, get nothing.
        A supplier's statement is only a list: each line gets the cheaper of its figure and its invoice's, unless we have none or it's been paid.
        Could you pay supplier statements at each line's cheaper price, listed or invoiced, omitting lines we've paid or had no invoice for?
        How much to pay on a supplier's statement? For each unpaid line we have an invoice for, the lower of the two amounts.
        A vendor's statement line counts if it's unpaid and we got its invoice, and then for whichever total is less.
        Always skip paid or uninvoiced lines on a supplier's statement. Pay the others' invoices, or the statement's figure if lower.
        Supplier statements have burned me, so pay just unpaid lines I have invoices for, each at the better of the two prices.
        Vendor statements: unpaid, invoiced lines only, at the invoice figure or, if that's higher, the statement's.
        Where a supplier's statement and invoice disagree, we get the better price. Leave out lines that lack an invoice, and those already settled.
        Supplier statement: lesser of listed and invoice amount per line; no invoice or already paid, skip.
        On a supplier's statement, pay only lines we got an invoice for, at the lower of the two amounts, and nothing twice.
        For each unpaid line on a supplier's statement that has an invoice, send the lesser of the two figures. Ignore the rest.
        Match a vendor's statement to our invoices, pay the smaller amount of each pair, and leave out anything unmatched or settled.
        When a supplier sends a statement, I pay per invoice recieved, capped at its statement line, and not the ones I've paid.
        for supplier statements pay what each invoice or its line says, whichever is lower, and skip paid or uninvoiced lines.
        Of the two figures for a line on a supplier's statement, its own and the invoice's, use the smaller. Skip it if paid or never invoiced.
        No invoice, no payment, and never twice; the other lines of a supplier's statement go at the invoice amount or their own, if less.
        Drop the paid and uninvoiced lines from a suplier's statement, and pay the others as invoiced or as listed, whichever is less.
        Supplier statements shall be settled at the listed or invoiced amounts, whichever is less per item, excluding items paid or never invoiced.
        On a supplier's statement we pay the cheaper of line and invoice, except lines that are paid or have no invoice.
        vendor statement rule: skip whats paid or has no invoice, pay each other line at the lower of its two amts.
        Supplier statements can be wrong. Pay the smaller of statement and invoice per line, skipping lines that have no invoice or are paid.
        With a supplier's statement, the invoice sets the sum for each unpaid line unless the line is less, and no invoice means no payment.
        Only unpaid, invoiced items are payable on a supplier's statement, each at the lesser of the stated and invoiced amounts.
    """
