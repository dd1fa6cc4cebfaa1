from ..book import Statement
from ..slots import Name, Phone

PHONE = ("the new number", "the cell number")


class MergeCards(Statement):
    """The user wants `party`'s duplicate cards merged into one, with the newest of every detail, mail included."""

    party: Name
    wordings = """
        Merge the duplicate contact cards for {party} into one that has every detail, up to date with whatever they've sent me.
        {party} is in my contacts twice. Make it one card with the newest of every detail, counting anything they've emailed.
        Duplicate cards, {party}: combine into one, no field left empty that either fills, latest info wins, their emails included.
        can u merge the dupes of {party} in my contacts, one card w all the details, newest version of each incl what they sent me.
        The duplicate records for {party} are to be consolidated into one complete card, current as of their latest correspondence.
        Why do I have {party} doubled in contacts? Fold the two into one with every detail, at its most recent, their messages included.
        I keep opening the wrong card for {party}. Merge the duplicates so one has it all, with the latest from the cards and their mail.
        One contact card for {party}, please, out of the duplicates, holding each detail in its newest form, even if that came by email.
        Combine the duplicate contacts for {party}, fill any blanks from eachother, and use the newest info, including what they wrote me.
        My address book has a double of {party}. I'd like a single full card, brought up to date with the newer entry and their emails.
        Contacts cleanup: turn the duplicates of {party} into one card that has all details, each the latest on file or sent by them.
        {party} ended up with duplicate cards, so merge them, keep every kind of detail, and go with the newest, counting their mail to me.
        Would you dedupe {party} in my contacts? The card that's left needs all the details, current with anything they've told me.
        Kindly reduce the duplicate cards for {party} to one, carrying over every detail and reflecting any update they have sent.
        Two of my cards are the same {party}. Merge them into a complete one, with the freshest details from either or from their emails.
        dedupe {party} in contacts pls, all info on one card, most recent of everything, plus any changes they emailed.
        I only need {party} once in contacts. Merge the duplicates into a full card, using the latest details, emailed ones too.
        Could the duplicate cards for {party} become one? It should have evry detail, as current as the cards and their messages allow.
        Taking the newest value for each field, from the cards or from their own emails, merge my duplicate contacts for {party}.
        A sync left me duplicates of {party}. Boil them down to one complete contact that's up to date with what they've written me.
        There should be one card for {party} where I have duplicates, with all the details and any news they've sent worked in.
        Roll the duplicate {party} contacts together, so the one left has everything, updated with whatever I've recieved from them.
        got {party} in my contacts twice, squash into one complete card with the latest of each thing, their emails count too.
        Please unify the duplicate entries for {party} as one contact, with each field filled and current, allowing for mail from them.
    """


class NewPhone(Statement):
    """The writer's phone number is now `phone`."""

    phone: Phone
    wordings = """
        I have a new number: {phone}.
        New cell, {phone}.
        {phone} is my new number.
        Save my new cell: {phone}.
        My cell changed to {phone}.
        Got a new line! It's {phone}.
        Please note my new number, {phone}.
        new phone, im at {phone} now.
        Need my new cell? It's {phone}.
        I switched carriers and got {phone}.
        {phone} reaches my cell now.
        My new numbr is {phone}.
        From now on my cell is {phone}.
        Old cell's gone. Use {phone}.
        Call or text my new line, {phone}.
        Cell number update: {phone}.
        fyi my cell is now {phone}.
        You can call my new cell at {phone}.
        My mobile number has become {phone}.
        I've moved my cell to {phone}.
        Put {phone} as my new cell, plese.
        Guess who has a new number? {phone}!
        Use {phone}, my new number.
        {phone} replaces my old cell.
    """


class KeepTheOlderCard(Statement):
    """Of two duplicate contact cards, keep the one that was last updated longer ago, and delete the other."""

    wordings = """
        Keep the card that was last updated longer ago, and delete the other.
        Delete the more recently updated card, and keep the other.
        Card to keep: earlier update date. Card to delete: later.
        Which card survives? The one with the older last edit.
        The duplicate bearing the later update date is to be deleted, the other retained.
        merge into the card with the older update date, toss the newer.
        Don't keep the card with the newer edit date. Keep its duplicate.
        The card that's gone longer without an update stays, and the other goes.
        Of the two duplicates, the more recently edited one is the one to delte.
        Fold the card with the newer update into the one with the older.
        Hang on to the less recently updated card, not its twin.
        The later-updated duplicate gets deleted, so the earlier-updated one remains.
        It's the card updated earlier that should be left, not the one updated later.
        older last-updated date = the card that stays, other one goes.
        Compare when the cards were last updated, and remove the newer.
        Retain whichever duplicate has the less recent update, discarding the other.
        Don't delete the card with the older edit date. Delete its duplicate.
        Can the card with the older update be the keeper? Drop the other.
        No need for the more recently changed card once it's merged into the other.
        Move everthing onto the card updated longer ago, then trash the other.
        Whichever card had its last edit first is the one to keep.
        The card with the older update isn't the one to go. The newer one is.
        Get rid of the duplicate updated more recently, and save the othr.
        Surviving contact card: the one with the earlier last update.
    """


class KeepTheNewerCard(Statement):
    """Of two duplicate contact cards, keep the one that was updated more recently, and delete the other."""

    wordings = """
        Keep the card that was updated more recently, and delete the other.
        Delete the card last updated longer ago, and keep the other.
        Card to keep: later update date. Card to delete: earlier.
        Which card survives? The one with the newer last edit.
        The duplicate bearing the earlier update date is to be deleted, the other retained.
        merge into the card with the newer update date, toss the older.
        Don't keep the card with the older edit date. Keep its duplicate.
        The card that's gone longer without an update goes, and the other stays.
        Of the two duplicates, the less recently edited one is the one to delte.
        Fold the card with the older update into the one with the newer.
        Hang on to the more recently updated card, not its twin.
        The earlier-updated duplicate gets deleted, so the later-updated one remains.
        It's the card updated later that should be left, not the one updated earlier.
        newer last-updated date = the card that stays, other one goes.
        Compare when the cards were last updated, and remove the older.
        Retain whichever duplicate has the more recent update, discarding the other.
        Don't delete the card with the newer edit date. Delete its duplicate.
        Can the card with the newer update be the keeper? Drop the other.
        No need for the less recently changed card once it's merged into the other.
        Move everthing onto the card updated more recently, then trash the other.
        Whichever card had the latest edit is the one to keep.
        The card with the newer update isn't the one to go. The older one is.
        Get rid of the duplicate updated longer ago, and save the othr.
        Surviving contact card: the one with the later last update.
    """
