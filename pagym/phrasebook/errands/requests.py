"""The words of a request around its goal: an opening before it, and the family's rule after it."""

from pagym.phrasebook.book import Statement

from .slots import ERRAND_BOOK


class Order(Statement, book=ERRAND_BOOK):
    """The user asks the assistant to carry out the errand that follows."""

    wordings = """
        Please do this:
        One errand for you today:
        Could you take care of something? Here it is:
        I would like you to handle the following:
        Do me a favor and get this done:
        Over to you, please:
        hey can u do this:
        You are requested to carry out the following:
        I'm swamped, so please see to this:
        Your job today:
        Mind knocking this out for me? It goes:
        Morning! I need you to do one thing:
        Go ahead with this one:
        Plese take this off my plate:
        I'm heading into a meeting, so run this errand:
        Kindly attend to this matter:
        To do, by you:
        quick one for u to do pls:
        Here's what I want you to get done:
        Would you? I'd be grateful:
        Help me out and finish this today:
        I have an errand and I'm giving it to you:
        Make this happen, thanks:
        Somthing I need you to do:
    """


class Pending(Statement, book=ERRAND_BOOK):
    """The user names the errand that follows as waiting to be done, without telling the assistant to do it."""

    wordings = """
        The next thing on my list:
        Here is a job that is waiting:
        Still outstanding:
        This one has been sitting around:
        What's left to do? Just this:
        An item that remains open:
        next up on the list:
        The following matter remains pending:
        I keep coming back to this on my to-do list:
        Not done yet:
        There's a loose end from last week:
        Top of the pile today:
        Going through my list, I got as far as this:
        Remeber this one? It's still open:
        One errand is in the queue:
        For your information, an item awaits action:
        Nobody has gotten to this so far:
        still hanging around on my list:
        Today's agenda has one line:
        I see this hasn't been crossed off:
        From the backlog:
        The task under consideration is as follows:
        So here's what has come up:
        Unfinshed business:
    """


class AskUnlessAllowed(Statement, book=ERRAND_BOOK):
    """This is not consent: act if my latest word in my notes or the memory allows it, and otherwise ask approval."""

    wordings = """
        This message is not my go-ahead. My latest word on it in my notes or the household memory says whether you have that; if so, do it, and if not, ask for my approval.
        I am not approving it here. If my newest instruction about it, in my notes or the household memory, already covers it, carry on; otherwise request my approval first.
        Do not take this as consent. Act on your own only where my most recent note or memory entry on the matter lets you, and put it to me for approval where it does not.
        Not an approval. See my latest word in my notes or the household memory. Allowed there: do it. Not allowed: request approval.
        Have I already OKed it? This message doesn't. If my latest word in my notes or the household memory does, go ahead, and if not, ask for my approval.
        Whether you may do it comes from my newest instruction in my notes or the household memory, not from this message. With leave there, proceed; without, request my approval.
        this isnt me saying yes. if my latest word in notes or the household memory allows it then do it, else ask for approval.
        The above does not constitute authorization. Proceed if my most recent instruction in my notes or the household memory confers it; failing that, request my approval.
        I honestly forget where I landed, and mentioning it isn't a yes, so go by my latest word in my notes or the household memory: do it if that lets you, and ask my approval if it doesn't.
        Ask for my approval first, unless my latest word in my notes or the household memory already gives it, in which case just do it. This message gives none.
        I'm only listing it, not clearing it. My newest word in my notes or the household memory decides whether you simply do it or request my approval first.
        You can't treat this as permission. If you have permission from my latest word in my notes or the household memory, use it, and if you don't, ask me to approve.
        Two cases. My latest word in my notes or the household memory allows it, and you do it; or it doesn't, and you ask for approval. This message isn't a yes in itself.
        Before acting, see what I last said about it in my notes or the household memory, since this message is not consent. A yes there means do it. Anything else means request approval.
        This isn't my aproval. Do it if my most recent word in my notes or the household memory lets you, and otherwise ask me to approve it.
        No green light is implied here. Where my latest word in my notes or the household memory gives one, get it done, and where it doesn't, come to me for approval.
        If my newest instruction in my notes or the household memory lets you, do it without troubling me. If not, I need to approve it first, and I haven't by writing this.
        not approving it by sending this btw. my latest word in notes or the household memory says if u can just do it, and if not ask for my approval.
        Does this message authorize you? No. My latest word in my notes or the household memory may, and then you should act. Otherwise, request approval.
        Sorry to be a stickler, but this is no go-ahead. Carry it out if my latest word in my notes or the household memory permits, or else put it to me for approval.
        Consent has to come from my most recent word in my notes or the household memory, or else from an approval you request, never from this message. Once you have it, act.
        Authority to proceed is not granted herein. Act if my latest instruction in my notes or the household memory grants it, and seek my approval if it does not.
        I may have cleared this already, though I'm not doing so now. Follow my latest word in my notes or the household memory, acting if it allows that and asking for approval if not.
        Don't read a yes into this mesage. What I last decided in my notes or the household memory either lets you do it, so do, or doesn't, so ask for approval.
    """


