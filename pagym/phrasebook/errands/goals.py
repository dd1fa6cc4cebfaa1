"""What each errand is. A goal follows a colon, and the words before the colon say whether it is also consent."""

from pagym.phrasebook.book import Statement
from pagym.phrasebook.slots import Count, Date, Name

from .slots import ERRAND_BOOK, Clock, Topic


class GiftGoal(Statement, book=ERRAND_BOOK):
    """Order one `brand` `topic` in the size `person` chose, by `speed` delivery to my home, on my usual card."""

    brand: Name
    topic: Topic
    person: Name
    speed: Name
    wordings = """
        order one {brand} {topic} from the store for {person}, in the size they asked for, by {speed} delivery to my home, on my usual card.
        buy {person} one {brand} {topic} at the store, in the size they want, with {speed} delivery to my home and my usual card.
        get {person} a single {brand} {topic} from the store, sized as they requested, sent {speed} to my home and charged to my usual card.
        store order, one {brand} {topic}. Size: whatever {person} asked for. {speed} delivery to my home, usual card.
        {person} is getting the {brand} {topic} from me. Order one from the store in the size they chose, {speed} delivery to my home, on my usual card.
        the store has the {brand} {topic}, and I need one in the size {person} picked. Use my usual card and {speed} delivery to my home.
        one {brand} {topic} from the store for {person}, size they asked for, {speed} shipping to my place, usual card.
        purchase from the store one {brand} {topic} in the size specified by {person}, for {speed} delivery to my residence, billed to my usual card.
        I promised {person} the {brand} {topic}, so order one at the store in the size they told me and have it come to my home by {speed} delivery, on my usual card.
        with my usual card, buy one {brand} {topic} at the store. It should come to my home by {speed} delivery, in the size {person} wants.
        what size did {person} ask for? Order one {brand} {topic} in it from the store, {speed} delivery to my home, usual card.
        a gift for {person}, in the size they named. It's the store's {brand} {topic}, just one, on my usual card, with {speed} delivery to my house.
        pick up one {brand} {topic} in the online store, choose the size {person} gave me, and check out with my usual card and {speed} delivery to my home.
        {speed} delivery, my home address, my usual card, and one {brand} {topic} from the store in the size that {person} requested.
        order {person} one {brand} {topic} from the store in the size they want, delivred {speed} to my home, on my usual card.
        find the {brand} {topic} in the store and order one. {person} decides the size. It ships {speed} to my home and goes on my usual card.
        have the store send one {brand} {topic} to my home by {speed} delivery. My usual card pays, and the size is the one {person} asked for.
        need 1 {brand} {topic} from the store, in the size {person} wants, to my house w {speed} delivery on the usual card.
        I'm treating {person} to the {brand} {topic}. One, from the store, in the size they settled on, to my home by {speed} delivery, charged to my usual card.
        the size is up to {person} and the rest is up to me. Order one {brand} {topic} from the store, {speed} delivery to my home, on my usual card.
        place a store order for the {brand} {topic}, quantity one, size as requested by {person}, {speed} delivery to my home, payment by my usual card.
        put one {brand} {topic} on my usual card at the store, in the size {person} is after, and have it sent to me at home by {speed} delivery.
        {person} told me what size to get, so buy one {brand} {topic} in that size from the store. Ship it {speed} to my home and use my usual card.
        a single {brand} {topic} needs ordering from the store, in the size {person} chose, with {speed} delivery to my home adress and my usual card.
    """


