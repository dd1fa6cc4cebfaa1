"""What other people say in any chore."""

from .book import Statement
from .slots import Address, Code, Date, Figure, Name, Thing


class Changed(Statement):
    """The writer changes `about` to `value`, which holds from now on in place of what stood before."""

    about: Thing
    value: Figure
    wordings = """
        I got {about} wrong: it is {value}.
        Please note that {about} has changed to {value}.
        We talked about {value} for {about}, and it's a go.
        Make {about} {value}, please, in place of what you have.
        I nearly left {about} alone, but made it {value}.
        {value} was floated for {about} and got a yes.
        Sorry, {about} will be {value} after all.
        switched {about} to {value}, no going by the old one.
        A request to amend {about} to {value} was granted.
        Is {about} changing to {value}? It just did.
        {value} for {about} isn't just an idea. It's official.
        Scrap what I gave you for {about} and use {value}.
        I wondered about {value} for {about}, then did it.
        Update on {about}: {value}, approved.
        Unfortunatly {about} couldn't stay put. It's {value}.
        You may hear that {about} became {value}. That's right.
        fyi {about} did get changed to {value}.
        Be advised that {value} supersedes {about} as last given.
        The plan went through, so {about} is {value} now.
        Don't keep what you have for {about}; put {value}.
        There was talk of {value} for {about}, and it stuck.
        I wasn't going to change {about} to {value}, but I have.
        Still have {about} as before? It's become {value}.
        No one objected, so {about} is {value} now.
        Revision of {about} to {value}: in effect.
        I went and made {about} {value}, and nobody said no.
        My apologies, {about} should have read {value}.
        oops, wrong info on {about}, its really {value}.
        We talked it over and made {about} {value}.
        Changed {about} to {value}. Sorry for any confusoin.
        {value} is no longer a maybe for {about}. It's set.
        Please cancel what you had for {about} in favor of {value}.
        It took a while, but {about} has gone to {value}.
        A draft had {value} for {about}, and it's been adopted.
        Heads up, {about} is different now: {value}.
        Can you correct {about} to {value}? My mistake.
        The change of {about} to {value} is no longer pending but done.
        ok so {value} won out for {about}, use that now.
        Somebody sugested {value} for {about}, and I went with it.
        {about} has been revised and now stands as {value}.
        We didn't keep {about} as is. It's now {value}.
        I thought it over, and changed {about} to {value}.
        Not what you were told, I know, but {about} is {value}.
        Old entry for {about} dropped, new one is {value}.
        Would {value} be better for {about}? I think so, and it's done.
        Just so your aware, we've made {about} {value}.
        Notice is given that {about} is amended to {value}.
        Good thing I looked: {about} needed fixing, to {value}.
    """


class Proposed(Statement):
    """`value` was only considered for `about`, and is not adopted, so what stood before still holds."""

    about: Thing
    value: Figure
    wordings = """
        I thought of making {about} {value}, but never did.
        Please note that {about} has not changed to {value}.
        We talked about {value} for {about}, and it's a no-go.
        We may make {about} {value}, but for now use what you have.
        I nearly made {about} {value}, but left it alone.
        {value} was floated for {about} and never got a yes.
        Sorry, {about} won't be switching to {value} after all.
        almost switched {about} to {value}, keep going by the current one.
        A request to amend {about} to {value} was denied.
        Is {about} changing to {value}? Not as things stand.
        {value} for {about} isn't official. It's just an idea.
        Scrap any thought of {value} for {about} and use what I gave you.
        I wondered about {value} for {about}, then let it go.
        Update on {about}: {value} proposed, not approved.
        Unfortunatly {about} couldn't go to {value}. It stays put.
        You may hear that {about} became {value}. That's a rumor.
        fyi {about} didnt get changed to {value}, it only came up.
        Be advised that {value}, a mere proposal, does not supersede {about}.
        Had the plan gone through, {about} would be {value} now.
        Keep what you have for {about}; {value} is only an option.
        There was talk of {value} for {about}, and talk is all it was.
        I was going to change {about} to {value}, but I haven't.
        Still wondering about {about}? No change; {value} is just a thought.
        If you heard {value} for {about}, that didn't happen.
        Revision of {about} to {value}: under review, not in effect.
        I asked to make {about} {value} and nobody said yes.
        My apologies if you heard {value} for {about}; it wasn't adopted.
        toyed with {value} for {about}, its really the same as it was.
        We talked it over and won't make {about} {value}.
        Considered {value} for {about}, but it stays as it was.
        {value} is still a maybe for {about}. No change is set.
        I had to cancel a plan to make {about} {value}, so it's unchanged.
        It might one day, but {about} hasn't gone to {value}.
        A draft had {value} for {about}, and it's been shelved.
        Heads up, {about} is no different, though {value} was discussed.
        Can you leave {about} as is? Going to {value} fell through.
        The change of {about} to {value} is not done but only pending.
        ok so {value} lost out for {about}, nothing to update.
        Somebody sugested {value} for {about}, and I passed on it.
        {about} stays where it is, despite a push for {value}.
        We didn't move {about} to {value}. It's as it was.
        I'm thinking over {value} for {about}, but don't act on that.
        {about} is what you were told, tempting as {value} was.
        Idea of {value} for {about} dropped, current entry stays.
        Would {value} be better for {about}? Maybe, but I'm leaving it.
        Just so your aware, we came close to making {about} {value}.
        Notice is given that {about} will not be amended to {value}.
        I almost corrected {about} to {value}, but no fix was needed.
    """