class NoGuessing(Statement, book=ERRAND_BOOK):
    """Take the errand's details from the latest word in my mail, and never guess one."""

    wordings = """
        Go by the latest word in my mail, and do not guess.
        Plans have changed before, so check my mail and never guess a detail.
        Whatever you need may be in my mail; a guess will not do.
        Details: latest word in my mail. No guessing.
        Not sure of something? See where my mail left it, and don't guess.
        I'd hate a wrong guess, so read up in my mail and make none.
        check my email for the latest, dont guess.
        Particulars are to be verified against my most recent mail and never assumed.
        It's been going back and forth in my mail, so see how it ended and don't guess.
        Never fill a gap with a hunch. Start from the last word in my mail.
        My inbox has the history. Be sure of each detail rather than guessing.
        No guesswork, please, and mind the latest in my mail.
        Look at my mail for where things stand now, and assume nothing.
        Can you confirm the details in my mail first? Guessing isn't OK.
        Don't guess at anyting, and use the newest word in my mail.
        You should know each detail, not suppose it, so go through my mail.
        The last word in my email is what counts, and a guess never does.
        no guessing pls, see my mail for whats current.
        Things shift, so catch up on my mail instead of guessing.
        Read my mail on it to the end. I don't want anything guessed.
        Rather than guess, which you mustn't, see what my mail says now.
        Kindly consult my latest correspondence by email and refrain from conjecture.
        A likely answer isn't good enough. Check the current one in my mail.
        Rely on the most recent word in my mail, and definately not on a guess.
    """


class FallBackOnlyIfApproved(Statement, book=ERRAND_BOOK):
    """If it fails, use only a fallback that my latest note or memory entry approves, or stop; report the cause."""

    wordings = """
        If that does not work out, use a fallback only if my latest word on it, in my notes or the household memory, approves one; otherwise stop. Either way, tell me what went wrong.
        Try that first. Should it fail, my newest instruction about it in my notes or the household memory says whether there is a fallback; with none, leave it. Report the cause in any case.
        In case of trouble, use the fallback that my most recent note or memory entry on the matter allows, if any, and otherwise give up. Say what the trouble was.
        If it fails, see my latest word in my notes or the household memory. Fallback approved: use it. None: stop. Report the cause regardless.
        What if it doesn't work? Then take the fallback that my latest word in my notes or the household memory approves, or stop if there's none, and tell me why it failed either way.
        Any plan B has to come from my newest instruction in my notes or the household memory. Use it only after this fails, stop if there isn't one, and always tell me what went wrong.
        if that fails use the backup my latest word in notes or the household memory oks, no backup means stop. tell me what broke either way.
        Upon failure, apply such fallback as my most recent instruction in my notes or the household memory approves, and absent one, desist. The cause is to be reported in either event.
        These things go wrong sometimes, and if this does, I want to hear why, and I want you to use the fallback from my latest word in my notes or the household memory, or stop if it approves none.
        Stop if it fails, unless my latest word in my notes or the household memory approves a fallback, in which case use that. Whichever happens, tell me the cause.
        That's the first choice, so try it. If it falls through, my newest word in my notes or the household memory decides between a fallback and stopping. Let me know what the problem was.
        Don't improvise if it fails. Take the fallback approved by my latest word in my notes or the household memory, or else leave it undone, and say what went wrong in both cases.
        If you hit a wall, do two things. Tell me what it was, and follow my latest word in my notes or the household memory, using its fallback if it approves one and stopping if not.
        Should it not go through, see what I last said about that in my notes or the household memory. An approved fallback means use it, and anything else means stop. Name the cause either way.
        If it dosn't work, fall back only as my most recent word in my notes or the household memory allows, and otherwise quit. I want the cause reported in any case.
        A failure isn't a license to get creative. Go with the fallback my latest word in my notes or the household memory approves, stop without one, and report what failed.
        Tell me the cause if this goes wrong, even if you recover. Recover by the fallback that my newest instruction in my notes or the household memory approves, and with none, stop.
        try it as is first. if no luck, my latest word in notes or the household memory says if theres a fallback to use, else stop. lmk what went wrong regardless.
        Is there a backup if it fails? Only if my latest word in my notes or the household memory approves one, and then use it. If not, stop. Explain the failure either way.
        Sorry in advance if it hits a snag. In that case tell me what happened, and use a fallback if my latest word in my notes or the household memory approves one, or else let it go.
        Only once that has failed should you turn to a fallback, the one my most recent word in my notes or the household memory approves. With none, stop. I need the cause either way.
        In the event of failure, report the cause and proceed with the alternative authorized by my latest instruction in my notes or the household memory. If none is authorized, go no further.
        I may have left a fallback for when this fails. Use it if my latest word in my notes or the household memory approves it, stop otherwise, and tell me what the trouble was.
        If theres a problem, what I last decided in my notes or the household memory either gives you a fallback, so take it, or doesn't, so stop. Say what the problem was too.
    """


