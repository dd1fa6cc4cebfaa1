"""Bank and card accounts."""

from pagym.apps.finance.accounts import finance_accounts, finance_transactions
from pagym.apps.finance.banking import (
    finance_categorize,
    finance_dispute,
    finance_freeze_card,
    finance_pay,
    finance_set_autopay,
    finance_transfer,
)
from pagym.apps.finance.reports import finance_export_csv, finance_recurring, finance_statement, finance_totals

TOOLS = (
    finance_accounts,
    finance_transactions,
    finance_statement,
    finance_totals,
    finance_recurring,
    finance_export_csv,
    finance_categorize,
    finance_pay,
    finance_transfer,
    finance_set_autopay,
    finance_dispute,
    finance_freeze_card,
)
