from ..book import Statement
from ..slots import Name, Thing


class SendThePaper(Statement):
    party: Name
    paper: Thing
    first: Name
    role: Thing
    wordings = """
        Email the {party} {paper} to {first}, my {role}.
        My {role}, {first}, needs a copy of the {paper} with {party}. Please send it.
        Get the {paper} we have with {party} over to {first}, the {role}.
        Send my {role} {first} the {paper} from {party}.
        I promised {first} (the {role}) my {paper} with {party}, so attach it and send.
        Mail my copy of the {party} {paper} to the {role} I use, {first}.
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
