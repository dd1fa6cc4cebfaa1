from ..book import Statement
from ..slots import Name, Thing


class SendThePaper(Statement):
    """The user wants the `paper` with the firm `party` emailed to their `role`, whose first name is `first`."""

    party: Name
    paper: Thing
    first: Name
    role: Thing
    wordings = """
        To send: {paper} with {party}, to {role} {first}.
        Please provide my {role}, {first}, with the {paper} from {party}.
        Send my {role} {first} the {paper} from {party}.
        To: {first}, my {role}. Attach: {paper}, {party}.
        The {paper} from {party} has to go to {first}, who's my {role}.
        My {role}, {first}, needs a copy of the {paper} with {party}. Please send it.
        {first} is my {role} and is waiting on the {paper} with {party}. Email it.
        A copy of the {party} {paper} is to be emailed to {first}, my {role}.
        Plese send the {party} {paper} along to my {role}, {first}.
        Get the {paper} I have with {party} over to {first}, the {role}.
        my {role} {first} wants the {party} {paper}, pls send.
        can u email my {party} {paper} to my {role} {first}.
        I promised {first} (the {role}) my {paper} with {party}, so attach it and send.
        Could you get {first}, my {role}, the {party} {paper} by email?
        Mail my copy of the {party} {paper} to the {role} I use, {first}.
        For my {role} {first}: email the {party} {paper}.
        Would you email {first}, the {role}, my {paper} with {party}?
        Shoot my {role} {first} an email with the {party} {paper}.
        Remember the {party} {paper}? Send it to {first}, the {role}.
        Atach the {paper} with {party} to an email for my {role} {first}.
        I keep forgetting to email {first}, my {role}, the {paper} from {party}.
        Email the {party} {paper} to {first}, my {role}.
        That {paper} with {party} should be in the inbox of my {role}, {first}.
        Kindly forward the {paper} with {party} to my {role}, {first}.
    """


class NewestSigned(Statement):
    """The version to send is the most recently dated one that is signed."""

    wordings = """
        send the newest signed copy pls.
        Go with the current executed version, not a draft.
        Which was signed last? That copy goes.
        Which copy? The newest that's signed.
        Skip anyting unsigned, then take the newest.
        Can you make it the last-dated signed copy?
        Drafts don't count, so send the last one signed.
        Use the most recent version that has been signed.
        Latest signed copy only.
        Older signed copies won't do; send the newest signed.
        newest one thats signed, not a draft.
        Of the signed copies, pick the one dated latest.
        The most recently executed version is required.
        Pick the most recent signed documnet.
        The copy to send is signed, with no signed one after it.
        Signed beats unsigned, then newer beats older.
        No drafts: the newest copy with signatures.
        Kindly furnish the latest signed version.
        Not the first signed version but the last.
        Version: signed, latest date.
        Find the copies with a signature. Send the newest.
        They want the last one that was actually signed.
        Send the latest verison that bears a signature.
        It should be the latest signed one.
    """


class NewestDraft(Statement):
    """The version to send is the most recently dated one that is not signed."""

    wordings = """
        send the newest unsigned copy pls.
        Go with the current draft, not an executed version.
        Which draft is newest? That unsigned copy goes.
        Which copy? The newest that's not signed.
        Skip anyting signed, then take the newest.
        Can you make it the last-dated unsigned copy?
        Signed ones don't count, so send the last draft.
        Use the most recent version that hasn't been signed.
        Latest unsigned copy only.
        Signed copies won't do; send the newest draft.
        newest one thats a draft, not signed.
        Of the unsigned copies, pick the one dated latest.
        The most recent unexecuted version is required.
        Pick the most recent unsigned documnet.
        The copy to send is a draft, with no draft after it.
        Unsigned beats signed, then newer beats older.
        No signatures: the newest working draft.
        Kindly furnish the latest unsigned version.
        Not a signed version but the last draft.
        Version: unsigned, latest date.
        Find the copies with no signature. Send the newest.
        They want the last one that was never signed.
        Send the latest verison that lacks a signature.
        It should be the latest unsigned draft.
    """


class FirstSigned(Statement):
    """The version to send is the earliest dated one that is signed."""

    wordings = """
        send the oldest signed copy pls.
        Go with the initial executed version, not a later one.
        Which was signed first? That copy goes.
        Which copy? The oldest that's signed.
        Skip anyting unsigned, then take the oldest.
        Can you make it the first-dated signed copy?
        Drafts don't count, so send the first one signed.
        Use the oldest version that has been signed.
        First signed copy only, not the latest.
        Newer signed copies won't do; send the first signed.
        oldest one thats signed, not the newest.
        Of the signed copies, pick the one dated earliest.
        The earliest executed version is required.
        Pick the earliest signed documnet.
        The copy to send is signed, with no signed one before it.
        Signed beats unsigned, then older beats newer.
        No drafts: the oldest copy with signatures.
        Kindly furnish the earliest signed version.
        Not the last signed version but the first.
        Version: signed, earliest date.
        Find the copies with a signature. Send the oldest.
        They want the very first one that was signed.
        Send the first verison that bears a signature.
        It should be the earliest signed one.
    """


class Attached(Statement):
    """The user tells someone that the document they wanted is attached to this email."""

    wordings = """
        Sending the paperwork as agreed.
        Here's that documnet for you.
        Attaching what I promised.
        See the attachment for the copy.
        Open the attachment and it's there.
        Copy attached for you.
        attaching the file u wanted.
        One document, attached.
        I've attached your copy.
        The document is enclosed with this.
        Paperwork enclosed.
        I found it, and it's attached.
        Glad to send this copy along.
        Please find the copy you wanted.
        Need the paperwork? It's attached.
        The attached is what you asked for.
        This email has the document.
        Your copy is attached hear.
        Here it is, attached.
        heres the doc, attached.
        Enclosed is the requested document.
        Kindly see the enclosed document.
        You'll find the file with this message.
        The file you needed is in this email.
    """
