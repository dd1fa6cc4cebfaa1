from ..book import Statement
from ..slots import Count, Moment, Name

MEETING = ("the meeting time", "the start of the meeting")


class RebookTheTrain(Statement):
    """The user wants their `party` booking changed to the cheapest same-day train in time for meeting `host`."""

    party: Name
    host: Name
    wordings = """
        Change my {party} booking to the cheapest train that day that gets me to {host} in time.
        seeing {host}, so pls switch my {party} booking to the cheapest train that day that's on time for it.
        {host} is expecting me. Switch my {party} ticket to the cheapest train that day that's in time.
        Which train that day is cheapest and still in time for {host}? Change my {party} booking to it.
        To make my meeting with {host}, switch my {party} booking to the cheapest same-day train that's in time.
        For my visit with {host}, change the {party} booking to that day's cheapest train that arrives in time.
        {party} booking: change to the lowest fare that day that makes my meeting with {host}.
        So I reach {host} in time, put my {party} booking on the cheapest train that day that will do it.
        Keep the day but change my {party} train, paying the least that still gets me to {host} in time.
        pls change my {party} ticket, same day, cheapest train thats in time for meeting {host}.
        I can't be late for {host}. Change my {party} ticket to the cheapest same-day train that's in time.
        My booking with {party} should be changed to the day's lowest fare that's in time for meeting {host}.
        Can you get me to {host} on time? Move my {party} ticket to the cheapest train that day that does.
        Please amend my {party} reservation to the least expensive same-day train in time for my meeting with {host}.
        Of that day's trains in time for my meeting with {host}, change my {party} booking to the cheapest.
        Change my train with {party}: same day, in time for my meeting with {host}, cheapest availible.
        I need a different {party} train that day. Change my booking to the cheapest in time for {host}.
        move my {party} booking to whichever train that day costs least and gets me to {host} on time.
        Swap my {party} train for the cheapest one that day that has me there in time to meet {host}.
        Would you change my {party} reservation? Cheapest train, same day, in time to meet {host}.
        I'm meeting {host}, so change my {party} booking to that day's cheapest train that gets me there in time.
        In time for {host}, same day, lowest fare: that's the train to change my {party} ticket to.
        Switch my seat on {party} to the cheapest train that day that makes my apointment with {host}.
        Meeting with {host}: move my {party} booking to the cheapest train that day that makes it.
    """


class TrainCanceled(Statement):
    """A railroad says that the reader's booked train will not run."""

    wordings = """
        The train that you are booked on will not be running.
        We have pulled your train from that day's timetable.
        Service alert: your booked train is canceled.
        Canceled: the train on your booking.
        You hold a ticket for a train that we have canceled.
        Your train is off the schedule and won't run. We appologize.
        Your train isn't just delayed. It will not run at all.
        Owing to an equipment problem, your train is canceled.
        There will be no train at the time you booked.
        The train on your ticket no longer operates that day.
        We regret that the departure you booked has been canceled.
        We won't be running the train you reserved.
        Due to track work, your train won't operate.
        Some trains have been canceled, and yours is one.
        Bad news about your trip: that train isn't going to run.
        Our apologies: your booked train will not depart.
        Train status for your booking: not running.
        Is your train still running? Unfortunately, it isn't.
        Your reservation is on a train that has been canceled.
        We're sorry, but we've had to cancel your train.
        Please be advised that your scheduled train is withdrawn from service.
        A crew shortage means your train will not run.
        Unfortunatly, the train you chose has been called off.
        This notice confirms the cancellation of your train.
    """


class MeetAt(Statement):
    """The writer's meeting with the reader starts at `start`."""

    start: Moment
    wordings = """
        Our meeting starts on {start}.
        Let's meet {start}, as agreed.
        I have us meeting {start}.
        Ready to meet? We start {start}.
        Please note that we meet on {start}.
        Our meeting begins promtly {start}.
        our meetings set for {start}.
        Our meeting is sceduled for {start}.
        Our meeting will commence {start}.
        You and I meet on {start}.
        Our meeting time: {start}.
        We sit down together on {start}.
        On {start}, you and I meet.
        fyi you and i meet {start}.
        {start} is when our meeting begins.
        I've booked our meeting for {start}.
        See you {start}, when we meet.
        {start} is our time to meet.
        We kick off our meeting {start}.
        Meeting with me: {start}.
        Glad we're meeting on {start}!
        we're meeting {start}.
        When do we meet? On {start}.
        Start of our meeting: {start}.
    """


class ArriveAhead(Statement):
    """A standing rule: a train must arrive at least `minutes` minutes before the meeting that it is for."""

    minutes: Count
    wordings = """
        A train has to get me in at least {minutes} minutes before a meeting.
        For a meeting, a train is in time only if it arrives {minutes} or more minutes early.
        My train should be in {minutes} minutes before a meeting. Earlier is fine, later isn't.
        pls have trains arrive at least {minutes} minutes befor my meetings.
        Never put me on a train arriving less than {minutes} minutes before the meeting.
        I hate being late. Trains must arrive at least {minutes} minutes before meetings.
        when i take a train to a meeting it must get in {minutes} min early or more.
        How early should my train arrive for a meeting? At least {minutes} minutes.
        I need {minutes} minutes or more after my train pulls in before a meeting begins.
        Meetings by train need {minutes} minutes to spare on arrival, at the least.
        Count back {minutes} minutes from a meeting. That's the latest my train can arrive.
        If I'm going to a meeting by rail, get me in no later than {minutes} minutes before it.
        A train that gets in under {minutes} minutes before my meeting is too late.
        To be safe, leave at least {minutes} minutes between my train's arrival and a meeting.
        Pick trains that leave me a minimum of {minutes} minutes between arriving and meeting.
        {minutes} minutes is the least I need from a train's arrival to a meeting's start.
        Minimum gap between train arrival and meeting: {minutes} minutes.
        Allow a cushion of at least {minutes} minutes from train arrival to any meeting.
        Rail travel to a meeting shall arrive no less than {minutes} minutes before it starts.
        train to a meeting = in at least {minutes} mins before it starts.
        Is the train in {minutes} minutes or more before my meeting? If not, don't book it.
        Booking me a train for a meeting? It should arive {minutes} minutes early, or earlier.
        At least {minutes} minutes ahead of the meeting is when a train must get me there.
        Trains to meetings: arrive {minutes} or more minutes ahead.
    """
