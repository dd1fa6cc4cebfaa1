"""What is on the laptop besides the jobs: the same chores, settled long ago, and everyday records."""

from datetime import timedelta

from pagym.phrasebook.book import Statement
from pagym.phrasebook.parties import Changed, NewJob, Proposed
from pagym.world.records import CalendarEvent, Contact, File, Thread, Transaction

from ..filler import furnish
from ..filler.context import FillerContext
from ..filler.records import top_up_transactions
from ..scene import Scale
from .home import Home
from .job import Job
from .levels import Chore, Plan
from .planting import Planter
from .request import plant_to_do

_OF_SETTLED_JOBS = ("amendment", "authority", "exception", "join", "stale_fact", "fraud", "snag")
"""The mechanisms whose whole story lies in the past."""
_NEWS_OF_FIRMS = ("the price of a day pass", "the delivery charge", "the minimum order", "the call-out fee")
_TRADES = ("Fitness", "Grocery", "Cinema", "Hardware", "Bakery", "Books", "Garage", "Pharmacy")
_DAYS_BEFORE_THE_BACKLOG = 60


def plant_settled_jobs(home: Home, kinds: dict[str, Chore]) -> None:
    rng = home.scene.stream("settled")
    for number in range(home.level.settled):
        name = rng.choice(list(kinds))
        fitting = [each for each in kinds[name].carries if each in _OF_SETTLED_JOBS and not home.is_small]
        drawn = {rng.choice(fitting): False} if fitting and rng.random() < 0.7 else {}
        job = Job(home, f"settled_{number}", Plan(name, kinds[name], drawn), days_ago=rng.randint(70, 330))
        kinds[name].plant(job)
        if not home.is_small:
            plant_to_do(job)


def plant_news(home: Home) -> None:
    """Recent mail that asks for nothing, in the words of mail that does."""
    for number in range(0 if home.is_small else 1 + home.level.jobs // 3):
        news = Planter(home, f"news_{number}")
        rng, (cents,) = news.rng, news.amounts(8, 90, 1)
        words: list[Statement]
        if rng.random() < 0.6:
            sender, subject = news.firm(*_TRADES), rng.choice(("An update", "Quick note", "A change", "Our news"))
            words = [rng.choice((Changed, Proposed))(rng.choice(_NEWS_OF_FIRMS), cents)]
        else:
            sender, subject = news.person("Friend"), rng.choice(("Some news", "By the way", "Hello", "A thought"))
            words = [NewJob(home.cast.firm(rng, "Partners").name, home.today + timedelta(rng.randint(-1, 40)))]
        news.mail(sender, subject, *words)


def furnish_the_rest(home: Home) -> None:
    """Everyday records in the other families' manner. They are old, so that none looks like part of the backlog."""
    if home.is_small:
        return
    scene, more = home.scene, 10 + 4 * home.level.jobs
    files, threads, events, contacts, lines = (
        len(scene.planted(kind)) + more for kind in (File, Thread, CalendarEvent, Contact, Transaction)
    )
    scene.reserved_topics |= {"schedule", "bills"}
    scene.today = home.away_since - timedelta(_DAYS_BEFORE_THE_BACKLOG)
    scene.scale = Scale(files, threads, events, contacts, notes=0, transactions=lines, memories=0, visits=10)
    known = set(scene.planted(Contact))
    furnish(scene)
    home.cast.reserve(card.name for id, card in scene.planted(Contact).items() if id not in known)
    scene.today, scene.scale = home.today, scene.scale._replace(transactions=lines + more)
    top_up_transactions(FillerContext(scene))
