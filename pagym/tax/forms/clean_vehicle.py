"""Form 8936: the credit for one new or used clean vehicle in personal use."""

from .. import rates
from ..facts import CleanVehicle
from ..figures import divide
from ..lines import carried, computed, entered, excess, least, part, repeated
from ..sheet import Form, Page


def _vehicle_credit(vehicle: CleanVehicle) -> int:
    if vehicle.acquired >= rates.VEHICLE_ACQUIRED_BEFORE or vehicle.placed_in_service.year != rates.YEAR:
        return 0
    if not vehicle.new:
        credit = min(rates.USED_VEHICLE_CAP, divide(vehicle.price * rates.USED_VEHICLE_RATE, 100 * 10_000))
        return credit if vehicle.price <= 100 * rates.USED_VEHICLE_PRICE else 0
    if vehicle.price > 100 * (rates.NEW_TRUCK_PRICE if vehicle.van_suv_or_pickup else rates.NEW_CAR_PRICE):
        return 0
    return rates.NEW_VEHICLE_HALF_CREDIT * (vehicle.meets_minerals_test + vehicle.meets_battery_test)


def _credit(p: Page, *, new: bool) -> int:
    vehicle = p.facts.clean_vehicle
    if vehicle is None or vehicle.new != new:
        return 0
    limit = rates.NEW_VEHICLE_MAGI if new else rates.USED_VEHICLE_MAGI
    return _vehicle_credit(vehicle) if min(p["2"], p["4"]) <= limit[p.status] else 0


FORM_8936 = Form(
    "8936",
    "Clean vehicle credits",
    "its line 13 or 18 is above zero",
    lambda p: p["13"] + p["18"] > 0,
    (
        repeated("1a", "AGI", "1040.11a"),
        carried("2", f"Modified AGI for {rates.YEAR}", "1a"),
        entered(
            "3a",
            f"AGI on the {rates.YEAR - 1} return (its line 11).",
            lambda f: f.clean_vehicle.prior_year_magi if f.clean_vehicle else 0,
        ),
        repeated("4", f"Modified AGI for {rates.YEAR - 1}", "3a"),
        computed("9", "Credit for a new vehicle, by the clean vehicle rules.", lambda p: _credit(p, new=True)),
        *part(
            "line 9 is above zero",
            lambda p: p["9"] > 0,
            repeated("10", "Tax", "1040.18"),
            carried("11", "Credits taken first", "schedule_3.2"),
            excess("12", "Tax left", "10", "11"),
            least("13", "New clean vehicle credit", "9", "12"),
        ),
        computed("14", "Credit for a used vehicle, by the clean vehicle rules.", lambda p: _credit(p, new=False)),
        *part(
            "line 14 is above zero",
            lambda p: p["14"] > 0,
            repeated("15", "Tax", "1040.18"),
            carried("16", "Credits taken first", "schedule_3.2"),
            excess("17", "Tax left", "15", "16"),
            least("18", "Used clean vehicle credit", "14", "17"),
        ),
    ),
)
