"""Word lists for people and what they keep."""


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