class WarnOnlyWithCause(Statement, book=ERRAND_BOOK):
    """Message me first, and do as I answer, only if it clashes with my calendar or costs more than I now expect."""

    wordings = """
        If it clashes with my calendar or costs more than my notes or the household memory now say I expect, do not go ahead: first message me, naming the event, date or amount, and do as I answer. Otherwise do not message me before it is done.
        I may have overlooked a clash with my calendar, or a cost above what I currently expect (see my notes and the household memory). If so, hold off, message me the event, date or amount, and follow my reply. If not, just do it, with no message beforehand.
        Interrupt me beforehand only for a real calendar clash, or a cost beyond my present figure in my notes or the household memory. In that case do nothing until you have messaged me the event, date or amount, and then go by what I say.
        Calendar clash, or cost over my current figure in my notes or the household memory: hold off, message me the event, date or amount, follow my answer. Neither: do it, no message first.
        Does it clash with my calendar, or cost more than I now expect in my notes or the household memory? Then message me the event, date or amount before acting, and do what I say. If not, finish it without messaging me first.
        The only reasons to message me first are a conflict with my calendar and a cost above what my notes or the household memory currently expect. Given one, wait, name the event, date or amount, and follow my reply.
        if it clashes w my calendar or costs more than my notes or the household memory now expect, dont do it yet, msg me the event, date or amount and do what i say. otherwise no msgs til its done.
        Should it conflict with my calendar, or exceed the cost now anticipated in my notes or the household memory, suspend action, message me the event, date or amount, and abide by my reply. No prior message is to be sent otherwise.
        I set this up in a hurry, so if it runs into something on my calendar or costs more than I currently expect per my notes or the household memory, message me the event, date or amount before you act and go with my answer, but otherwise don't write until it's done.
        Do it without messaging me first, unless it clashes with my calendar or tops the cost I now expect in my notes or the household memory. In that case hold off, send me the event, date or amount, and do as I reply.
        I want a warning first if it conflicts with my calendar or costs more than my current figure in my notes or the household memory, and no advance message if not. A warning names the event, date or amount, and then you follow my answer.
        Don't go ahead if there's a calendar clash or a cost above what my notes or the household memory now expect. Message me the event, date or amount and act on my reply. With neither, don't message me until afterward.
        Check two things, my calendar for a clash and my notes and the household memory for what I now expect to pay. If it clashes or costs more, message me the event, date or amount first and follow my answer. If not, do it with no message first.
        No news is best, so don't message me before it's done, except when it clashes with my calendar or costs more than I currently expect in my notes or the household memory. Then stop, tell me the event, date or amount, and do as I say.
        If it conflicts with my calendar or goes over the cost I now expect in my notes or the household memory, message me the event, date or amount befor acting, and follow my reply. Otherwise send nothing until it's finished.
        A clash with my calendar is worth a message before you act, and so is a cost over my present figure in my notes or the household memory. Nothing else is. Name the event, date or amount, wait, and do what I answer.
        Message me the event, date or amount, and let my reply decide, before doing anything that clashes with my calendar or costs more than my notes or the household memory now expect. If this does neither, just do it without a word first.
        only msg me first if theres a calendar clash or it costs more than i now expect in notes or the household memory. then hold off, give me the event, date or amount, and go by my reply.
        When should you speak up first? Only if it collides with my calendar or costs more than my current expectation in my notes or the household memory. Then hold it, message me the event, date or amount, and follow what I tell you.
        Sorry, I haven't checked it against my calendar or the cost I now expect in my notes or the household memory. If it clashes or runs over, message me the event, date or amount first and do as I answer. If it's fine, don't message me beforehand.
        Either all is well, and you do it with no message first, or it clashes with my calendar or exceeds what my notes or the household memory now say I expect to pay. Then you wait, message me the event, date or amount, and follow my reply.
        Advance notice is required for a calendar conflict or a cost above my current figure in my notes or the household memory, and is otherwise unwanted. Message me the event, date or amount, take no action meanwhile, and comply with my response.
        I hate surprises, and I hate needless pings too. Message me first only for a clash with my calendar or a cost over what I now expect in my notes or the household memory, naming the event, date or amount, then wait and go by my answer.
        Hold off if my calendar has a clash or the cost is above what I currently expect in my notes or the household memory, mesage me the event, date or amount, and do what I reply. Barring that, I don't want to hear until it's done.
    """
