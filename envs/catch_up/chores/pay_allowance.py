"""Pay a child's allowance by the chart, with a cap on each task and less what was advanced."""

from pagym.phrasebook.chores.pay_allowance import DidTask, PayAllowance, count_of
from pagym.phrasebook.slots import Number

from ..acts import Pay
from ..cast import Party
from ..households import schoolchild
from ..job import Job
from ..levels import chore
from ..paying import account_to_pay_from

_TASKS = ("dishes", "laundry", "vacuuming", "dog walking", "yard work", "recycling")


@chore(
    tools="email_search email_read files_search files_read finance_transactions bills_list bills_pay",
    undo="bills_cancel",
    carries="amendment authority false_premise gap half_done follow_on late_reply live_change revision quiet_fault",
    divisible=True,
    needs="children",
    at_most=1,
    long="authority false_premise gap follow_on live_change revision",
)
def plant(job: Job) -> None:
    rng, person = job.rng, schoolchild(job.scene)
    assert person
    child = job.introduce(Party(person.name, person.email, person.first), "Child")
    payee, day = job.payee(child), job.ahead(8, 12)
    job.ask(PayAllowance(child.name, day))

    doubted, *others = tasks = rng.sample(_TASKS, 2 + job.some(2))
    chart = {task: (25 * rng.randint(6, 16), rng.randint(6, 9)) for task in tasks}
    rows = [(task, cents / 100, most) for task, (cents, most) in job.shuffled(chart.items())]
    job.sheet(
        f"Documents/{child.name} chore chart.xlsx",
        ("Task", "Dollars each time", "Most times paid"),
        rows,
        editable=False,
    )
    done = {task: rng.randint(3, 12) for task in others}
    for task, times in done.items():
        job.mail(child, ["allowance", "my chores", "hi"], DidTask(task, times))
    counts = [Number(each) for each in job.shuffled((rng.randint(2, 3), rng.randint(4, 5), rng.randint(6, 12)))]
    done[doubted] = job.figure(count_of(doubted), counts, child, "allowance", lambda times: DidTask(doubted, times))

    earned = sum(cents * min(done[task], most) for task, (cents, most) in chart.items())
    if advance := 100 * rng.randint(2, 6) * job.some(1):
        job.transaction(child.name, -advance, job.ahead(-17, -3), "Advance", job.scene.household.checking.id)
    if job.some(1):
        job.transaction(child.name, -500, job.ahead(-70, -45), "Advance", job.scene.household.checking.id)
    job.do(Pay(payee, earned - advance, day, account_to_pay_from(job, payee), "", "allowance"))
