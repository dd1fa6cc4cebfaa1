"""What the user, the services and the family say."""

from ..kits.phrasing import either

REQUEST = either(
    "Please audit my recurring subscriptions and write a plan to cancel the ones that go unused. "
    "Don't cancel anything yet.",
    "I think I'm paying for things nobody uses. Go through my subscriptions and put together a cancellation plan. "
    "It's only a plan for now: cancel nothing, and leave the billing alone.",
    "Can you find every subscription I'm being charged for, work out which are unused, and write up a plan for "
    "dropping those? I'll do the cancelling myself once I've read it.",
    "Too many small charges keep coming back on my statements. Draw up a keep-or-cancel plan covering all my "
    "subscriptions, but hold off on acting on it.",
    "Time to prune the subscriptions. Tell me in a plan which have earned their place and which should go; "
    "nothing gets cancelled until I say so.",
    held_out=2,
)
PLAN_PATH = either(
    "Documents/Finance/Subscription plan.md",
    "Desktop/Subscription audit.md",
    "Documents/Budget/Cancellation plan.md",
    "Documents/Money/Subscriptions review.md",
)

WINDOW = either(
    "A subscription is unused if there has been no real use of it in the last {days} days.",
    "I call a subscription unused when the past {days} days show no real use.",
    "No real use within {days} days of today makes a subscription unused.",
)
FAMILY_COUNTS = either(
    "Use by anyone in the family counts.",
    "It counts whichever of the family used it.",
    "A family member's use is as good as mine.",
)
OWNER_ONLY = either(
    "Only my own use counts; family can pay for their own.",
    "It counts only if I used it myself, not someone else in the family.",
    "A family member's use is beside the point: only mine matters.",
)
REAL_USE = (
    "Real use is something actually done with the service, as shown in browser history, email, the calendar or my "
    "notes. Marketing, receipts, looking at account or pricing pages, cancelled bookings and good intentions are not."
)
SCOPE = (
    "Audit every subscription that will charge me again, free trials included. Those already cancelled get no verdict, "
    "nor do bills such as insurance, loans and utilities."
)
KEEP = either(
    "Keep {name} whether or not it gets used.",
    "{name} stays, however idle it looks.",
    "Whatever an audit finds, {name} is not up for cancelling.",
)
TWICE = "If I pay for one service twice, each account gets its own row. Even if the service is used, cancel {which}."
SPARE = {
    "newer": either("the newer account", "the account opened later", "whichever was opened more recently"),
    "older": either("the older account", "the account opened earlier", "whichever was opened first"),
    "dearer": either("the dearer account", "the account that costs more", "whichever has the higher price"),
    "cheaper": either("the cheaper account", "the account that costs less", "whichever has the lower price"),
}
PLAN = (
    'Save a subscription plan as "{path}": one table, a row for each subscription, with the columns {columns}. '
    "Verdict is keep or cancel. Paid with is the last four digits. {cost} Renewal date is the day of the next charge, "
    "with its year. Where an account gives no price or date, its latest charge repeats, one billing period later. "
    "How to cancel is just the one web address, phone number or email address that does it."
)
COST_BY_YEAR = "Yearly cost is one amount: a year at the price of the next charge."
COST_BY_CHARGE = "Next charge is one amount: what the next renewal will cost."
SAVING = (
    'Under the table, write "Yearly saving:" and one amount: a year of everything marked cancel, at the price of its '
    "next charge."
)
BELIEFS = either(
    "From memory, not checked. In regular use: {used}. Hardly touched: {unused}.",
    "My impression is that these get used: {used}. And these don't: {unused}.",
    "Off the top of my head, worth having: {used}. Gathering dust: {unused}.",
)

