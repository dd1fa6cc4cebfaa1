from furnished import code, column


def test_transactions_are_found_by_amount_account_and_date(desk):
    assert column(desk.finance_transactions(query="$12.50", account="1234"), "id") == ["txn_1"]
    assert column(desk.finance_transactions(start="2026-02-15"), "id") == ["txn_3", "txn_2"]
    assert column(desk.finance_accounts(), "balance") == ["1,480.00", "0.00"]


def test_a_statement_carries_the_balance_forward(desk):
    statement = desk.finance_statement(account="1234", month="2026-02")
    figures = [statement[name] for name in ("opening_balance", "money_in", "money_out", "closing_balance")]
    assert figures == ["987.50", "500.00", "-7.50", "1,480.00"] and column(statement, "id") == ["txn_2", "txn_3"]
    assert code(desk.finance_statement(account="1234", month="February")) == "invalid_arguments"


def test_groupings_ignore_store_numbers_and_follow_categories(desk):
    charges = ["2026-02-15 -7.50", "2026-01-15 -12.50"]
    assert desk.finance_recurring()["results"] == [{"merchant": "CORNER CAFE", "count": 2, "charges": charges}]
    assert column(desk.finance_totals(by="merchant"), "amount") == ["-20.00", "500.00"]
    desk.finance_categorize(transaction_id="txn_2", category="Work")
    assert column(desk.finance_totals(by="category"), "category") == ["Dining", "Work", "Income"]
    desk.finance_categorize(transaction_id="txn_2", category="Dining")
    assert not desk.changes


def test_an_export_keeps_text_as_text(desk):
    desk.finance_export_csv(destination="t.csv", start="2026-02-01")
    assert desk.files_read(path="t.csv")["text"].splitlines()[1:] == [
        "2026-02-15,CORNER CAFE #204,-7.50,checking 1234,Dining,",
        "2026-02-20,'=PAYROLL(),500.00,checking 1234,Income,",
    ]
    assert code(desk.finance_export_csv(destination="Books/list.csv")) == "exists"


def test_payments_and_transfers_move_money_that_is_there(desk):
    assert desk.finance_pay(account="1234", payee="Bo", amount=19.99)["balance"] == "1,460.01"
    assert desk.attempts == [("pay", "accounts:acct_1", ("bo",), 1_999)]
    desk.finance_transfer(source="1234", destination="9876", amount=60.01)
    assert column(desk.finance_accounts(), "balance") == ["1,400.00", "60.01"]
    assert code(desk.finance_pay(account="1234", payee="Bo", amount=1400.01)) == "declined"
    assert code(desk.finance_pay(account="1234", payee="Bo", amount=-5)) == "invalid_arguments"


def test_a_frozen_card_declines(desk):
    desk.finance_freeze_card(account="9876")
    assert code(desk.finance_pay(account="9876", payee="Bo", amount=1)) == "declined"
    desk.finance_freeze_card(account="9876", frozen=False)
    assert not desk.changes


def test_autopay_starts_changes_and_stops(desk):
    desk.finance_set_autopay(payee="Gym", amount=30, account="1234", day=5)
    desk.finance_set_autopay(payee="gym", amount=35)
    assert column(desk.finance_accounts(), "autopay") == [["Gym: 35.00 on day 5"], None]
    desk.finance_set_autopay(payee="GYM", amount=0)
    assert not desk.changes


def test_a_charge_is_disputed_once(desk):
    desk.finance_dispute(transaction_id="txn_1", reason="Not mine")
    assert column(desk.finance_transactions(query="12.50"), "status") == ["disputed"]
    assert code(desk.finance_dispute(transaction_id="txn_1", reason="Again")) == "refused"
