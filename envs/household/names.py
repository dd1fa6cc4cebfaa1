"""Word lists for people and firms. A firm's name is a coined word, a head joined to an ending, and then its trade."""


def words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


def phrases(text: str) -> tuple[str, ...]:
    """Split at semicolons."""
    return tuple(" ".join(phrase.split()) for phrase in text.split(";"))


FIRST_NAMES = words("""
    Aaron Abigail Adele Adrian Aisha Alejandro Alicia Amara Amir Andre Anika Anton Arjun Astrid Beatriz Benjamin Bianca
    Brandon Bridget Caleb Camila Carmen Cedric Celeste Chloe Claire Colin Connor Dalia Damon Daniela Darius Deepa Denise
    Derek Diego Dmitri Dorothy Edgar Elena Elias Elise Emeka Emily Esther Ethan Farah Felix Fiona Gabriel Gavin Gemma
    Gloria Graham Greta Hannah Hassan Hector Helen Hiro Hugo Ibrahim Imani Ingrid Irene Isaac Ivan Jamal Janet Jasmine
    Javier Joanna Jonah Jorge Julian Kamala Karim Katya Keiko Kenji Kevin Kofi Laila Lauren Leon Lidia Linh Lorenzo
    Lucia Malik Marcus Marisol Martin Maya Meera Micah Miguel Miriam Monica Nadia Naomi Nathan Neil Nikhil Noelle Nora
    Olga Oliver Omar Oscar Owen Paloma Patrick Paula Pedro Petra Priya Quentin Rachel Rafael Ravi Rebecca Renata Rohan
    Rosa Ruben Ruth Samir Sandra Sasha Selena Simon Sofia Stefan Sunita Talia Tamara Tariq Tessa Theo Tobias Uma Valerie
    Vera Victor Vivian Walter Wendy Wesley Xavier Ximena Yara Yusuf Yvonne Zachary Zainab Zoe
""")

LAST_NAMES = words("""
    Abbott Acosta Adeyemi Aguilar Akhtar Alvarado Andersen Archer Baptiste Barros Becker Bellamy Benitez Bergstrom
    Bhatt Bianchi Boateng Bouchard Brennan Calloway Cardenas Carvalho Castellano Chaudhry Cheng Choi Conway Cordova
    Dabrowski Dalton Delgado Desai Diallo Donnelly Dubois Duarte Eastman Eriksen Escobar Esposito Farouk Ferraro
    Fitzgerald Fontaine Fujimoto Gallagher Garrido Ghosh Goldberg Greenberg Guerrero Haddad Halvorsen Hartmann Hayashi
    Hendricks Herrera Holloway Horvath Huang Ibarra Iverson Iyer Jablonski Jansen Jimenez Joshi Kaminski Kapoor Kearney
    Keller Khalil Kimura Kovacs Kowalski Lachance Larsen Leblanc Lindqvist Lombardi Lozano Macdonald Maldonado Malhotra
    Marchetti Mbeki Medina Mehta Mendoza Mensah Molina Moreau Mwangi Nakamura Navarro Nguyen Nielsen Novak Nwosu Okafor
    Oliveira Olsen Orozco Osei Pacheco Papadakis Pereira Petrov Pham Prescott Quinlan Quintero Rahman Ramirez Reddy
    Reilly Romano Rosales Rosenthal Saleh Salazar Sandoval Santoro Schaefer Serrano Shapiro Silva Sokolov Sorensen
    Sullivan Suzuki Takahashi Tanaka Thibodeau Torres Trujillo Underhill Valdez Vargas Varma Vasquez Villanueva Vogel
    Wagner Walsh Watanabe Weber Whitaker Wojcik Yamamoto Yilmaz Yoon Zamora Zhang Zielinski Zimmerman
""")

MAIL_DOMAINS = tuple(
    f"{name}.example" for name in words("postbox mailhaven letterly inkwell quickpost homemail pigeon airmail")
)

JOB_TITLES = phrases("""
    Product Manager; Data Analyst; Account Executive; Software Engineer; Operations Lead; Marketing Manager;
    Solutions Consultant; UX Researcher; Project Coordinator; Field Engineer; Technical Writer; Supply Planner;
    Quality Engineer; Training Specialist; Program Manager; Customer Success Manager; Research Associate; Designer
""")

PET_NAMES = words("Biscuit Mochi Juniper Waffles Pepper Ziggy Clementine Moose Pickle Noodle Banjo Tater Fig Gus Miso")
PET_BREEDS = (
    *(("dog", breed) for breed in phrases("beagle mix; Labrador; border collie; greyhound; terrier mix; corgi")),
    *(("cat", breed) for breed in phrases("tabby; Maine Coon mix; Siamese mix; tortoiseshell")),
)
CARS = phrases("""
    Norvik Trail; Norvik Fjord; Halden Sprite; Halden Tourer; Kestrava Vista; Kestrava Ridge; Oranta Civo; Oranta Lume;
    Tavoro Wayfarer; Tavoro Metro; Brisca Estate; Brisca Scout
""")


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