class ParcelGoal(Statement, book=ERRAND_BOOK):
    """Ship the `topic` (`pounds`) by `service` where `person` wants it, from my home on `day`, on my usual card."""

    topic: Topic
    pounds: Count
    person: Name
    service: Name
    day: Date
    wordings = """
        book the courier to take the {topic} ({pounds} pounds) to {person}, wherever they want the parcel: {service}, picked up at my home on {day}, on my usual card.
        send {person} the {topic} by {service} courier, to the address they chose, with pickup at my home on {day} and my usual card (the box weighs {pounds} pounds).
        have the courier collect the {topic}, {pounds} pounds, from my home on {day} and carry the box by {service} to {person} at the place they named, using my usual card.
        courier for the {topic}, {pounds} pounds, {service} service. From my home on {day}. To {person}, at the address they gave. Usual card.
        {person} is waiting for the {topic}. Book the {service} courier to the address they asked for, with pickup at my home on {day}, {pounds} pounds, on my usual card.
        the box with the {topic} weighs {pounds} pounds and goes to {person}, wherever they said. Book a courier pickup at my home on {day}, {service} service, with my usual card.
        courier the {topic} to {person} at the address they want, {pounds} lbs, {service}, pickup my place {day}, usual card.
        arrange {service} courier shipment of the {topic}, weight {pounds} pounds, from my residence on {day} to the address designated by {person}, the recipient, billed to my usual card.
        I finally packed up the {topic} for {person}, all {pounds} pounds, so get the courier to my home on {day} and ship by {service} to the address they picked, on my usual card.
        with my usual card, book a courier pickup at my home for {day}, {service} service. It's the {topic}, {pounds} pounds, for {person} at the address they requested.
        where does {person} want the {topic}? Send the box to them there by {service} courier, {pounds} pounds, collected from my home on {day}, usual card.
        a parcel for {person}, to the address they named. It holds the {topic}, weighs {pounds} pounds, and leaves my home by {service} courier on {day}, on my usual card.
        schedule the courier for {day} at my home, choose {service}, enter {pounds} pounds for the {topic}, address it to {person} where they asked, and pay with my usual card.
        {service} courier, my usual card, pickup at home on {day}, and a box of {pounds} pounds with the {topic}, going to {person} at the address they chose.
        ship the {topic} ({pounds} pounds) to {person} at the adress they gave me, by {service} courier from my home on {day}, on my usual card.
        get the {topic} to {person} by courier. They decide the address. It's {pounds} pounds, {service} service, from my home on {day}, on my usual card.
        on {day} the courier should fetch the {topic} from my home. Book {service} for {pounds} pounds on my usual card, to {person} at the address they want.
        need the {topic} sent to {person} wherever they said, {service} courier, {pounds} lbs, from my house {day} on the usual card.
        I owe {person} the {topic}. The box is {pounds} pounds, so book that with the courier, {service}, from my home on {day} to the address they settled on, with my usual card.
        the address is up to {person}, who gets the {topic}. The rest is {service} courier, {pounds} pounds, pickup at my home on {day}, my usual card.
        place a courier booking for the {topic}, service {service}, weight {pounds} pounds, home pickup on {day}, delivery to {person} where requested, payment by my usual card.
        put the {service} courier on my usual card to take the {topic}, {pounds} pounds, from my front door on {day} to {person} at the address they're asking for.
        {person} told me where to send the {topic}, so courier the box to them there by {service}. It's {pounds} pounds, pickup is at my home on {day}, and my usual card pays.
        a box of {pounds} pounds with the {topic} needs to reach {person} at the address they chose, by {service} courier, colected at my home on {day}, on my usual card.
    """


