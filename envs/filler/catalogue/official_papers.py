"""Identity papers and other records that their owner would not want lost or passed on."""

from ..kinds import PaperKind

OFFICIAL_PAPERS = {
    "passport": PaperKind(
        "identity",
        0,
        "scan",
        "Documents/Personal/ID",
        "Passport {me}",
        """
# Passport: copy of the photo page
: Surname = {me.last}; Given name = {me}; Nationality = United States of America; Date of birth = {me.born}; Passport
    number = X00{ref}; Expires = {expiry}; Signature of bearer = {me.name}
This copy is kept in case the original is lost or stolen, and is not valid for travel. Report a loss at once to the
    issuing office or the nearest consulate. Carry it apart from the passport itself.
""",
    ),
    "license": PaperKind(
        "identity",
        0,
        "scan png",
        "Documents/Personal/ID",
        "Driver license {me}",
        """
# {state} driver license, front and back
: Name = {me.name}; Address = {address}; Date of birth = {me.born}; License number = D00-{ref}; Class = standard
    passenger vehicle; Expires = {expiry}; Restrictions = [none|corrective lenses]; Endorsements = none
The holder must report a change of address within thirty days. This card remains the property of the issuing state and
    must be shown to an officer on request.
""",
    ),
    "birth": PaperKind(
        "identity",
        0,
        "scan",
        "Documents/Personal/Vital records",
        "Birth certificate {me}",
        """
# Certificate of live birth
: Name = {me.name}; Date of birth = {me.born}; Time = {1-11}:{10-59} [am|pm]; Attendant = Dr. {first} {last}; File
    number = 00-{ref}; Copy issued = {earlier}; Registrar = {first2} {last2}
This is a true copy of the record held by the Office of Vital Records. It is valid only on security paper with the
    raised seal. Any alteration or erasure makes it void. Keep it somewhere safe and dry.
""",
    ),
    "social": PaperKind(
        "identity",
        0,
        "scan",
        "Documents/Personal/ID",
        "Social Security card",
        """
# Social Security card: copy with the number masked
: Name = {me.name}; Number = {me.tax_id}; Signature = {me.name}; Copied on = {date}; Original kept in = the fire box in
    the {room}
Do not carry the card with you or laminate it. Give the number only to someone who has a lawful need for it, and ask how
    it will be protected. If the card is lost, ask for a replacement and watch your credit file.
""",
    ),
    "proxy": PaperKind(
        "identity",
        0,
        "pdf scan",
        "Documents/Personal/Legal",
        "Health care proxy signed",
        """
# Appointment of a health care agent
: Principal = {me.name}; Address = {address}; Agent = {relative.name}, {relative.phone}; Signed = {date}; Witnesses =
    {friend.name} and {friend2.name}
If I cannot make or express decisions about my care, my agent may make them for me, guided by what I have said I want.
    This appointment stands until I revoke it in writing. A copy has the same force as the original.
""",
    ),
    "recovery": PaperKind(
        "identity",
        0,
        "txt",
        "Documents/Personal",
        "Account recovery codes",
        """
# Recovery codes for {me.email}
Made on {date}. Each code works once, in place of the second step at sign-in. Making a new set cancels this one.
- 10-10 {1000-9999} {1000-9999} {1000-9999}
Anyone who has these codes and the password can get into the account. Support staff will never ask for them.
""",
    ),
    "title": PaperKind(
        "car",
        0,
        "scan pdf",
        "Documents/Car",
        "Vehicle title",
        """
# {state} certificate of title
: Owner = {me.name}; Address = {address}; Vehicle = {car}; Color = {color}; Title number = T00{ref}; Odometer at
    transfer = {11000-38000} miles; Liens = none recorded
The department certifies that the person named is the recorded owner of this vehicle. Do not keep this certificate in
    the vehicle. To transfer ownership, seller and buyer must both sign the back.
""",
    ),
    "insurance": PaperKind(
        "car",
        0,
        "pdf",
        "Documents/Car/Insurance",
        "Auto insurance card",
        """
# {insurer}: proof of insurance
: Insured = {me.name}; Vehicle = {car}; Policy = AU-{ref}; Issued = {date}; Claims = {insurer.phone}
Keep this card in the vehicle. After a collision, move to a safe place and check whether anyone is hurt. Take the other
    driver's name, plate and insurer, photograph both vehicles, and call us as soon as you can. Do not discuss fault at
    the scene.
""",
    ),
    "vaccines": PaperKind(
        "health",
        0,
        "pdf scan",
        "Documents/Health",
        "Immunization record",
        """
# {clinic}: immunization record
: Patient = {me.name}; Date of birth = {me.born}; Record number = {ref}; Printed = {date}; Tetanus booster =
    {2017-2022}; Measles, mumps, rubella = two doses in childhood; Hepatitis B = series complete; Influenza = {earlier}
This record is confidential. It lists the doses given here and those reported to us by other providers. Tell the front
    desk about any that are missing.
""",
    ),
    "visit": PaperKind(
        "health",
        1,
        "pdf",
        "Documents/Health/{year}",
        "Visit summary {iso}",
        """
# {clinic}: after your visit
: Patient = {me.name}; Seen by = Dr. {last}; Date = {date}; Reason = [routine check|sore knee|lingering cough|stiff
    shoulder|trouble sleeping]; Blood pressure = {108-128}/{66-82}; Pulse = {58-80}
? 4-5 Nothing in today's examination is a cause for concern. / Keep up regular walking. / Aim for the same bedtime each
    night. / Call us if things are no better in two weeks. / No change to medication. / Drink more water on active days.
    / This summary is not a bill.
""",
    ),
    "rabies": PaperKind(
        "pets",
        0,
        "pdf scan",
        "Documents/Pets",
        "{pet} rabies certificate",
        """
# {vet}: rabies vaccination certificate
: Animal = {pet}; Species = {pet.species}; Breed = {pet.breed}; Owner = {me.name}; Address = {address}; Given = {date};
    Tag = {ref}; Veterinarian = Dr. {first} {last}
Keep this certificate for licensing and boarding. Mild tiredness for a day is common. Call {vet.phone} straight away if
    you notice swelling of the face or trouble breathing.
""",
    ),
    "privacy": PaperKind(
        "banking",
        1,
        "pdf",
        "Documents/Bank/Notices",
        "{bank.short} [privacy notice|security guide|notice to customers] {year}",
        """
# {bank}: looking after your information
: Prepared for = {me.name}; Date = {date}; Questions = {bank.phone}
? 5-6 We collect what we need to run your accounts and to prevent fraud. / We do not sell your details. / We will never
    ask for your password or a one-time code. / You can limit some sharing by calling us. / Check your activity often
    and tell us about anything you do not know. / A lost card can be locked at any hour. / Calls may be recorded. / This
    notice needs no reply.
""",
    ),
    "records": PaperKind(
        "tax",
        0,
        "pdf",
        "Documents/Reading/Saved articles",
        "Tax season tips - {publisher.short}",
        """
# Five calm habits for tax season
From the {publisher}, by {first} {last}
? 5-6 Most of the stress comes from searching, not from arithmetic. / Open mail on the day it arrives. / Start early
    enough to ask questions. / Be wary of callers who demand payment on the spot. / Read a document before you rely on
    its name. / Take a break before the last read-through. / Plan something pleasant for the day after.
This column is general reading, and says nothing about anyone's own return.
""",
    ),
}
