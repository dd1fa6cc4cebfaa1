from ..book import Statement
from ..slots import Name, Thing


class SendThePaper(Statement):
    party: Name
    paper: Thing
    role: Thing
    wordings = """
        Email the {party} {paper} to their {role}.
        The {role} at {party} needs a copy of the {paper}. Please send it.
        Get the {paper} we have with {party} over to whoever is their {role}.
        Send {party} our {paper}, addressed to the {role} there.
        I promised the {paper} to the {party} {role}, so attach it and send.
        Mail my copy of the {paper} to the person who is {role} for {party}.
    """


class NewestSigned(Statement):
    wordings = """
        It should be the latest signed one.
        Use the most recent version that has been signed.
        No drafts: the newest copy with signatures.
        They want the last one we actually signed.
        Of the signed copies, pick the one dated latest.
        Go with the current executed version, not a draft.
    """


class NewestDraft(Statement):
    wordings = """
        It should be the latest unsigned draft.
        Use the most recent version that hasn't been signed.
        Nothing signed: the newest working draft.
        They want the last draft, still without signatures.
        Of the unsigned copies, pick the one dated latest.
        Go with the current draft, not an executed version.
    """


class FirstSigned(Statement):
    wordings = """
        It should be the original signed one.
        Use the earliest version that was signed.
        No drafts and no updates: the oldest copy with signatures.
        They want the very first one we signed.
        Of the signed copies, pick the one dated earliest.
        Go with the initial executed version, not a later one.
    """


class Attached(Statement):
    wordings = """
        Here it is, attached.
        Please find the copy you wanted.
        The document is enclosed with this.
        Attaching what I promised.
        You'll find the file with this message.
        Sending the paperwork as agreed.
    """
