from ..book import Statement
from ..slots import Date, Money, Name, Percent

UTILITIES = ("the amount of the bill", "this period's charge")


class BillTheLodger(Statement):
    """The user wants the lodger `party` sent a money request for their share of the newest `utility` bill."""

    party: Name
    utility: Name
    wordings = """
        Please request {party}'s share of the latest {utility} bill.
        Newest bill from {utility}: request {party}'s share.
        send {party} a money request for their cut of the new {utility} bill.
        {party} owes part of the latest {utility} bill. Request it.
        Can you request from {party} their part of the newest {utility} bill?
        The latest {utility} bill is in, so request {party}'s part.
        Money request to {party}, share of latest {utility} bill.
        On the most recent {utility} bill, request what {party} owes.
        Kindly request payment of {party}'s share of the latest {utility} bill.
        new {utility} bill came, request {party}'s share.
        Latest bill from {utility}, {party}'s portion, money request.
        I need {party}'s part of the newest {utility} bill requested.
        What is {party}'s share of the latest {utility} bill? Request it.
        Split the latest {utility} bill and request {party}'s part.
        Put in a reqest for {party}'s share of the newest {utility} bill.
        For the newest {utility} bill, request {party}'s portion.
        request what {party} owes on the latest {utility} bill.
        My newest {utility} bill is partly {party}'s. Request that part.
        Time to request {party}'s piece of the latest {utility} bill.
        {utility} just billed me; request {party}'s share.
        A share of the latest {utility} bill is {party}'s, so request it.
        Would you request {party}'s cut of the latest {utility} bill?
        Pls reqeust {party}'s part of the latest {utility} bill.
        From the latest {utility} bill, request the share due from {party}.
    """


class UtilityBill(Statement):
    """A utility bills `cents` for the days from `first` through `last`, both included."""

    cents: Money
    first: Date
    last: Date
    wordings = """
        Your bill for {first} through {last} is {cents}.
        Service {first} through {last}: {cents}.
        {cents} is billed through {last}, starting {first}.
        We've billed {cents} for {first} to {last} inclusive.
        Through {last}, from {first}, your usage cost {cents}.
        From {first} through {last}, you used {cents} worth.
        Last day billed {last}, first day {first}, total {cents}.
        Your charges for {first} through {last}? {cents}.
        bill is {cents}, covers {first} thru {last}.
        The meter's read. {first} through {last} came to {cents}.
        Charges of {cents} apply for {first} through {last}.
        Billed through {last} and beginning {first}: {cents}.
        First day of service {first}, last day {last}, bill {cents}.
        This {cents} bill runs through {last}, from {first}.
        For usage {first} through {last}, you owe {cents}.
        Your statment for {first} through {last} totals {cents}.
        {first} thru {last}, utility total {cents}.
        Your new bill is {cents}. It covers {first} through {last}.
        Up through {last}, starting {first}, we bill {cents}.
        {cents} covers your service {first} through {last}.
        Service from {first} through {last} is billed at {cents}.
        Bill period: {first} to {last}, inclusive, at {cents}.
        usage thru {last}, starting {first}, is {cents}.
        We're chargng {cents} for {first} through {last}.
    """


class WasAway(Statement):
    """A lodger says that they were away every day from `first` through `last`, both included."""

    first: Date
    last: Date
    wordings = """
        I was out of town from {first} through {last}, counting both days.
        Days I was away: {first} to {last}, inclusive.
        my last full day away was {last} and my first was {first}.
        For the bills, I wasn't home at all from {first} through {last}.
        Did you know I was gone {first} through {last}? Both of those days too.
        I was gone through all of {last}, starting with all of {first}.
        My room sat empty on {first}, on {last}, and every day between.
        Please note my absence from {first} to {last}, both dates included.
        {last} was the last day I was gone, and {first} the first.
        was away {first} thru {last}, those two days included.
        Last day away: {last}. First day away: {first}.
        I took a trip. It kept me away {first} through {last}, inclusive.
        Up to and including {last}, I was away, beginning on {first}.
        Count me as gone for {first}, {last} and all the days in between.
        I was travelng from {first} through {last}, both days included.
        {first} through {last}, ends included, I was staying elsewhere.
        I was visiting friends, so not home {first} through {last}, inclusive.
        wasnt at the house thru {last}, starting {first}, both days count.
        When was I away? Every day from {first} through {last}.
        My time away ran through {last} and began {first}, counting both.
        Out of the house {first} through {last}, first and last day too.
        I didn't spend a single day at home from {first} through {last}.
        I stayed away through {last}, from {first} on, both days inclded.
        {first} was my first whole day away and {last} my last.
    """


class LodgersShare(Statement):
    """A standing rule: the lodger pays `share` of a utility bill, reduced in proportion for days away in its period."""

    share: Percent
    wordings = """
        My lodger pays {share} of each utility bill, prorated to the days of the period spent at home.
        Lodger's utilities: {share} of the bill, times days at home over days in the billing period.
        the lodger owes {share} of a utility bill, scaled down for any days of the period they were away.
        {share} of every utility bill is the lodger's, reduced pro rata for days away in its period.
        What does my lodger owe on utilities? {share}, prorated by days at home in the bill's period.
        It's only fair that the lodger's {share} of a utility bill shrinks in proportion to billed days away.
        The lodger shall bear {share} of each utility bill, apportioned by days in residence during its period.
        Take {share} of the utility bill for my lodger. Then prorate it to the billed days they were home.
        For each billed day at home, my lodger pays {share} of that day's even slice of the utility bill.
        Days away are free for the lodger, who pays {share} of a utility bill prorated over its period.
        utility split w my lodger is {share} for them, prorated for how many of the billed days they were home.
        Utility bill times {share} times the fraction of its days spent at home is what my lodger owes.
        Whoever rents my spare room covers {share} of utilities, prorated to the billed days they were here.
        A lodger home all period pays {share} of the utility bill, and proportionally less for days away.
        I charge my lodger {share} of each utilty bill, but pro rata, for just the billed days at home.
        Prorate a utility bill to the days my lodger was home in its period, and charge them {share} of that.
        Lodger's share of utilities, {share}, cut in proportion to days away within the billing period.
        Splitting a utility bill? The lodger's part is {share}, prorated to leave out billed days away.
        Our deal is that the lodger chips in {share} on utilities, prorated by days home in the bill's period.
        lodger pays {share} of utilities, pro rata for only the days in the bill period they were around.
        On utilities, my lodger's rate is {share}. Scale it by the part of the billing period spent at home.
        In proportion to the days at home in each billing period, the lodger owes {share} of the utility bill.
        My lodger's {share} of a utility bill gets prorated, so billed days spent elsewere cost them nothing.
        Spread a utility bill evenly over its days; the lodger pays {share} for just the days they were home.
    """
