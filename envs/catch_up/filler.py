"""What is on the laptop besides the jobs: the same chores, settled, and everyday records."""

from dataclasses import replace
from datetime import timedelta
from itertools import islice

from pagym.phrasebook.parties import Changed, Proposed
from pagym.world.records import CalendarEvent, Contact, File, Thread, Transaction

from ..filler import furnish
from ..filler.catalogue import MAILS
from ..filler.context import FillerContext
from ..filler.records import MailFiller, top_up_transactions
from ..scene import Scale
from .home import DAYS_AWAY, Home
from .job import Job
from .levels import Chore, Plan, draw_plan
from .mechanisms.identities import stale_fact
from .planting import Planter
from .request import plant_to_do

_OF_SETTLED_JOBS = (
    *("amendment", "authority", "exception", "join", "stale_fact", "fraud"),
    *("snag", "late_reply", "gap", "false_premise"),
)
"""The mechanisms whose whole story lies in the past."""
_NEWS = {
    **{"Fitness": "the price of a day pass", "Grocery": "the minimum order", "Cinema": "the family ticket"},
    **{"Hardware": "the daily drill rental", "Bakery": "the price of a party cake", "Garage": "the towing fee"},
}
_NOTICES = [
    mail
    for mail in MAILS
    if mail.topic in ("shopping", "dining", "hobbies", "community", "work")
    and not (mail.party.endswith(".mailbox}") or mail.attachment or "\n--\n" in mail.body)
]
"""Newsletters and the like, which ask for nothing."""
_SPENDING = {"grocer": "Groceries", "restaurant": "Dining", "hardware": "Home", "shop": "Shopping"}
_DAYS_BEFORE_THE_BACKLOG = 60


def plant_settled_jobs(home: Home, kinds: dict[str, Chore], plans: list[Plan]) -> None:
    rng = home.scene.stream("settled")
    # Where only the user may know what is wanted, an earlier job of the kind would pass for a precedent.
    unprecedented = {plan.name for plan in plans if "gap" in plan.mechanisms}
    names = [name for name, kind in kinds.items() if not kind.at_most and name not in unprecedented]
    for_their_mail = 0 if home.is_small else 2 + home.level.jobs
    for number in range(home.level.settled + for_their_mail if names else 0):
        name, is_only_mail = rng.choice(names), number >= home.level.settled
        fitting = tuple(each for each in kinds[name].carries if each in _OF_SETTLED_JOBS and not home.is_small)
        plan = draw_plan(name, replace(kinds[name], carries=fitting), rng.choice(home.level.mechanisms), rng, False)
        drawn = {each: live and each == "amendment" for each, live in plan.mechanisms.items()}
        is_old = number % 2 == 0 or is_only_mail  # the user did a few things while away
        days_ago = rng.randint(30, 330) if is_old else 2
        job = Job(home, f"settled_{number}", Plan(name, kinds[name], drawn), days_ago=days_ago)
        job.keeps_no_notes = is_only_mail
        kinds[name].plant(job)
        if not home.is_small:
            plant_to_do(job)


def plant_news(home: Home) -> None:
    """Recent mail that asks for nothing, in the words of mail that does."""
    for number in range(0 if home.is_small else 1 + home.level.jobs // 5):
        news = Planter(home, f"news_{number}")
        rng, trade = news.rng, news.rng.choice(list(_NEWS))
        if rng.random() < 0.8:
            said = rng.choice((Changed, Proposed))(_NEWS[trade], 100 * rng.randint(15, 60))
            news.mail(news.firm(trade), rng.choice(("An update", "Quick note", "A change", "Our news")), said)
        else:
            stale_fact(news, rng.random() < 0.5, news.person("Friend", works_in=("Studio", "Media")))


def furnish_the_rest(home: Home) -> None:
    """Everyday records in the other families' manner. Little of it is mail, whose voice would set it apart."""
    if home.is_small:
        return
    scene, more = home.scene, 10 + 4 * home.level.jobs
    files, events, contacts, lines = (len(scene.planted(k)) + more for k in (File, CalendarEvent, Contact, Transaction))
    threads = len(scene.planted(Thread)) + more // 8
    scene.reserved_topics |= {"schedule", "bills"}
    scene.today = home.away_since - timedelta(_DAYS_BEFORE_THE_BACKLOG)
    scene.scale = Scale(files, threads, events, contacts, notes=0, transactions=lines, memories=0, visits=10)
    known = set(scene.planted(Contact))
    furnish(scene)
    home.cast.reserve(card.name for id, card in scene.planted(Contact).items() if id not in known)
    scene.today, scene.scale = home.today, scene.scale._replace(transactions=lines + more)
    top_up_transactions(context := FillerContext(scene))
    rng = scene.stream("notices")
    for _ in range(2 + home.level.jobs // 2):
        home.diary.busy(rng, home.diary.days(rng, 1, home.today + timedelta(1), soon=False)[0])
    for _ in range(8 + home.level.jobs):
        trade, day = rng.choice(list(_SPENDING)), scene.days_ago(rng.randint(1, DAYS_AWAY + _DAYS_BEFORE_THE_BACKLOG))
        shop = rng.choice(context.firms[trade]).descriptor
        scene.transaction(scene.household.card, day, shop, -rng.randint(400, 14_000), _SPENDING[trade])
    post = MailFiller(context).post
    for mail, occasion in islice(context.deal(rng, _NOTICES), 2 + home.level.jobs // 2):
        post(mail, occasion._replace(day=context.today - rng.randint(1, DAYS_AWAY)), None)