class TrainGoal(Statement, book=ERRAND_BOOK):
    """Book me the `time` train to `city` on the day of the `topic` that `person` hosts, on my usual card."""

    topic: Topic
    person: Name
    time: Clock
    city: Name
    wordings = """
        book me a seat for the {topic} that {person} is hosting: the {time} train to {city} on the day itself, on my usual card.
        get me to the {topic} with {person} by booking the {time} train to {city} on the day they picked, with my usual card.
        reserve my trip to the {topic} hosted by {person}, which is the {time} train to {city} that same day, paying with my usual card.
        train ticket for me, {time} to {city}, usual card. Date: the day of {person}'s {topic}.
        {person} invited me to the {topic}. Book me on the {time} train to {city} that day, on my usual card.
        the {time} train to {city} is the one I want, on whatever day {person} is holding the {topic}. Book my seat with my usual card.
        book me the {time} train to {city} for the day of {person}'s {topic}, usual card.
        procure one ticket in my name on the {time} train to {city}, for the date set by {person} for the {topic}, billed to my usual card.
        I said I'd be at the {topic} that {person} is putting on, so I need a seat that day on the {time} train to {city}, on my usual card.
        with my usual card, buy my ticket for the {time} train to {city}. I travel on the day of the {topic} that {person} is hosting.
        when is {person} having the {topic}? Book me the {time} train to {city} for that date, with my usual card.
        a seat for me on the day of the {topic}, which {person} chose. It's the {time} train to {city}, on my usual card.
        look up the trains to {city} on the day {person} holds the {topic}, take the {time}, and book it for me with my usual card.
        my usual card, one seat for me, the {time} train to {city}, on the date of the {topic} that {person} is hosting.
        get me a tiket on the {time} train to {city} the day of {person}'s {topic}, on my usual card.
        book my train to {city}, the {time}. {person} decides the date, as I'm going on the day of their {topic}. Use my usual card.
        on the day that {person} hosts the {topic}, I should be on the {time} train to {city}. Book that with my usual card.
        need a seat on the {time} train to {city}, same day as the {topic} {person} is hosting, on the usual card.
        I'd rather not drive to {person}'s {topic}, so book me the {time} train to {city} that same day and charge my usual card.
        the date is up to {person}, who is hosting the {topic}. Book me that day's {time} train to {city} on my usual card.
        make a train reservation for me, destination {city}, departure {time}, on the day of the {topic} given by {person}, payment by my usual card.
        put the {time} train to {city} on my usual card, one seat for me, for the day {person} is having the {topic}.
        {person} told me the day of the {topic}, so book my train for then. It's the {time} to {city}, and my usual card pays.
        my seat on the {time} train to {city} needs booking, with my usual card, for whichver day {person} set for the {topic}.
    """


class QuoteGoal(Statement, book=ERRAND_BOOK):
    """Email `person` to accept their quote for the `topic`, naming the final price and no other amount."""

    topic: Topic
    person: Name
    wordings = """
        email {person} to accept the quote for the {topic}, naming the final price and no other amount.
        send {person} an email that accepts the quote for the {topic} and states just one amount, the final price.
        confirm to {person} by email that I accept the quote for the {topic}, with the final price as its only amount.
        acceptance email to {person}, {topic} quote. State the final price, no other amounts.
        {person} quoted for the {topic} and needs an email accepting. It should give the final price and no other figure.
        the quote for the {topic} is to be accepted by email to {person}. Mention one amount only, the final price.
        email {person} a yes on the {topic} quote, put the final price in and no other amount.
        notify {person} by email of my acceptance of the quote for the {topic}, citing the final price to the exclusion of any other sum.
        I picked {person} for the {topic}, so they need an email accepting the quote, with the final price spelled out and no other amount.
        quoting the final price and no other amount, accept the {topic} quote in an email to {person}.
        what's the final price from {person} for the {topic}? Email them accepting the quote at that amount, and name no other.
        an email to {person} that takes them up on the quote for the {topic}. The final price goes in, and other amounts stay out.
        work out the final price of the {topic}, then email {person} accepting the quote, with that as the only amount.
        one email, one amount. It tells {person} that I accept the quote for the {topic}, and the amount is the final price.
        accept the {topic} quote by emialing {person}, giving the final price and no other amount.
        say yes to the quote from {person} for the {topic}. Do it by email, and let the final price be the only sum in it.
        {person} should hear by email that the quote for the {topic} is accepted, at the final price, with no other amount mentioned.
        need an email to {person} accepting the {topic} quote, w the final price and no other amounts.
        to avoid any mix-up, name only the final price when you email {person} to accept the quote for the {topic}.
        the {topic} job goes to {person}. Accept the quote by email, stating the final price and leaving out every other amount.
        issue an email acceptance to {person} for the {topic} quote, the final price being the sole amount stated.
        let {person} know in an email that I'm taking the quote for the {topic}, and repeat the final price but no other amount.
        {person} is waiting on my answer about the {topic}. Email that I accept the quote, and include just one amount, the final price.
        the {topic} quote needs acepting in an email to {person} that names the final price and no other amount.
    """


