"""Every form that can be prepared, in the order in which a return is assembled."""

from collections.abc import Mapping

from ..sheet import Form
from .additional_deductions import SCHEDULE_1A
from .business import FORM_8995, SCHEDULE_C, SCHEDULE_E, SCHEDULE_SE
from .child_care import FORM_2441
from .child_credit import SCHEDULE_8812
from .clean_vehicle import FORM_8936
from .form_1040 import FORM_1040
from .hsa import FORM_8889
from .investments import FORM_8949, SCHEDULE_B, SCHEDULE_D
from .itemized import SCHEDULE_A
from .numbered_schedules import SCHEDULE_1, SCHEDULE_2, SCHEDULE_3
from .surtaxes import FORM_8959, FORM_8960

CATALOG: Mapping[str, Form] = {
    form.id: form
    for form in (
        FORM_1040,
        SCHEDULE_1,
        SCHEDULE_1A,
        SCHEDULE_2,
        SCHEDULE_3,
        SCHEDULE_A,
        SCHEDULE_B,
        SCHEDULE_C,
        SCHEDULE_D,
        FORM_8949,
        SCHEDULE_E,
        SCHEDULE_SE,
        FORM_2441,
        SCHEDULE_8812,
        FORM_8889,
        FORM_8995,
        FORM_8936,
        FORM_8959,
        FORM_8960,
    )
}
