from ..book import Statement
from ..slots import Count, Date, Name

RETURN_BY = ("the return deadline", "the last day for arrival")


class ShipItBack(Statement):
    """The user wants a return of `pounds` lb sent from home on `day`, the cheapest way that reaches `party` in time."""

    party: Name
    pounds: Count
    day: Date
    wordings = """
        Book the cheapest courier that gets my {pounds}-pound return to {party} in time, with pickup at home on {day}.
        Home pickup on {day} for a return to {party}. It wieghs {pounds} pounds; book the cheapest that won't be late.
        What's the cheapest way to get {pounds} pounds back to {party} in time? Book it, for pickup at my home on {day}.
        The {pounds}-pound box goes back to {party}. Schedule pickup at my home for {day}, cheapest option that's in time.
        On {day} I want my {party} return picked up at home. It's {pounds} pounds; book the lowest price that arrives on time.
        Pay as little as you can to ship my {pounds}-pound return so {party} has it in time. Pickup is at home, {day}.
        Return to {party}, {pounds} lb, home pickup {day}. Book the cheapest service that arrives in time.
        return for {party} is {pounds} lbs. get it picked up from home {day} w the cheapest service that arrives in time.
        I'm returning something to {party}. Have the {pounds}-pound box picked up at home on {day} by the cheapest on-time courier.
        Can you have a courier collect my return from home on {day}? It's {pounds} pounds, for {party}, cheapest that isn't late.
        No need to overpay, just book the cheapest courier that has my return at {party} in time. From home, {day}, {pounds} pounds.
        Please arrange collection from my home on {day} of a return to {party} weighing {pounds} pounds, by the least costly timely service.
        A courier should collect {pounds} pounds from my home on {day} for return to {party}. Book the cheapest that's on time.
        {party} needs my return on time. Book the cheapest courier that manages it, for {pounds} pounds collected at home on {day}.
        I've boxed up my {party} return, {pounds} pounds. Book a home pickup for {day}, as cheap as posible without arriving late.
        My return weighs {pounds} pounds and has to reach {party} in time. Book the cheapest courier that can, from home on {day}.
        Set up my return shipment to {party}: leaves my home {day}, weighs {pounds} pounds, cheapest that gets there in time.
        Would you book my {pounds}-pound return for pickup at home on {day}? Cheapest service that reaches {party} in time.
        Courier, please: my house on {day}, a return of {pounds} pounds to {party}, lowest rate that gets there in time.
        {pounds} pounds, going back to {party}. Courier from my home on {day}, the cheapest that meets their deadline.
        Of the services that would get my return to {party} in time, book the cheapest. {pounds} pounds, home pickup on {day}.
        Ship my return to {party} by the cheapest courier that gets it there in time: {pounds} pounds, pickup at home, {day}.
        sending a return back to {party}, {pounds} lbs, book pickup at my house {day}, cheapest one that makes it in time.
        pls book home pickup {day} for my {party} return ({pounds} lb), cheapest courier that gets there on time.
    """


class ReturnBy(Statement):
    """A shop accepts the return only if it arrives at the shop on or before `day`."""

    day: Date
    wordings = """
        Your return must reach us on or before {day}.
        Your return can arrive as late as {day}, but no later.
        It must be back with us, not just shipped, by {day}.
        We'll honor the return only if it's here by {day}.
        Receipt of your return is required on or before {day}.
        After {day}, arriving returns are refused.
        Make sure your return arrives no later than {day}.
        The return is void unless received by {day}.
        Last day for the return to arrive: {day}.
        Happy to take it back if it's here by {day}, not after.
        Due at our store by {day}: your return.
        If it gets here after {day}, we can't take it back.
        We need to recieve your return by {day} at the latest.
        Our window for receiving it closes after {day}.
        We can't accept a return arriving after {day}.
        You have through {day} to get the return to our door.
        Return deadline: in our hands by the end of {day}.
        {day} is the last day your return can arrive.
        When is it due back? Here, no later than {day}.
        The latest we can take delivery of it is {day}.
        Sending it back? It has to arrive by {day}.
        Returns received through {day} count; later ones don't.
        By the end of {day}, we must have your retrun.
        Please have the return delivered to us by {day}.
    """
