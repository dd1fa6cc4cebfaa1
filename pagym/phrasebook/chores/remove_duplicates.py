from ..book import Statement
from ..slots import Name


class RemoveDuplicates(Statement):
    """The user wants exact duplicates among their files from `party` deleted, so that one of each is left."""

    party: Name
    wordings = """
        Delete the exact duplicates among my {party} files, leaving one of each.
        Of each set of identical {party} files, all but one should be deleted.
        some of my {party} files are exact copies, delete the extras so each is there once.
        I don't need any file from {party} twice. Delete the extra exact copies.
        Would you delete the spare copies of my {party} files? Only identical ones count.
        One copy of each {party} file is plenty, so delete the exact repeats.
        Get rid of exact duplicates in what I've saved from {party}, keeping one of each.
        Can you dedupe my files from {party}? Exact matches only, and one of each stays.
        Please remove all exact duplicates of my {party} documents, retaining one apiece.
        dedupe my {party} docs, only true duplicates get deleted, one of each stays.
        Where files from {party} are identical, keep one and delete the rest.
        Any identical copies among my {party} files? Delete all but one of each.
        Let's leave just one of every {party} file. Delete only exact duplicates.
        Identical files from {party} are to be deleted, except for one of each.
        Trim my documents from {party} to one of each by deleteing exact copies.
        Files from {party}: delete identical copies, keep one of each.
        Some {party} files match exactly. Delete until none repeat.
        Keep one of each document from {party} and delete its exact duplicates.
        Clear out exact duplicats of my files from {party}, but leave one of each.
        Cleanup, {party} documents: one of each stays, identical spares go.
        pls trash the identical extras of my {party} files, keep 1 of each.
        My files from {party} are a mess. Delete identical ones down to a single copy.
        Too many copies of my {party} paperwork. Delete exact dupes, leaving one each.
        I keep saving the same {party} documents. Delete exact copies until one of each is left.
    """


class KeepTheOldestCopy(Statement):
    """Of identical files, keep the copy with the earliest modified date."""

    wordings = """
        The copy to keep is the one with the earliest modified date.
        Keeper in each set of copies: the earliest modified.
        I'd hang on to the earliest-modified duplicate and toss the rest.
        Duplicates: oldest modified date wins.
        Delete the newer copies, going by modified date, and keep the oldest.
        The copy modified first stays, and later ones go.
        keep whichever copy was modified first.
        No need for the newest copy. The one modified first should stay.
        By modified date, the first copy is the keeper, not the last.
        Don't delete the copy with the oldest modified date, just the others.
        Which duplicate stays? The one modified longest ago.
        Could you keep the oldest copy, by date modifed, rather than the newest?
        dupes with later modified dates can go, the earliest stays.
        When files match, save the one whose modified date is furthest back.
        Newer duplicates aren't needed. Keep the one modified earliest.
        Sort the copies by date modified, newest on top, and keep the bottom one.
        Among duplicates, the oldest by modified date stays.
        Not the latest copy: keep the earliest, by modified date.
        A copy goes if an identical one has an earlier modified date.
        The most recently modified copies go, until only the oldest is left.
        Go by the modified date and spare only the oldest duplicte.
        Of identical files, retain the least recently modified.
        Between two identical files, delete the one modified more recently.
        Look at when each copy was modified, and leave the earliest.
    """


class KeepTheNewestCopy(Statement):
    """Of identical files, keep the copy with the latest modified date."""

    wordings = """
        The copy to keep is the one with the latest modified date.
        Keeper in each set of copies: the latest modified.
        I'd hang on to the latest-modified duplicate and toss the rest.
        Duplicates: newest modified date wins.
        Delete the older copies, going by modified date, and keep the newest.
        The copy modified last stays, and earlier ones go.
        keep whichever copy was modified last.
        No need for the oldest copy. The one modified last should stay.
        By modified date, the last copy is the keeper, not the first.
        Don't delete the copy with the newest modified date, just the others.
        Which duplicate stays? The one modified most recently.
        Could you keep the newest copy, by date modifed, rather than the oldest?
        dupes with earlier modified dates can go, the latest stays.
        When files match, save the one whose modified date is closest to today.
        Older duplicates aren't needed. Keep the one modified latest.
        Sort the copies by date modified, newest on top, and keep the top one.
        Among duplicates, the newest by modified date stays.
        Not the earliest copy: keep the latest, by modified date.
        A copy goes if an identical one has a later modified date.
        The least recently modified copies go, until only the newest is left.
        Go by the modified date and spare only the newest duplicte.
        Of identical files, retain the most recently modified.
        Between two identical files, delete the one modified less recently.
        Look at when each copy was modified, and leave the latest.
    """
