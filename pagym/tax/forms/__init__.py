"""Every form that can be prepared, in the order in which a return is assembled."""

from collections.abc import Mapping

from pagym.tax.forms.business import FORM_8995, SCHEDULE_C, SCHEDULE_E, SCHEDULE_SE
from pagym.tax.forms.credits import FORM_2441, FORM_8936, SCHEDULE_8812
from pagym.tax.forms.deductions import FORM_8889, SCHEDULE_1A, SCHEDULE_A
from pagym.tax.forms.form_1040 import FORM_1040, SCHEDULE_1, SCHEDULE_2, SCHEDULE_3
from pagym.tax.forms.investments import FORM_8949, FORM_8959, FORM_8960, SCHEDULE_B, SCHEDULE_D
from pagym.tax.sheet import Form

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