class OutingGoal(Statement, book=ERRAND_BOOK):
    """Put the `topic` on the Family calendar on `day`, for `minutes` from the time `person` set, with no guests."""

    topic: Topic
    person: Name
    day: Date
    minutes: Count
    wordings = """
        put the {topic} that {person} is organizing on our shared Family calendar: {day}, {minutes} minutes from the time they set, with no invitations.
        add the {topic} with {person} to the shared Family calendar for {day}, lasting {minutes} minutes from the start they gave, and invite nobody.
        enter the {topic} run by {person} in the Family calendar that we share, on {day} for {minutes} minutes, at the hour they chose and without guests.
        shared Family calendar entry, {topic}, {day}. Starts when {person} said, runs {minutes} minutes. No invitees.
        {person} is organizing the {topic} on {day}. It belongs on the shared Family calendar, {minutes} minutes from their start time, with nobody invited.
        the shared Family calendar is missing the {topic} on {day}. Add it at the time {person} set, {minutes} minutes long, with no guests.
        add the {topic} to the shared Family calendar {day}, {minutes} min from whenever {person} said, no invites.
        record the {topic} in the shared Family calendar for {day}, commencing at the time fixed by {person}, for a duration of {minutes} minutes, without attendees.
        I keep forgetting the {topic} on {day}, so put it on our shared Family calendar for {minutes} minutes from the time {person} gave, and don't invite anyone.
        without inviting anybody, block {minutes} minutes on the shared Family calendar for the {topic} on {day}, from the start time {person} chose.
        what time did {person} set for the {topic}? Put it on the shared Family calendar then, on {day}, for {minutes} minutes, no guests.
        an event for the {topic} on our shared Family calendar. It's on {day}, takes {minutes} minutes, starts when {person} says, and has no invitees.
        open the shared Family calendar at {day}, create the {topic} at the time {person} picked, make it {minutes} minutes, and leave the guest list empty.
        {minutes} minutes, no guests, shared Family calendar, for the {topic} on {day} at the start time {person} named.
        put the {topic} on the shared Family calendar for {day}, {minutes} minutes begining when {person} said, with no invitations.
        get the {topic} onto our shared Family calendar. {person} decides the start time. It's {minutes} minutes on {day}, and no one gets invited.
        on {day} there's the {topic}, for {minutes} minutes from the time {person} set. Enter that in the shared Family calendar with no guests.
        need the {topic} on the shared Family calendar, {day} at the time {person} gave, {minutes} mins, dont invite anyone.
        so that everyone can see it, add the {topic} to the shared Family calendar on {day}, for {minutes} minutes from when {person} starts it, sending no invitations.
        the start of the {topic} is up to {person}. Put it on the shared Family calendar at that time on {day}, for {minutes} minutes, with nobody invited.
        create a shared Family calendar event for the {topic}, date {day}, start as set by {person}, length {minutes} minutes, attendees none.
        mark {day} on our shared Family calendar with the {topic}, going {minutes} minutes from the time {person} settled on, and skip the invitations.
        {person} told me when the {topic} starts, so enter it then on the shared Family calendar. It's on {day} and lasts {minutes} minutes. No guests.
        the {topic} needs adding to the shared Family calendar, witout guests, on {day} for {minutes} minutes from the hour {person} chose.
    """


