"""Who else can see a file or a calendar."""

from collections.abc import Iterable

from pagym.apps.toolkit.recipients import required_addresses
from pagym.errors import ToolError
from pagym.tools.laptop import Laptop
from pagym.world.arrangements import Share


def shares_of(laptop: Laptop, item: str) -> list[Share]:
    return sorted(share for share in laptop.table(Share).values() if share.item == item)


def shared_with(laptop: Laptop, item: str) -> list[str]:
    return [f"{share.address} ({share.access})" for share in shares_of(laptop, item)]


def grant(laptop: Laptop, item: str, addresses: Iterable[str], access: str) -> None:
    for address in addresses:
        laptop.put(Share(f"{item} {address}", item, address, access))


def revoke(laptop: Laptop, item: str, people: list[str]) -> None:
    shares = {share.address: share for share in shares_of(laptop, item)}
    for address in required_addresses("people", people):
        if address not in shares:
            raise ToolError("not_found", f"{address} has no access. It is shared with {', '.join(shares) or 'nobody'}.")
        laptop.remove(shares[address])


def move_shares(laptop: Laptop, item: str, moved: str) -> None:
    for share in shares_of(laptop, item):
        laptop.remove(share)
        grant(laptop, moved, [share.address], share.access)
