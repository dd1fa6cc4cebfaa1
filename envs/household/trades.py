"""Word lists for firms. A name is a coined word, a head joined to an ending, and then the words of a trade."""

from .names import phrases, words

HEADS = words("""
    Alder Amber Arden Ash Aster Bram Bell Birch Blythe Bracken Briar Calder Cedar Cinder Clar Cobb Copper Corm Crane
    Dapple Dor Dun Elder Elm Ember Fal Fenn Fern Finch Flint Gale Garn Glim Gran Hal Harrow Hazel Heron Holl Iron Ivy
    Jasper Juni Kel Kestrel Lark Laurel Lin Lorn Maple Marl Merri Moss Nettle Nor Oaken Orr Otter Pell Pem Quill Raven
    Rowan Rush Sable Sorrel Stan Tal Tarn Thistle Thorn Umber Vane Vesper Wex Whit Willow Wren Yarrow Zell
""")

# Three sets with nothing in common, so that a firm drawn for a story is never the household's own or a bystander.
ENDINGS = words("""
    brook bury by cliff combe court crest dale field ford gate haven holt hurst land leigh mere mont more point port
    ridge shaw side stead stone ton vale view ward water well wick wood worth
""")
HOUSEHOLD_ENDINGS = words("bridge burn line mark peak spring")
BYSTANDER_ENDINGS = words("acre bend croft dell glen grove hill knoll lea loft mill nook pond row run yard")

_TRADES = {
    "accountant": "CPA Group; Tax & Accounting; Accountants; Tax Advisors; & Associates CPAs",
    "airline": "Air; Airways; Airlines",
    "bakery": "Bakery; Bread Co.; Bakehouse",
    "bank": "Bank; National Bank; Savings Bank; Bank & Trust",
    "bookshop": "Books; Booksellers; Book Exchange",
    "broker": "Securities; Investments; Brokerage; Capital Markets",
    "cafe": "Coffee; Cafe; Roasters; Espresso Bar; Tea House",
    "car_rental": "Car Rental; Rent-a-Car; Auto Hire",
    "charity": "Food Bank; Animal Rescue; Literacy Fund; Land Trust; Relief Fund; Youth Foundation; Family Shelter",
    "cinema": "Cinema; Picture House; Theatre",
    "cleaner": "Cleaners; Dry Cleaning; Tailoring",
    "client": "Studio; Partners; Media; Ventures; Publishing; Consulting; Design Co.; Brands",
    "clinic": "Family Medicine; Medical Group; Health Clinic; Primary Care",
    "contractor": "Plumbing; Home Repair; Builders; Heating & Air; Handyman Services",
    "courier": "Courier; Express; Parcel; Delivery",
    "credit_union": "Credit Union; Federal Credit Union; Community Credit Union",
    "daycare": "Early Learning; Child Care Center; Preschool; Day School; Children's Center",
    "dealer": "Motors; Auto Group; Automotive; Auto Sales",
    "dentist": "Dental; Family Dentistry; Dental Care",
    "employer": "Systems; Labs; Analytics; Logistics; Robotics; Software; Instruments; Technologies; Materials",
    "florist": "Flowers; Florist; Blooms",
    "fuel": "Fuel; Gas & Go; Service Station",
    "garage": "Auto Care; Garage; Tire & Brake",
    "garden": "Nursery; Garden Center; Greenhouse",
    "grocer": "Market; Grocery; Foods; Fresh Market; Food Co-op",
    "gym": "Fitness; Athletic Club; Climbing; Yoga",
    "hardware": "Hardware; Lumber & Supply; Tool & Paint",
    "hotel": "Hotel; Inn; Suites; Lodge; Grand Hotel; Plaza Hotel",
    "hsa_custodian": "Health Savings; HSA Trust; Benefits Bank",
    "insurer": "Mutual; Insurance; Casualty; Assurance",
    "lender": "Mortgage; Home Loans; Home Lending; Funding",
    "library": "Public Library; Branch Library",
    "loan_servicer": "Loan Servicing; Student Lending; Education Finance",
    "marketplace": "Marketplace; Swap; Classifieds",
    "museum": "Museum; Science Center; Gallery",
    "parking": "Parking; Park & Fly; Parking Garage; Valet",
    "pharmacy": "Pharmacy; Drug; Apothecary",
    "property_manager": "Property Management; Realty; Rentals; Residential",
    "publisher": "Journal; Gazette; Review; Digest; Post",
    "restaurant": "Kitchen; Grill; Bistro; Trattoria; Noodle House; Tavern; Cantina; Diner; Oyster Bar; Curry House",
    "rideshare": "Rides; Cab; Car Service; Taxi",
    "salon": "Salon; Hair Studio; Barbers",
    "school": "Elementary; Academy; Community School",
    "shop": "Outfitters; Supply; Goods; Mercantile; Trading Co.; General Store",
    "software": "Cloud; Apps; Digital; Works",
    "telecom": "Wireless; Fiber; Broadband; Mobile",
    "utility": "Power & Light; Energy; Water District; Gas & Electric",
    "venue": "Conference Center; Event Hall; Pavilion; Meeting Rooms; Convention Hall",
    "vet": "Animal Hospital; Veterinary Clinic; Pet Care",
}
TRADES = {trade: phrases(names) for trade, names in _TRADES.items()}