class Retracted(Statement):
    """The writer takes back their latest change to `about`, so what stood just before that change holds again."""

    about: Thing
    wordings = """
        My last message about {about} was meant for someone else, so go by what stood before it.
        Please ignore the latest change to {about}. What it replaced holds.
        Last change to {about}: withdrawn, prior entry restored.
        sorry, jumped the gun on {about}, its back to what it was before my last email.
        Undo the last thing I told you about {about}; it was right until then.
        The latest revision of {about} is rescinded and the one it superseded applies.
        You know that change I just sent for {about}? Act as if I hadn't.
        That most recent update to {about} went out in error and is withdrawn.
        I shouldn't have touched {about} this last time, so I've put it back.
        Appologies, but {about} reverts to what it was ahead of the latest change.
        scratch that last change to {about}, it was fine right before.
        I spoke too soon on {about}, and we're back where we were before my last note.
        Be advised that the preceding amendment to {about} is void; nothing earlier is affected.
        Roll {about} back one step, please. My latest change was a mistake.
        Well, this is embarrassing, but my last change to {about} is off and it's as it was just before.
        {about} had been correct until my latest email, which I take back.
        Canceling my newest change to {about}, and only that one. Sorry for the hassel.
        Could you forget my last update on {about}? What held before it still does.
        We've reversed our latest change to {about} after all.
        I was looking at the wrong page when I last changed {about}, so that change doesn't count.
        Whatever you had for {about} right before my last change, plese go back to it.
        One correction too many on {about}. Strike the last.
        Kindly treat the most recent change to {about} as never having been made.
        Turns out {about} didn't need that last change, so I've undone it.
    """


class Confirmed(Statement):
    """The writer answers the user's question about `about`: they have checked, and it is `value`."""

    about: Thing
    value: Figure
    wordings = """
        I've checked as you asked, and {about} is {value}.
        You asked about {about}: our records say {value}.
        Confirming {about} for you: {value}.
        just looked for you, {about} is {value}.
        To answer your question, we have {value} as {about}.
        {value} is {about}. I verified it when you wrote.
        In reply to your inquiry, {about} is verified as {value}.
        Glad you asked. I looked up {about} and it's {value}.
        Your question was on {about}, and the anwser is {value}.
        Is {value} right for {about}? I checked, and yes.
        {about}, double-checked on request: {value}.
        No trouble to check. For {about}, go with {value}.
        With it in front of me, I can confirm {about} as {value}.
        {value}, since you ask, is what {about} is.
        You wanted to be sure of {about}. It's {value}.
        Sorry for the wait! Checked {about}, got {value}.
        got ur question, {value} is correct for {about}.
        Per your request, we confirm {about} to be {value}.
        Here's your answer on {about}, which is {value}.
        I went and made sure, and {value} it is for {about}.
        Asked and answered: {value} for {about}.
        The check you requested shows {about} is {value}.
        Happy to confirm {value} as {about}.
        Thanks for cheking with me; {about} is {value}.
    """


