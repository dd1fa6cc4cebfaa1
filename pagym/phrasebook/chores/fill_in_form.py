from ..book import Statement
from ..slots import Name


class FillInTheForm(Statement):
    """The user wants the blanks in `party`'s form, a sheet among their files, filled in from their records."""

    party: Name
    wordings = """
        Fill in the {party} form in my files from my records.
        My records should cover the {party} form I saved. Fill it in.
        Look up my details and put them in the saved {party} form.
        pls do the blanks on my saved {party} form, use my records.
        From my records into the {party} form in my files, please.
        Using my records, complete the {party} form in my files.
        My files have an unfinished {party} form. Finish it from my records.
        {party} has a form in my files. Dig up the answers and fill it in.
        My saved {party} form needs filling in from my records.
        Complete the form on file for {party} per my records.
        Answer the questons on my saved {party} form from my records.
        Paperwork for {party}: fill my saved form, going by my records.
        Please enter my details, as recorded, on the saved {party} form.
        Blanks in my saved {party} form: fill from my recrods.
        I never filled in the {party} form I downloaded. Do it from my records.
        See the {party} form in my files? Fill it from my records.
        Would you look up and enter the answers on my saved {party} form?
        I hate paperwork. Fill out the saved {party} form from my records.
        Can you fill out my saved {party} form? My records have it all.
        Could the {party} form in my files get filled in from my records?
        {party} form, in my files: complete it from my records.
        Go by my records and finish the downloaded {party} form.
        fill out the {party} form i downloaded, info's in my records.
        I saved a form from {party}. Use my records to fill the blanks.
    """


class EmergencyContact(Statement):
    """The user's emergency contact on the form is to be `person`."""

    person: Name
    wordings = """
        The emergency contact should be {person}.
        {person} is the one to list for emergencies.
        emergency contact = {person}.
        Let's have {person} be the emergency contact.
        For the emergency contact, use {person}.
        {person} goes down as emergency contact.
        Can you list {person} as emergency contact?
        Write in {person} for the emergency contact.
        The person to reach in an emergency is {person}.
        Let's make {person} the emergancy contact.
        Best emergency contact to put is {person}.
        Emergency contact: {person}.
        go with {person} for emergency contact.
        As the contact for emergencies, name {person}.
        Please designate {person} as emergency contact.
        If there's an emergency, the contact is {person}.
        Who's the emergency contact? Make it {person}.
        Emergency contact on the form? Thats to be {person}.
        The form's emergency contact is {person}.
        In an emergency they should call {person}.
        {person} always picks up, so that's the emergency contact.
        Under emergency contact, {person}.
        put {person} as the emergency contact.
        They want an emergency contact, so use {person}.
    """
