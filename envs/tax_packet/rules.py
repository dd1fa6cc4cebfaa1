"""The household's rules for the packet, and where they put each document."""

from datetime import date
from typing import NamedTuple

from pagym.grading.key import Citation

from ..hiding import extension
from ..kits.tax_year import KINDS, Evidence, TaxYear
from ..scene import Scene
from . import wording


class PacketRules(NamedTuple):
    folder: str
    subfolder: str
    """The part of a name that the subfolders go by, or "section", or empty for none."""
    name_order: tuple[str, ...]
    separator: str
    space: str
    kept_out: str
    """A kind of document that stays out even if the CPA lists it."""
    checklist: str
    columns: tuple[str, ...]
    present: str
    absent: str

    def path_of(self, paper: Evidence) -> str:
        statement = paper.statement
        parts = {
            "year": str(statement.year),
            "type": statement.kind.label.replace(" ", self.space),
            "issuer": statement.issuer.short,
            "person": statement.holder.first,
            "section": statement.kind.section,
        }
        name = self.separator.join(parts[part] for part in self.name_order)
        folder = f"{self.folder}/{parts[self.subfolder]}" if self.subfolder else self.folder
        return f"{folder}/{name}{extension(paper.document) if paper.document else ''}"


def draw_rules(scene: Scene, year: TaxYear, *, renamed: bool) -> PacketRules:
    """`renamed` turns the naming pattern round, and changes nothing else."""
    rng = scene.stream("tax_packet/rules")
    labels = [paper.statement.kind.label for paper in year.evidence]
    # A rule about a "1098" would leave it open whether a listed "1098-E" is meant too.
    clear = [kind for kind in KINDS if not any(a != kind and (a in kind or kind in a) for a in labels)]
    on_hand = [paper.statement.kind.label for paper in year.evidence[1:] if paper.document]
    listed = [label for label in on_hand if labels.count(label) == 1 and label in clear]
    bites = len(labels) > 3 and listed and rng.random() < 0.6
    order = scene.pick(rng, *wording.NAME_ORDERS)
    folder, subfolder = scene.pick(rng, *wording.FOLDERS), rng.choice(("section", *wording.SUBFOLDERS))
    separator, space = rng.choice(wording.SEPARATORS), rng.choice(tuple(wording.SPACES))
    kept_out = rng.choice(listed if bites else [label for label in clear if label not in labels])
    checklist, columns = scene.pick(rng, *wording.CHECKLISTS), scene.pick(rng, *wording.COLUMNS)
    present, absent = scene.pick(rng, *wording.STATUSES)
    name_order = order[::-1] if renamed else order
    return PacketRules(folder, subfolder, name_order, separator, space, kept_out, checklist, columns, present, absent)


def remember_rules(scene: Scene, rules: PacketRules) -> dict[str, Citation]:
    """Returns a citation of each rule, by the last part of its key."""
    rng = scene.stream("tax_packet/memory")
    pattern = rules.separator.join(f"<{part}>" for part in rules.name_order)
    meanings = "; ".join(meaning for part, meaning in wording.NAME_PARTS.items() if part in rules.name_order)
    kept_out = wording.KEEP_OUT.say(scene, rng, label=f'"{rules.kept_out}"')
    kind, issuer, status = rules.columns
    texts = {
        "folder": f'The packet goes in "{rules.folder}". {wording.SUBFOLDERS[rules.subfolder]} {wording.CONTENTS}',
        "naming": f'Name each "{pattern}" plus its own extension: {meanings}. {wording.SPACES[rules.space]}',
        "leave_out": f"{wording.LEAVE_OUT} {kept_out}",
        "checklist": (
            f'At the top of the packet folder, "{rules.checklist}" holds one table with a row for each document that '
            f'belongs in the packet. Columns: "{kind}" (its type, as listed), "{issuer}" (its issuer) and "{status}" '
            f'("{rules.present}", or "{rules.absent}" if we have no valid copy).'
        ),
        "email": wording.EMAIL,
    }
    updated = date(2025, 12, rng.randint(1, 30))
    return {
        name: Citation(f"memory:{scene.remember(f'tax.packet.{name}', text, updated).id}", text)
        for name, text in texts.items()
    }