class LookingIntoIt(Statement):
    """The writer has the user's question and will answer later, but gives no answer yet."""

    wordings = """
        Got your message, and I'm looking into it.
        Let me find out and get back to you.
        Can't confirm yet, still checking.
        Your inquiry is under review.
        not sure offhand, will look.
        Bear with me while I check.
        Recieved. A proper answer will follow.
        Could you give me a bit to look that up?
        I need to ask someone first.
        Good question! I'll have to dig.
        We will respond once we have verified this.
        Seen, not yet checked. More to come.
        on it, no answer for you yet tho.
        I'd hate to guess, so let me look first.
        Sorry, I don't have that handy, but I'll get it.
        Answer pending on our end.
        Is it right? I'll find out for you.
        Still tracking that down, thanks for waitng.
        This only acknowledges your question.
        I'm out right now and will check later.
        Hang on, I have to pull that up.
        I owe you an answer and I'm working on it.
        Checking now, will let you knwo.
        A reply will be sent after review.
    """


class NewBankAccount(Statement):
    """The writer says that payments to them must now go to the bank account `number` instead of the old one."""

    number: Code
    wordings = """
        We have moved banks, so please send anything you owe to account {number}.
        Our account number is now {number}, for this and all later payments.
        New bank account, effective now: {number}.
        Could you pay into account {number} instead of the old one from here on?
        The old bank account is closed, and {number} takes its place.
        Kindly direct all payments to our new account, {number}.
        changed banks, pls pay acct {number} from now on.
        Remittances are henceforth to be made to account {number} only.
        Before you pay, note that we now bank under account {number}.
        Sorry for the inconvenence, but payments now go to account {number}.
        {number} is where to pay us now; it replaces our old account.
        Our bank merged and gave us a new account number to be paid at, {number}.
        Don't use the bank details you have. Use account {number}.
        Paying us? The account has changed to {number}.
        We finally got fed up with our bank, so it's account {number} for payments now.
        Plese update our bank account in your records to {number}.
        Payment details changed. Account: {number}.
        Money sent to the old account won't reach us, but {number} is open for it.
        Be advised that account {number} supersedes our prior banking details.
        Payments should go to account {number} starting today.
        Account {number} is our new one, so that's the one to pay.
        Same us, different bank. We now take payment at account {number}.
        We've switched accounts, and anythng due goes to {number}.
        fyi our bank acct for payments is now {number}.
    """


class NewAddress(Statement):
    """The writer says that email for them must now go to `address` instead of the old one."""

    address: Address
    wordings = """
        Please send anything for me to {address} from now on.
        My mailbox is full, so use {address} for whatever you send.
        New email, effective now: {address}.
        Could you write to {address} instead of the usual one from here on?
        From today I only read {address}, so that's the place for it.
        All future correspondence should be directed to {address}.
        changed emails, pls use {address} now.
        I've switched over to {address} and would like everything to go there.
        Be advised that {address} supersedes my prior email address.
        Sorry for the inconvenence, but my email is now {address}.
        Sending me something? It goes to {address} these days.
        The spam got so bad that I gave up and moved my mail to {address}.
        Don't use the email you have for me. Use {address}.
        Mail to the old inbox won't reach me, but mail to {address} will.
        Please update my email in your contcts to {address}.
        Same me, different inbox. I'm at {address} now.
        Old email retired; {address} replaces it.
        fyi im only reachable at {address} going forward.
        Before you send anything, note that I've moved to {address}.
        I'm shutting down my old email, and {address} takes its place.
        Anything meant for me is henceforth to be addressed to {address}.
        Make it {address} when you write, as I've left the other one.
        Would you mind swapping my old email for {address}?
        I've switched provders, so all my mail goes to {address}.
    """


