from ..book import Statement
from ..slots import Name, Thing


class CompleteIt(Statement):
    """The user wants `party` emailed only the papers that their application still lacks, from its folder."""

    party: Name
    wordings = """
        Email to {party} just the papers that my application still lacks, from its folder.
        pls email {party} the docs my application is still missing, only those, theyre in its folder.
        My folder for {party} has the application papers. Email them only the ones still outstanding.
        finish my {party} application, email em just whats lacking from the folder for it.
        Pick out of my {party} folder just what the application still needs, and email it to them.
        I want my {party} application done. Email them just the missing papers, from its folder.
        Please email {party} the outstanding documents for my application, and no others, from its folder.
        What does {party} still need for my application? Email only that, out of its folder.
        Email whatever {party} still lacks for my aplication, from its folder, with no extras.
        Don't resend what {party} has. Email just the rest of my application papers from its folder.
        Missing papers only, by email, to {party}. They're in the folder for my application.
        Which application papers is {party} still waiting on? Email just those, from its folder.
        There are gaps in my application to {party}. Email just the papers that fill them, from its folder.
        Can you finish my application by emailing {party} only the missing papers from its folder?
        Would you email {party} the documents still due on my application, and no more? See its folder.
        Application papers that {party} doesn't have yet: email those alone, from its folder.
        I'd like {party} emailed what's left to submit for my application, just that, from its folder.
        My application to {party} is incomplete. From its folder, email them only what they lack.
        Only the papers still needed for my application go to {party}. Email them from its folder.
        {party} application: email them what's still missing from it, nothing else. Papers are in its folder.
        The papers are in my {party} folder. Email them just the ones my application still needs.
        To complete my application, email {party} the remaining documnets only, from its folder.
        From the application's folder, email {party} the papers they're still short of, and only those.
        {party} should get an email with only what my application lacks. Use its folder.
    """


class ChecklistAttached(Statement):
    """An office attaches the checklist of what an application needs."""

    wordings = """
        The checklist for your application is attached.
        See the attachment for what applicants must provide.
        Please find enclosed our application checklist.
        Your application's checklist is in the attachement.
        A checklist is attached to guide your application.
        What do you need to apply? See the attached checklist.
        Here's the checklist of documents for your application.
        Enclosed is what we require of each application.
        Your application requires what's on the attached list.
        Kindly review the attached application checklist.
        Our checklist for applicants comes with this email.
        Thanks for applying! The checklist is attached.
        The attached PDF lists your application's requirements.
        Wondering what your application needs? List attached.
        Application checklist attached for your referance.
        For your application, go by the enclosed checklist.
        Required application documents: see attached.
        Open the attachment for your application checklist.
        Attached: your application checklist.
        To apply, you'll need the papers on the attached checklist.
        Applying takes a few papers. The list is attached.
        We've attached the list of papers your application needs.
        We enclose the checklist your application must meet.
        Every applicant gets this checklist, attached.
    """


class PaperAccepted(Statement):
    """An office's latest word: it has the applicant's `paper`, and needs no other."""

    paper: Thing
    wordings = """
        We have your {paper}, and it's fine.
        The {paper} reached us undamaged.
        Your {paper} scanned fine and is on file.
        Count your {paper} as in, not outstanding.
        Your {paper}: received, no other needed.
        We found your {paper} in order.
        No need to send the {paper} again.
        Your {paper} isn't lost; it's on file.
        Check the {paper} off your list. It's here.
        Our copy of your {paper} is usable after all.
        The {paper} requirment is met.
        Your {paper} is here and needs no replacing.
        Be advised that your {paper} is accepted.
        Nothing is wrong with the {paper} we hold.
        Your {paper} is no longer missing.
        We got your {paper}, so don't resend it.
        We mislaid your {paper}, but have it now.
        We confirm that we hold your {paper}.
        Your {paper} is safely in our file.
        Sorry for the wait. Your {paper} is in.
        Another {paper}? Not needed, ours is good.
        Your file does have a usable {paper}.
        Do we still need your {paper}? No, we have it.
        We recieved your {paper} and still have it.
    """


class PaperNeededAgain(Statement):
    """An office's latest word: the `paper` that it was given is lost or unusable, so it lacks one."""

    paper: Thing
    wordings = """
        The {paper} you gave us can't be used, so we're without one.
        The {paper} reached us too damaged to use.
        Your {paper} didn't scan, so none is on file.
        Count your {paper} as outstanding. We lost it.
        Your {paper}: received, lost, another needed.
        We found your {paper} gone from our file.
        We need you to send the {paper} again.
        Your {paper} isn't on file; it's lost.
        Put the {paper} back on your list. It's not here.
        Our copy of your {paper} is unusable after all.
        The {paper} requirment is unmet, as we lost ours.
        Your {paper} got ruined here and needs replacing.
        Be advised that your {paper} must be resubmitted.
        Something went wrong, and we hold no {paper} for you.
        Your {paper} is now missing from our file.
        We can't open your {paper}, so do resend it.
        We had your {paper}, but have mislaid it now.
        We confirm that we no longer hold your {paper}.
        Your {paper} is nowhere in our file.
        Sorry for the trouble. Your {paper} is gone.
        Another {paper}? Needed, ours is no good.
        Your file doesn't have a usable {paper}.
        Do we still need your {paper}? Yes, we lost it.
        We recieved your {paper} but no longer have it.
    """
