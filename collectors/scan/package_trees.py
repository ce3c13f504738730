"""Gives records their dependency trees, and keeps each tree until one of its files changes."""

import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from collectors.facts.scope import Scope
from collectors.host.dependency_log import MAX_PROBLEMS
from collectors.host.half_written import WriteWatch
from collectors.host.stamps import PackedStamps
from collectors.model import DetailValue, Found, Kind, PackageRoot, PackageTree, Problem, Record
from collectors.scan.results import digest_of

TREE_DIGITS = 16
ROWS_FOR_A_PACKAGE = 10
"""Many tools may share one tree, so a home may have this many times `home_packages` rows."""

Roots = tuple[PackageRoot, ...]
Trees = Mapping[tuple[str, Roots], PackageTree]
"""Each record's tree, by its key and its roots."""


class _Kept(NamedTuple):
    tree: PackageTree
    problems: tuple[Problem, ...]
    stamps: PackedStamps
    watched: Mapping[Callable[[Scope], object], object]
    writes: WriteWatch


class TreeCache:
    """Holds the trees of one home. Tools with the same roots share one."""

    def __init__(self) -> None:
        self._kept: dict[Kind, dict[Roots, _Kept]] = {}
        self._given: dict[Kind, tuple[Trees, tuple[Problem, ...]]] = {}

    def distrust_stamps(self) -> None:
        self._kept = {}

    def refresh(self, kind: Kind, found: Sequence[Found], scope: Scope) -> None:
        """Reads the trees that are new or have changed, and drops those that no record has."""
        before, now = self._kept.setdefault(kind, {}), dict[Roots, _Kept]()
        trees, problems = dict[tuple[str, Roots], PackageTree](), dict[Problem, None]()
        packages_left = scope.settings.limits.home_packages
        rows_left = packages_left * ROWS_FOR_A_PACKAGE
        for record in found:
            if not isinstance(record, Record) or not (roots := record.package_roots):
                continue
            if roots not in now and min(packages_left, rows_left) > 0:
                if not (kept := before.get(roots)) or not scope.still_holds(kept.stamps, kept.watched):
                    # It is kept at once, so that a home which runs out of time gets further at the next scan.
                    kept = before[roots] = _read(scope.apart(), roots, record.path, kept)
                now[roots] = kept
                packages_left -= kept.tree.size
                problems |= dict.fromkeys(kept.problems)
            if roots in now and rows_left > 0:
                tree = now[roots].tree
            else:
                tree = PackageTree(gap="incomplete")
                problems[Problem("limit_reached", scope.home, "more packages than home_packages allows")] = None
            trees[record.key, roots] = tree
            rows_left -= tree.size
        self._kept[kind], self._given[kind] = now, (trees, tuple(problems)[:MAX_PROBLEMS])

    def trees(self, kind: Kind) -> Trees:
        return self._given.get(kind, ({}, ()))[0]

    def problems(self, kind: Kind) -> tuple[Problem, ...]:
        return self._given.get(kind, ({}, ()))[1]


def tree_detail(tree: PackageTree) -> dict[str, DetailValue]:
    detail: dict[str, DetailValue] = {"packages_unknown": tree.gap} if tree.gap else {}
    if tree.listing:
        detail |= {"package_count": tree.size, "package_tree": tree_id(tree.listing)}
    return detail


def tree_id(listing: str) -> str:
    """Returns a hash that is equal for equal trees, whoever has them and wherever they lie."""
    return digest_of(listing)[:TREE_DIGITS]


def paths_of(tree: PackageTree) -> list[str]:
    """Returns where each member lies. The paths have not been redacted."""
    return zlib.decompress(tree.paths).decode(errors="surrogatepass").split("\0")


def _read(scope: Scope, roots: Roots, path: str, before: _Kept | None) -> _Kept:
    from collectors.facts.packages.trees import read_tree

    tree, log = PackageTree(gap="incomplete"), scope.files.log
    with scope.guard(path):
        tree = read_tree(scope, roots)
    writes = before.writes if before else WriteWatch()
    if writes.half_written(scope.files, before.stamps.unpack() if before else ()) and before:
        # Its stamps no longer hold, so the next scan looks again.
        return before._replace(problems=tuple(log.problems))
    return _Kept(tree, tuple(log.problems), PackedStamps(log.stamps()), log.watched, writes)
