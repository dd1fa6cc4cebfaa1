"""Drop one lesson of a series, and add its replacement in the first free week after the series ends."""

from datetime import timedelta

from pagym.phrasebook.chores.change_one_lesson import DAY_OFF, FixTheLessons, LessonOff
from pagym.world.records import CalendarEvent

from ..diary import stamp
from ..job import Job
from ..levels import chore


@chore(
    tools="email_search email_read calendar_search calendar_update",
    carries="amendment false_premise follow_on late_reply live_change",
    long="follow_on live_change",
)
def plant(job: Job) -> None:
    rng, diary = job.rng, job.home.diary
    teacher, subject = job.person("Teacher"), rng.choice(("Cello", "Spanish", "Tennis", "Pottery", "Voice"))
    job.ask(FixTheLessons(teacher.name))
    count, blocked = 3 + job.some(2), rng.randint(0, 2)
    *weeks, make_up = diary.weekly(rng, job.today + timedelta(8), count + blocked + 1)
    minutes, title = rng.choice((30, 45, 60)), f"{subject} with {teacher.name}"
    lessons = {start.date(): job.event(title, start, minutes) for start in weeks[:count]}
    job.replaceable += (lesson.id for lesson in lessons.values())
    for start in weeks[count:]:
        diary.fill(rng, start)

    day = job.figure(DAY_OFF, rng.sample(list(lessons), 3), teacher, ["Lessons", "Schedule", "Sorry!"], LessonOff)
    end = make_up + timedelta(minutes=minutes)
    job.do(job.gain(CalendarEvent(job.new_id("evt"), title, stamp(make_up), stamp(end)), gone=(lessons[day],)))
