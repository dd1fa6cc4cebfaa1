from ..book import Statement
from ..slots import Name


class FileTheScans(Statement):
    """The user wants the new scans from `party` moved and renamed in the way that earlier ones were filed."""

    party: Name
    wordings = """
        How I named and filed {party} papers before is how the new scans should go.
        Can you name and file the latest {party} scans, same system as ever?
        Scanned papers from {party} are to be renamed and filed as previously.
        Mind sorting the {party} scans into my files, with the normal names?
        To file and rename per my system: new scans from {party}.
        I scanned my {party} mail and stopped there, so name and file it as always.
        Whatever is in Scans from {party} needs its usual name and home.
        i scanned some {party} stuff, pls rename and file like the others.
        Get the {party} scans renamed and filed the regular way.
        New scans, {party}: rename and file, same as before.
        Follow my filing and naming pattern for the unfiled {party} scans.
        Usual folder, usual file name for anything newly scanned from {party}.
        File what I scanned from {party}, named and placed like the old ones.
        The scans from {party} need there usual names and folder.
        Kindly file the new {party} scans under the established names and folders.
        What I scanned from {party} has no proper name or folder yet. Match the old ones.
        Would you give the new {party} scans the same sort of name and spot as the last?
        Scans is a mess, so rename and file the {party} ones like I have before.
        There's scanned {party} mail to put away. Name it the way I do.
        Move the fresh scans from {party} to where they belong, named as usual.
        The new {party} paperwork is still in Scans. Name and file it like the rest.
        Rename and file the {party} scans like the earlier documnets.
        {party} sent papers and I scanned them. File them, named like past ones.
        put the {party} scans away, usual folder and naming.
    """
