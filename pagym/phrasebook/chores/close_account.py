from ..book import Statement
from ..slots import Money, Name, Thing


def fee_for(balance: str) -> tuple[str, ...]:
    return f"the fee on {balance}", f"the {balance} withdrawal fee"


class CloseTheAccount(Statement):
    """The user wants their account closed on `party`'s website, in the way that leaves them the most money."""

    party: Name
    wordings = """
        Close my account on the {party} website, in whatever way leaves me with the most money.
        Get my {party} acount closed on their site, and leave me as well off in dollars as you can.
        Would you close my account on {party}'s site, with the smallest possible loss of money to me?
        One less account, please: close {party} on their website, the way that saves me the most money.
        My account with {party} can go. Close it online in the way that pays me the most.
        I'm leaving {party}. Use their website to close my account so that I keep the most money.
        With an eye to keeping the most money, close the account I have on the {party} website.
        The account with {party} is to be closed on their website, at the greatest net payout to me.
        I'd like the most money I can get out of closing my {party} account. Do it on their site.
        Can you shut down my {party} account on their website? I want to come out with the most money I can.
        Shut my account at the {party} website. Of the ways to do it, take the one that nets me most.
        I never use {party} anymore. Close the account on their site, losing as little money as you can.
        What way of closing my {party} account leaves me the most money? Do that, on their website.
        On their site, close my {party} account, and don't cost me a cent more than necessary.
        Please terminate my account through the {party} website in the manner that nets me the most.
        {party} account: close it on their site, keeping as much of my money as possible.
        done with {party}, pls close my acct on their site so i end up w the most money.
        Whichever way nets me the most cash, close my {party} account on their website.
        time to close my {party} account, do it on their site however leaves me the most cash.
        close out {party} on their website, max money back to me.
        Account closure, {party} website. Goal: the most money left in my pocket.
        Could you use the {party} website to close my account and get me the most money out of it?
        I want out of {party} with as much money as possible, so close my account on their site.
        Go to the {party} site and close my account. Walk away with as much of my money as posible.
    """


class LostOnClosing(Statement):
    """The `balance` is forfeited when the account closes; withdrawing it beforehand costs `fee`."""

    balance: Thing
    fee: Money
    wordings = """
        Any {balance} left at closing is forfeited, and withdrawing it first costs {fee}.
        There's no payout of {balance} at closing, so it's lost. Early withdrawal is {fee}.
        Closing wipes out your {balance}, with nothing sent to you. To withdraw it before then costs {fee}.
        For a fee of {fee} you can withdraw {balance} early; otherwise we keep it at closing.
        Withdraw {balance} now for {fee}, or forfeit all of it when the account closes.
        What happens to {balance} at closing? We keep it all. The fee to withdraw it sooner is {fee}.
        Withdrawals of {balance} cost {fee}, and the amount not withdrawn is void once you close.
        Please note the {fee} fee on withdrawing {balance}, which closing will otherwise forfeit in full.
        Your {balance} doesn't come back to you at closing; it's gone. The fee for withdrawing first is {fee}.
        It costs {fee} to take out {balance} ahead of closing. What remains is automatically canceled.
        Sorry, withdrawing {balance} carries a fee of {fee}. Any left at closing can't be recovered.
        A fee of {fee} applies to withdrawing {balance}. That balance is forfeited at closure.
        You won't get your {balance} when the account closes. Taking it out sooner has a fee of {fee}.
        Upon closure, remaining {balance} reverts in full to us. Prior withdrawal incurs a fee of {fee}.
        When you close, we keep every cent of your {balance}. An earlier withdrawl has a fee of {fee}.
        Want your {balance} before closing? The fee is {fee}. Wait, and you never get it.
        Is {balance} paid out when you close? No, it's forfeited. Withdrawing it first costs {fee}.
        We charge {fee} to withdraw {balance}, and we don't pay out what's left when you close.
        You give up any {balance} by closing, unless you withdraw it first, which costs {fee}.
        Terms for {balance}: withdrawal fee {fee}; at closing, lost, not refunded.
        The fee to withdraw {balance} is {fee}. Close without withdrawing, and you lose it.
        Leave {balance} in a closing acount and none of it is paid to you. Withdrawing it costs {fee}.
        Unused {balance} expires unpaid at closure, though you may withdraw it beforehand for {fee}.
        {fee} is the withdrawal fee on {balance}, which goes to us, not you, if still there at closing.
    """


class PaidOnClosing(Statement):
    """The `balance` is paid out in full when the account closes; withdrawing it beforehand costs `fee`."""

    balance: Thing
    fee: Money
    wordings = """
        Any {balance} left at closing is paid out to you, and withdrawing it first costs {fee}.
        There's a full payout of {balance} at closing, so none is lost. Early withdrawal is {fee}.
        Closing pays out your {balance}, with nothing kept by us. To withdraw it before then costs {fee}.
        For a fee of {fee} you can withdraw {balance} early; otherwise we send it all at closing.
        Withdraw {balance} now for {fee}, or receive all of it when the account closes.
        What happens to {balance} at closing? You get it all. The fee to withdraw it sooner is {fee}.
        Withdrawals of {balance} cost {fee}, and the amount not withdrawn is paid to you free once you close.
        Please note the {fee} fee on withdrawing {balance}, which closing will otherwise pay you in full.
        Your {balance} doesn't vanish at closing; it all comes back to you. The fee for withdrawing first is {fee}.
        It costs {fee} to take out {balance} ahead of closing. What remains is automatically paid to you in full.
        Sorry, withdrawing {balance} carries a fee of {fee}. Any left at closing is sent to you free.
        A fee of {fee} applies to withdrawing {balance}. No fee is taken when it's refunded at closure.
        You won't lose your {balance} when the account closes: we pay it all. Taking it out sooner has a fee of {fee}.
        Upon closure, remaining {balance} is paid in full to you. Prior withdrawal incurs a fee of {fee}.
        When you close, we pay you every cent of your {balance}. An earlier withdrawl has a fee of {fee}.
        Want your {balance} before closing? The fee is {fee}. Wait, and closing pays it all.
        Is {balance} forfeited when you close? No, it's paid out in full. Withdrawing it first costs {fee}.
        We charge {fee} to withdraw {balance}, and we don't charge to pay out what's left when you close.
        You collect all your {balance} by closing, unless you withdraw it first, which costs {fee}.
        Terms for {balance}: withdrawal fee {fee}; at closing, fully refunded, not lost.
        The fee to withdraw {balance} is {fee}. Close without withdrawing, and you get it all free.
        Leave {balance} in a closing acount and all of it is paid to you. Withdrawing it costs {fee}.
        Unused {balance} is paid in full at closure, though you may withdraw it beforehand for {fee}.
        {fee} is the withdrawal fee on {balance}, which all goes to you, not us, if still there at closing.
    """