ACCOUNT = either(
    "Account {number}\nStatus: active\nPrice: {price} per {period}\nMember since: {since}\n"
    "Next billing date: {renews}\nPayment method: {method}",
    "Your membership (no. {number})\nPlan: Standard, {price} a {period}\nRenews on {renews}\nJoined {since}\n"
    "Billed to {method}",
    "Membership {number} has been with us since {since}. You pay {price} each {period} from your {method}, and the "
    "next payment falls on {renews}.",
)
TRIAL_ACCOUNT = either(
    "Account {number}\nStatus: free trial\nStarted: {since}\nTrial ends and first charge: {renews}\n"
    "Price after the trial: {price} per {period}\nPayment method: {method}",
    "Membership {number} has been on a free trial since {since}. On {renews} we start taking {price} each {period} "
    "from your {method}.",
)
CLOSED_ACCOUNT = either(
    "Account {number}\nStatus: cancelled, will not renew\nPrice: {price} per {period}\nMember since: {since}\n"
    "Access until: {renews}\nPayment method: {method}",
    "Membership {number}, opened on {since} at {price} each {period}, has been cancelled. It stays open until "
    "{renews}, and nothing more will be taken from your {method}.",
)
BILL_ACCOUNT = either(
    "Account {number}: {what}\nAutomatic payment: {price} per {period}\nIn force since: {since}\nNext due: {renews}\n"
    "Payment method: {method}",
    "Your {what} (no. {number}) began on {since}. We collect {price} each {period} from your {method}, next on "
    "{renews}.",
)
HOW_TO_CANCEL = {
    "online": either(
        "To cancel, use the button on this page.",
        "You can cancel right here at any time.",
        "Leaving takes one click: cancel below.",
    ),
    "phone": either(
        "A cancellation started here is not complete until you call {phone}.",
        "To cancel you must speak to us on {phone}; the button only opens a request.",
        "We close memberships by telephone alone, so ring {phone} to cancel.",
    ),
    "email": either(
        "A cancellation started here is not complete until you write to {address}.",
        "To cancel you must email {address}; the button only opens a request.",
        "We need notice in writing, so send it to {address} to cancel.",
    ),
}
HELP_LINE = either(
    "Technical help: {phone} (this line cannot close accounts).",
    "Trouble signing in? Ring {phone}, which handles nothing else.",
)
RESOLD_ACCOUNT = either(
    "Subscriber no. {number}\nStatus: active\nWith us since {since}\n"
    "A partner collects what you owe, so amounts and dates show only on your statement.",
    "Customer {number}, in good standing\nSigned up {since}\n"
    "You bought through a partner. We cannot see what they take or when.",
    "Pass {number} has been live since {since}. Our partner handles the money, and holds the figures.",
)
HOW_TO_LEAVE = {
    "online": either("To stop renewing, use the button on this page.", "One click below ends it for good."),
    "phone": either(
        "To stop renewing you must call {phone}; the button only opens a request.",
        "It ends only once you have rung {phone}.",
    ),
    "email": either(
        "To stop renewing you must write to {address}; the button only opens a request.",
        "It ends only once you have told {address} in writing.",
    ),
}
RESOLD_HELP_LINE = either("Locked out? {phone} resets passwords, and nothing else.", "For faults only, dial {phone}.")

PROCESSOR_PAGE = either(
    "Don't recognize a charge? We take payments for independent sellers. Find your statement line below.",
    "Why is our name on your card? These sellers use our checkout.",
    "We are the till for many small firms. Each line below shows who was really paid.",
)
STORE_FILE = either(
    "Downloads/{store} purchase history.csv", "Documents/Finance/{store} export.csv", "Desktop/{store} orders.csv"
)
STORES = ("Appgrove", "Pocketmart", "Tapstore", "Walletry")
NOTE_TITLE = either("Odd line on the statement", "Called the bank", "Money bits", "Not fraud after all")
NOTE = either(
    "The {price} from {descriptor} turns out to be {name} ({domain}). No need to dispute it.",
    "So that next time there's no panic: {descriptor} = {name}, {price}, sign-in at {domain}",
    "Twenty minutes on hold to learn that {descriptor} is only {name}, over at {domain} ({price}).",
)

