"""What each finding means: its layer, severity and advice, and whether it is a risk flag."""

from msgspec import Struct

from collectors.catalog import Catalog, per_catalog
from collectors.model import URGENT_LEVELS, Finding, Layer, Severity


class FindingRule(Struct, frozen=True):
    name: str
    severity: Severity
    layer: Layer
    meaning: str
    advice: str
    flag: bool = False
    raises: str = ""
    """The flag that goes with this finding whenever it is high, since no high row is without a flag."""

    def flag_raised_at(self, severity: str) -> str:
        return self.raises if severity in URGENT_LEVELS else ""


@per_catalog
def finding_rules(catalog: Catalog) -> dict[str, FindingRule]:
    # An administrator's entries come first in a section, and win.
    return {rule.name: rule for rule in reversed(catalog.entries("findings", FindingRule))}


def is_risk(catalog: Catalog, finding: Finding) -> bool:
    """Tells whether a finding is more than low."""
    return (finding.severity or finding_rules(catalog)[finding.name].severity) != "low"