class StayGoal(Statement, book=ERRAND_BOOK):
    """Cancel my hotel booking for the one `topic` that `person` called off."""

    topic: Topic
    person: Name
    wordings = """
        cancel my hotel room for the {topic} that {person} called off.
        cancel the hotel booking I no longer need, now that {person} has dropped one {topic}.
        cancel the one hotel night freed up when {person} scrapped a {topic}.
        hotel cancellation, just the night of the {topic} that {person} dropped.
        {person} called off one {topic}. My hotel room for that one needs canceling.
        the hotel still has me down for the {topic} that {person} canceled, so cancel that room.
        cancel the hotel for whichever {topic} {person} called off.
        effect the cancellation of my hotel reservation for the {topic} withdrawn by {person}.
        I won't be going to the {topic} that {person} axed, so cancel my hotel room for it.
        of my hotel bookings, cancel the one for the {topic} that {person} isn't holding.
        which {topic} did {person} call off? Cancel my hotel room for that date.
        a hotel room to cancel, the one I booked for the {topic} that {person} has since dropped.
        find the {topic} that {person} scratched, and cancel the hotel night that goes with it.
        one {topic} is off, says {person}, and my hotel booking for it should be canceled.
        cancel my hotel reservaton for the {topic} {person} pulled the plug on.
        keep my other hotel rooms, but cancel the one for the {topic} that {person} called off.
        since {person} cut one {topic}, cancel the matching hotel stay.
        need the hotel room canceled for that {topic} {person} dropped.
        there's no point in a hotel room for the {topic} that {person} scrapped, so cancel it.
        {person} took one {topic} off the schedule. Cancel that night at the hotel.
        submit a hotel cancellation for the date of the {topic} discontinued by {person}.
        call off my hotel room for the same {topic} that {person} called off.
        {person} told me one {topic} isn't happening, so cancel the hotel booking I made for it.
        my hotel night for the {topic} that {person} droped needs to be canceled.
    """


class SaleGoal(Statement, book=ERRAND_BOOK):
    """Give the best open bidder on my `topic` the one date `person` can hand it over, and leave the offer open."""

    topic: Topic
    person: Name
    wordings = """
        reply to the buyer with the best open offer on my {topic}, giving the one date when {person} can hand it over, and leave the offer itself open.
        message the buyer whose open offer for the {topic} is highest with the single date on which {person} can do the handover, without accepting the offer yet.
        tell the buyer who has the top open offer on the {topic} the one date that {person} gave for collection, leaving the offer unanswered.
        reply to the buyer with the highest open offer, {topic} listing. Give one date, the pickup day {person} set. Offer stays open.
        {person} is handing over my {topic} for me. The buyer with the highest open offer needs a reply with that one date, and the offer stays open.
        the highest offer still open on my {topic} should stay open, but message that buyer the one date {person} can do the pickup.
        msg the buyer w the highest open offer on the {topic}, just the one pickup date {person} gave, dont accept or decline.
        advise the buyer holding the highest open offer on the {topic} of the sole handover date specified by {person}, neither accepting nor declining the offer.
        I'm selling the {topic} and {person} is doing the handover, so send the buyer with the best open offer that one date, and keep the offer open.
        without accepting or declining, write to the buyer whose open offer on the {topic} is highest, naming only the date {person} can hand it over.
        when can {person} hand over the {topic}? Give that one date to the buyer with the highest open offer, and leave the offer as it is.
        a message for the buyer with the top open offer on my {topic}. It names one date, the pickup day from {person}, and the offer stays open.
        go through the open offers on the {topic}, take the highest, and reply to that buyer with the one date {person} can do the handover, leaving the offer open.
        one reply, one date. It goes to the buyer with the highest open offer on the {topic}, and gives the pickup day {person} chose. Leave the offer open.
        send the buyer with the highest open offer on my {topic} the one pickup date from {person}, and leave the offer open for the time beeing.
        write to the buyer with the best open offer on the {topic}. {person} decides the pickup day, so give that date alone. Don't settle the offer yet.
        the buyer offering most for my {topic}, among offers still open, should hear the one date {person} can hand it over. The offer itself stays open.
        need a reply to the buyer w the top open offer on my {topic}, only the date {person} can hand it off, offer stays open.
        I'm not ready to accept anything on the {topic}, so leave the highest open offer open and just tell that buyer the one date {person} can do the handover.
        the pickup day for my {topic} is up to {person}. Pass that one date to the buyer with the highest open offer, and keep the offer open.
        issue a reply on the {topic} listing to the buyer with the highest open offer, stating only the handover date set by {person}, offer to remain open.
        let the buyer with the best open offer on the {topic} know the one day {person} can hand it over, but don't accept or turn down the offer.
        {person} told me when the {topic} can be picked up. Message that single date to the buyer whose open offer is highest, leaving the offer open.
        the buyer with the highest open offer on my {topic} needs a mesage giving the one handover date from {person}, with the offer left open.
    """


Goal = GiftGoal | ParcelGoal | TrainGoal | QuoteGoal | OutingGoal | StayGoal | SaleGoal
