from ..book import Statement
from ..slots import Date, Name

LAST_DAY = ("the last day", "the finishing date")


class RevokeAccess(Statement):
    """The user wants access to the `party` files taken from everyone whose last day on that project has passed."""

    party: Name
    wordings = """
        Unshare the {party} files from anyone whose last day on the project has passed.
        {party} files: remove access for everyone past their last day on that project.
        If someone's last day on the {party} project is over, they should lose access to its files.
        Please withdraw access to the {party} documents from those whose last day on it is past.
        Cleanup on the {party} project files: anyone whose last day was before today comes off.
        pls kick ppl off the {party} files if their last day on the project was before today.
        Stop sharing the {party} files with whoever has already worked their last day on that project.
        Whose last day on the {party} project is behind us? Take them off its files.
        Would you end {party} file sharing for the folks whose final day on the project is over?
        People past their last day on the {party} job shouldn't have its files. Remove thier access.
        Remove from the {party} project's files anyone whose last day on it has allready passed.
        Can you pull access to the {party} files from those already past their final day on it?
        Some people's last day on {party} has come and gone. Unshare that project's files from them.
        My files for {party} need unsharing from everyone who finished on that project before today.
        Those whose time on the {party} project ended before today should come off its files.
        Revoke: {party} files, everybody whose last day on the project came before today.
        Take off the {party} files each person whose final day on the project is in the past.
        Go through who has the {party} files and drop those past their last day on the project.
        last day on the {party} project already passed = no more access to its files, go remove them.
        Once their last day on {party} is past, people don't need its files. Unshare from those now.
        Access to the {party} files is to be revoked for all whose last project day has passed.
        For security, cut {party} file access for anybody whose last day on it has gone by.
        Anyone already past their last day with the {party} project? Unshare its files from them.
        I don't want the {party} files shared with anyone past their end date on the project. Remove them.
    """


class WorksUntil(Statement):
    """The writer's latest word: their last day on the `party` project is `day`."""

    party: Name
    day: Date
    wordings = """
        My last day on the {party} project is {day}.
        My part in the {party} projcet ends on {day}.
        {party} work, my finishing date: {day}.
        {day} is my final day on the {party} job.
        Through {day} I work on the {party} job, then I'm out.
        I'll work {day} on {party}, and nothing later.
        Just so you know, I'm done with {party} after {day}.
        When do I finish on {party}? My last day's {day}.
        Count on me for {party} up to and including {day}.
        My end date for the {party} project: {day}.
        After {day}, I'm off the {party} project.
        Put me down as finshing on {party} on {day}.
        I'm on the {party} project through {day}.
        fyi im working on {party} thru {day}, then done.
        {day} will be it for me on the {party} project.
        It's been fun! I finish the {party} job on {day}.
        My work for {party} concludes on {day}.
        As for {party}, {day} is the last day I work on it.
        Please note {day} as my last day on {party}.
        I wrap up my {party} work on {day}.
        I'm with the {party} project until the end of {day}.
        For your planning, I finish on {party} on {day}.
        On {day} I put in my last day for {party}.
        last day for me on {party}: {day}.
    """
