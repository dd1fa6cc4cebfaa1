"""Documents from the job."""

from ..kinds import PaperKind

WORK_PAPERS = {
    "sync": PaperKind(
        "meetings",
        6,
        "md txt pdf",
        "Documents/Work/{project}/Meetings",
        "{project} [sync|check-in|weekly] {iso}",
        """
# {project}: notes from {date}
: Present = {me}, {colleague}, {colleague2}, {colleague3}; Focus = {area}
? 3-5 Good news first: {win}. / {colleague} is worried that {risk}. / We agreed to leave {area2} until the next phase. /
    {colleague2} showed a rough version, and it is closer than expected. / Nobody could say who decides on {area3}. /
    The date holds for now. / We ran out of time before the last item.
# Actions
- 4-6 {@colleague} to {@task}
""",
    ),
    "brief": PaperKind(
        "work",
        4,
        "pdf pdf md",
        "Documents/Work/{project}",
        "{project} [brief|one-pager|proposal]",
        """
# {project}: improving {area}
: Author = [{me.name}|{colleague.name}]; Company = {employer}; Date = {date}; State = {status}
? 3-4 People give up on {area} more often than we would like. / It came up in {6-19} of the last forty interviews. / An
    earlier attempt stalled because {risk}. / We propose a small pilot before any wider change. / Changes to {area2} are
    out of scope. / We will call it a success if questions fall by a [quarter|third|half].
# First steps
- 4-5 {@Task}
""",
    ),
    "tracker": PaperKind(
        "work",
        4,
        "xlsx xlsx csv",
        "Documents/Work/{project}",
        "{project} [tracker|task list|backlog]",
        """
# {project} tasks as of {date}
= 8-14 No. = {@row}; Task = {@Task}; Owner = {@colleague}; Status = [done|done|in progress|not started|waiting|in
    review]; Days = {1-8}
""",
    ),
    "retro": PaperKind(
        "work",
        3,
        "md pdf png",
        "Documents/Work/{project}/Retros",
        "{project} retro {month}",
        """
# Looking back on {project}, {month} {year}
Led by {colleague.name}. [Six|Seven|Nine] people came, and the mood was [good|tired but cheerful|frank].
# What went well
- 3-4 {@Win}
# What got in the way
- 3-4 {@Risk}
Next time we will {task} at the start rather than the end.
""",
    ),
    "slides": PaperKind(
        "work",
        3,
        "pdf",
        "Documents/Work/Presentations/{year}",
        "{project} [update|review|kickoff] slides",
        """
# {project}: where we are
{me.name}, {employer}, {date}
# Since last time
- 3-4 {@Win}
# Watch list
- 2-3 {@Risk}
# Next
- 3-5 {@Task}
Questions and objections are welcome, above all about {area}.
""",
    ),
    "survey": PaperKind(
        "work",
        2,
        "csv xlsx",
        "Documents/Work/Research",
        "{project} survey [results|export|raw]",
        """
# Pilot survey
= 9-13 Response = R{1000-9999}; Date = {@day}; Area = {@area}; Rating = {2-5}; Comment = [easy once I found it|too many
    clicks|no complaints|the wording confused me|faster than before|please add undo|fine on desktop]
""",
    ),
    "interview": PaperKind(
        "work",
        3,
        "md txt pdf",
        "Documents/Work/Research/Interviews",
        "Interview - {first} {last}",
        """
# Conversation with {first} {last}
: Date = {date}; Project = {project}; Notes by = {colleague}; Length = {25-55} minutes
? 5-7 Uses {area} most days, usually in a hurry. / Keeps a spreadsheet on the side, "just in case". / Had never noticed
    {area2}. / Learned it all from a coworker. / Got stuck twice and blamed themselves. / Would trade any new feature
    for speed. / Prints things out to check them. / Liked the new layout after a minute of doubt. / Happy to talk again.
Follow-up: {task}.
""",
    ),
    "runbook": PaperKind(
        "work",
        2,
        "md txt pdf",
        "Documents/Work/Reference",
        "{project} [runbook|handover|how-to]",
        """
# When {area} misbehaves
: Project = {project}; Kept by = {colleague.name}; Checked = {date}
? 5-6 See whether it affects everyone or one person. / Look at what changed in the last day. / Write down the time and
    the exact message. / Try it in the test environment before touching anything live. / Roll back first and investigate
    afterward. / Keep a timeline as you go. / Get a second pair of eyes after half an hour. / Write it up while it is
    fresh.
Known weak spot: {risk}.
""",
    ),
    "course": PaperKind(
        "work",
        1,
        "pdf",
        "Documents/Work/Training",
        "Training certificate {month} {year}",
        """
# Certificate of completion
: Awarded to = {me.name}; Role = {job}; Company = {employer}; Course = [Spotting phishing|Plain writing|Running good
    workshops|First aid basics|Accessible design]; Completed = {date}; Quiz = {82-100}%; Certificate = {ref}
The holder attended every module and passed the closing quiz. The course was led in house by {first} {last}, and took
    {2-6} hours, with exercises drawn from the {project} project. Its materials stay open to all staff.
""",
    ),
    "resume": PaperKind(
        "work",
        0,
        "pdf",
        "Documents/Career",
        "{me.name} resume",
        """
# {me.name}
{me.email}, {me.phone}, {city}, {state}
# {job}, {employer}
- 3-4 Led the work on {@area} for the {@project} project, with a team of {3-9}
# Before that
Held junior and then senior roles at two smaller firms, mostly untangling processes that had grown by accident. Known
    for clear writing and for finishing things.
Outside work: {craft}, {game} and long walks.
""",
    ),
}