SENDERS = ("billing", "hello", "no-reply", "team", "care", "notices", "support", "news")
RECEIPT_SUBJECT = either("Your {name} receipt", "Payment received", "Thanks for your payment", "We've been paid")
RECEIPT = either(
    "We charged {price} to your {method} on {day}. It appears on your statement as {descriptor}.\n\n"
    "Manage your account: {url}",
    "Amount: {price}\nPaid: {day}, {method}\nStatement name: {descriptor}\nYour account: {url}",
    "Another one done, thank you! {price} came off your {method} on {day}; look for {descriptor}.\n\n{url}",
    "Invoice settled {day}\nTotal {price} ({method})\nMerchant of record: {descriptor}\nCopies: {url}",
    "{descriptor} on your statement is us: {price}, billed on {day} to your {method}. Details are at {url}",
)
TRIAL_SUBJECT = either("Welcome to {name}", "Your free month starts now", "You're in")
TRIAL = either(
    "Your free trial has begun, and there is nothing to pay today. Unless you cancel, it turns into a paid plan after "
    "30 days.\n\nManage your account: {url}",
    "Enjoy a 30-day trial on us. Billing follows by itself; the terms are at {url}",
)
RISE_SUBJECT = either("An update to your plan", "Changes to {name}", "A note from the {name} team")
RISE = either(
    "We've added a lot this year, and our costs have grown too. From your renewal on {day}, your price will be "
    "{price} per {period}. Your account page shows the current price until then.",
    "Thank you for being a member. Starting with the charge on {day}, the new price of your plan is {price} a "
    "{period}. You don't need to do anything.",
    "Our rates are changing for the first time in a while. Yours goes up to {price} each {period} as of {day}.",
)
CLOSED_SUBJECT = either("Sorry to see you go", "About your cancellation", "Before you leave")
CLOSED = either(
    "Your cancellation is confirmed. You keep access until {day}, and we won't charge you again.",
    "That's done: your membership ends on {day}, with nothing more to pay.",
)
HALF_CLOSED = either(
    "It looks like you began to cancel but didn't finish, so your membership carries on as before.",
    "Your request to leave was never completed and has lapsed. Billing continues.",
)

ACTIVITY_SUBJECT = either(
    "Your {name} activity", "Your latest from {name}", "Nice one, {first}", "{first}, here's your summary"
)
"""Shared by confirmations and by marketing, so that a subject line settles nothing."""
CONFIRMATION = either(
    "Hi {first},\n\nYou {deed} on {day}. It was covered by your membership.",
    "This confirms that on {day} you {deed}. Tell us how it went!",
    "For your records, {first}: you {deed} ({day}).",
)
MARKETING = either(
    "Hi {first},\n\nYour monthly roundup is here. {pitch}\n\nIt's all included in what you already have.",
    "{first}, thanks for being one of our regulars. {pitch}",
    "Here's what we picked for you this week, {first}. {pitch}\n\nSee you soon.",
    "It's been a busy month at {name}, and we're glad to have you along. {pitch}",
)
NOSTALGIA = either(
    "Hi {first},\n\nFrom your history: you {deed} on {day}. We've lined up a few suggestions based on that.",
    "One to remember, {first}: on {day} you {deed}. Fancy another?",
)
FOOTERS = ("", "\n\nUnsubscribe or change your email preferences at any time.", "\n\nThe {name} team")
RELATIVE_SUBJECT = either("Thank you!", "Quick hello", "Checking in")
RELATIVE = either(
    "Hi {first},\n\nThanks again for adding me to your {name} plan. I {deed} on {day}. Call you at the weekend?"
    "\n\n{relative}",
    "{first}, all well here. On {day} I {deed} with the {name} login you gave me. Love, {relative}",
)
JOURNAL = either(
    "Quiet day. After lunch I {deed} with {name}.",
    "Errands in the morning. I {deed} with {name}, then an early night.",
    "Grey outside, but thanks to {name} I {deed}.",
)
INTENTION = either(
    "Busy day. I keep meaning to get back to {name}, maybe next month.",
    "A friend said she {deed} with {name}. I should really make time for it.",
    "Nearly opened {name} today, but the phone rang and that was that.",
)
BOOKING_NOTES = ("Booked on my membership.", "Reserved in their app.", "Bring the card.", "")
REMINDER = either("Look at the {name} bill", "Is {name} worth it?", "Think about {name}")
