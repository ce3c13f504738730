"""Gives tools the listings of their packages."""

import re

from collectors.analysis.dependencies import LINKS_FOR_A_PACKAGE
from collectors.lazy import lazy
from collectors.scan.package_trees import ROWS_FOR_A_PACKAGE, tree_id
from collectors.settings import Limits
from osquery_ext.history.reports import Reports, decode_cells
from osquery_ext.logs.feeds import TREES_FEED
from osquery_ext.tables.tool import Tool

NO_TREES = "the logs lack some runs of ai_tools_trees, so some tools' packages are unknown"
TOO_MANY_PACKAGES = "the host logged more packages than tree_packages or home_packages allows, so some are left out"

TREE_ID = re.compile(r'"package_tree": ?"(\w+)"')


class Trees:
    def __init__(self, reports: Reports, limits: Limits) -> None:
        self._reports, self._limits = reports, limits

    def attach(self, tools: list[Tool]) -> None:
        """Gives each tool that names a tree its listing, if that is logged and within the limits."""
        rows_left = self._limits.home_packages * ROWS_FOR_A_PACKAGE
        sizes = dict[str, int]()
        for tool in [tool for tool in tools if "package_tree" in tool.detail]:
            if named := TREE_ID.search(tool.detail):
                listing = self._listings.get(name := named[1], "")
                size = sizes.get(name) or sizes.setdefault(name, _size_of(listing))
                fits = bool(listing) and size <= min(self._limits.tree_packages, rows_left)
                rows_left -= size * fits
                tool.tree, tool.missing_tree = (listing, "") if fits else ("", name)

    def problem(self, tool: Tool) -> str:
        """Returns why the tool's packages are unknown."""
        return TOO_MANY_PACKAGES if tool.missing_tree in self._listings else NO_TREES

    @lazy
    def _listings(self) -> dict[str, str]:
        """Returns every listing that the host has logged, by its hash. A damaged one has a hash that no tool names.

        Times and removals do not count, since the inventory runs at other times.
        """
        pieces = self._reports.pieces.get(TREES_FEED.query, ())
        listings = {str(members) for piece in pieces for _, members in piece.decoded(decode_cells)}
        return {tree_id(listing): listing for listing in listings}


def _size_of(listing: str) -> int:
    """Returns the number of packages, or more if they have more links than real ones do."""
    return max(listing.count(":"), listing.count(",") // LINKS_FOR_A_PACKAGE)