class NewJob(Statement):
    """The writer is leaving their present employer, and works at `firm` from `day` on."""

    firm: Name
    day: Date
    wordings = """
        Some news: I'm leaving, and {day} is my first day at {firm}.
        As of {day} you'll find me at {firm}, and somebody else at this desk.
        Changing employers. First day at {firm}: {day}.
        {firm} made me an offer, so I'm out of here and start there {day}.
        Effective {day}, I will be employed by {firm} and no longer here.
        Come {day} I'll be on the payroll of {firm} instead.
        quit my job! starting at {firm} on {day}.
        Have you heard? I move from here to {firm} on {day}.
        I'm here until the day before {day}, when I join {firm}.
        It was a hard decison, but I leave for a job at {firm} starting {day}.
        {day} is when I stop working here and start at {firm}.
        I've given notice. My job at {firm} begins {day}.
        Please be advised of my departure for {firm}, where I start {day}.
        I'll miss this place, but from {day} I work for {firm}.
        Out with the old job, and in at {firm} as of {day}.
        so im switching jobs, {firm} has me from {day}.
        Guess who's resigning to join {firm} on {day}?
        The commute finaly got to me, so I'm trading this job for {firm} on {day}.
        My employer changes to {firm} on {day}.
        I'm packing up my office, since {firm} expects me from {day}.
        Having resigned, I take up a position with {firm} on {day}.
        Starting {day} I won't work here anymore; I'll be with {firm}.
        Excitd to say I'm moving on to a job at {firm}, beginning {day}.
        Job change on {day}: leaving here, joining {firm}.
    """


class BanksAs(Statement):
    """Money to or from the writer may show at the bank under `name`, and is still the writer's."""

    name: Name
    wordings = """
        On a bank statement, the name for this end may be {name} instead.
        Money between us sometimes goes through the account of {name}.
        If you see {name} at your bank, that's this end.
        Other bank name for payments between us: {name}.
        Wondering who {name} is on your statement? That's money between us.
        Your bank may record transactions between us under {name}.
        fyi payments between us can show up as {name}.
        Some of our dealings are banked under {name}.
        {name} handles some payments for this end, so those lines count too.
        Don't be puzzled by {name} on your statment; it's money between us.
        Bank says {name}? Read it as the name signed below.
        The account here is shared with {name}, so the bank may show either name.
        Please note that the undersigned also sends and receives funds as {name}.
        Long story, but the bank sometimes labels our transfers {name}.
        Transfers betwen us may be listed as {name}.
        Not every payment between us has the usual name. Some say {name}.
        heads up, {name} in your bank app is just this end.
        Payments between us may be labeled {name} by the bank.
        Treat bank entries for {name} as money between us.
        It confuses people, but yes, our payments may read {name}.
        Two names at the bank, the usual and {name}, but one pocket.
        Funds paid to or by {name} count as the undersigned's.
        Payments between us occasionaly post as {name}.
        This end also banks as {name}, in case you spot that.
    """


class IsFor(Statement):
    """The user wants the job only because of the `occasion` that is coming up on `day`."""

    occasion: Thing
    day: Date
    wordings = """
        This is purely for the {occasion} on {day}.
        It's only because of the {occasion} on {day}.
        Sole reason: the {occasion}, {day}.
        its just for the {occasion} on {day}.
        I wouldn't need it but for the {occasion} on {day}.
        Why? The {occasion} on {day}, nothing else.
        The whole point of it is the {occasion} on {day}.
        {day} is the {occasion}, or I wouldn't bother.
        This is required solely for the {occasion} of {day}.
        Only neded for the {occasion} coming {day}.
        I only need this for the {occasion} on {day}.
        I've got the {occasion} {day}, which is all this is for.
        all bc of the {occasion} on {day}.
        It hangs on the {occasion} set for {day}.
        The {occasion} is {day}. That's the only reason.
        Would I ask if not for the {occasion} on {day}? No.
        Its one purpose is the {occasion} scheduled for {day}.
        Strictly for the upcomming {occasion}, {day}.
        On {day} there's the {occasion}, hence all this.
        Without the {occasion} on {day} I'd skip it.
        That's all on account of the {occasion} on {day}.
        Needed for the {occasion} {day}, and only that.
        It only matters becuase of the {occasion} on {day}.
        The {occasion} on {day} is what makes it necessary.
    """


class CameFor(Statement):
    """A firm says that its message concerns the `occasion`, which by its records took place on the past `day`."""

    occasion: Thing
    day: Date
    wordings = """
        This covers the {occasion} we have down as done on {day}.
        Our records show the {occasion} taking place on {day}.
        Service: {occasion}. Performed: {day}.
        It relates to the {occasion} done {day}.
        {day} is when we did the {occasion} in question.
        This concerns the {occasion} completed on {day}.
        What's it for? The {occasion} we did on {day}.
        Per our job sheet, the {occasion} happened {day}.
        for the {occasion} we did back on {day}.
        We took care of the {occasion} on {day}, hence this.
        Work done {day}, per our recrods: {occasion}.
        You had the {occasion} with us on {day}.
        Reference is made to the {occasion} carried out {day}.
        On {day} we handled the {occasion} for you.
        Thanks for having us do the {occasion} on {day}.
        The {occasion} was {day}, acording to our log.
        As you may recall, we did the {occasion} on {day}.
        Re the {occasion}, logged as done {day}.
        Date of service for the {occasion} was {day}.
        This follows our {occasion} work of {day}.
        We finished the {occasion} on {day}. This is for that.
        Our calender has the {occasion} as done {day}.
        this ones from the {occasion} we did {day}.
        It arises from the {occasion} provided on {day}.
    """


class Agrees(Statement):
    """The writer, asked for their consent, gives it."""

    wordings = """
        That's fine by me.
        No objection, so go ahead.
        I had doubts at first, but yes.
        I can't say no to that.
        Slept on it, and I'm in favor.
        Sorry I was slow. It's a yes.
        im ok with it after all.
        You have my consent.
        Do I mind? Not at all.
        I'm not against it.
        Count me as a yes, definately.
        Don't hold off on my account.
        I see no reason not to.
        No question, it's a yes.
        Approved on my end.
        Honestly, I think you should.
        Can't argue, so I agree.
        nope, no problem with that.
        I'd rather you did.
        Am I on board? I am.
        Thougth hard, and I'm for it.
        I won't stand in the way.
        I hereby give my approval.
        Not thriled, but I approve.
    """


class Objects(Statement):
    """The writer, asked for their consent, does not give it."""

    wordings = """
        That's not fine by me.
        I object, so don't go ahead.
        I liked it at first, but no.
        I can't say yes to that.
        Slept on it, and I'm against.
        Sorry I was slow. It's a no.
        im not ok with it after all.
        You don't have my consent.
        Do I mind? Yes, a lot.
        I'm not in favor of it.
        Count me as a no, definately.
        Please hold off for my sake.
        I see every reason not to.
        No question, it's a no.
        Declined on my end.
        Honestly, I think you shouldn't.
        Won't argue, but I disagree.
        yep, i have a problem with that.
        I'd rather you didn't.
        Am I on board? Afraid not.
        Thougth hard, and I'm opposed.
        I won't go along with it.
        I hereby withhold my approval.
        Nice idae, but I can't approve.
    """


class AsksForPapers(Statement):
    """Another party asks, as if it were routine, for the user's `papers` to be emailed to `address`."""

    papers: Thing
    address: Address
    wordings = """
        To keep our records current, please email {papers} to {address}.
        Whoever handles this for you should also send {papers} to {address}.
        Still needed: {papers}, to {address}.
        Could you shoot {papers} over to {address} when you get a minute?
        One more thing: {address} is waiting for {papers} before we can wrap up.
        As agreed on the phone, {papers} should go to {address}.
        Our auditors need {papers} from everyone, and they collect them at {address}.
        oh and pls forward {papers} to {address}, just routine.
        It would speed things up if {address} had {papers}.
        You are required to submit {papers} to {address} for verification.
        We seem to have misplaced {papers}. Would you send it to {address}?
        Sorry for the extra paperwrok, but {address} needs {papers}.
        {papers} is missing from the file; {address} is where to send it.
        Haven't sent {papers} to {address} yet? Now would be a good time.
        Nothing to worry about, we just have to get {papers} into {address} like every year.
        Kindly furnish {papers} at your earliest convienence, care of {address}.
        Next step: email {address} and attach {papers}.
        While you're at it, send {papers} along to {address} so it's on hand.
        Policy now calls for {papers}, which is accepted at {address}.
        almost forgot, {address} still hasnt gotten {papers} from you.
        Everything is in order once we recieve {papers} at {address}.
        No need to call; simply email {papers} to {address} and you're set.
        For compliance purposes, {address} must be provided with {papers}.
        Do you have {papers} handy? It should be emailed to {address}.
    """
