"""Follows a Python package's requirements through the environment that holds it."""

from collections.abc import Iterable, Iterator

from collectors.facts.packages.python import Requirement, installed_metadata, metadata_header, requirements_in
from collectors.facts.packages.trees.builder import TreeBuilder
from collectors.facts.scope import Scope
from collectors.formats.values import as_map

_MAX_PASSED = 500_000


class PythonTree:
    def __init__(self, scope: Scope, tree: TreeBuilder, environment: str) -> None:
        self._tree, self._files, self.environment = tree, scope.files, environment
        self.installed = installed_metadata(scope, environment)
        self._requirements: dict[str, list[Requirement]] = {}
        self._followed: set[tuple[str, str]] = set()
        self._passed = 0

    def add_tool(self, name: str, extras: Iterable[str], has_it_alone: bool) -> int | None:
        """Adds a tool's package and all beneath it, and returns its number. An environment of its own counts whole."""
        number = self._add(name)
        if number is None:
            self._tree.lacks("not_found")
            return None
        self._tree.direct.add(number)
        self._follow(name, extras)
        if has_it_alone and not self.is_required(name):
            rest = [each for each, (_, folder) in self.installed.items() if folder not in self._tree.numbers]
            # Those that nothing requires come first, so that the others are reached through them.
            required = {each.name for other in rest for each in self._required_by(other)}
            for other in sorted(rest, key=required.__contains__):
                if self.installed[other][1] not in self._tree.numbers:
                    self._tree.needs[number] += self.add_imported([other])
        return number

    def add_imported(self, names: Iterable[str]) -> list[int]:
        """Adds those packages and all that is beneath them, and returns their numbers."""
        numbers = []
        for name in names:
            if (number := self._add(name)) is not None:
                numbers.append(number)
                self._follow(name, ())
        return numbers

    def is_required(self, name: str) -> bool:
        """Tells whether the package is there only because another tool needs it.

        A tool's plugins also require the tool.
        """
        tools = (other for other in self.installed if any(each.name == name for each in self._always(other)))
        beneath = {each.name for each in self._required_by(name)}
        return any(other not in beneath and not other.startswith(f"{name}-") for other in tools)

    def _always(self, name: str) -> Iterator[Requirement]:
        return (each for each in self._required_by(name) if not each.for_extras)

    def _follow(self, first: str, extras: Iterable[str]) -> None:
        queue, tree = [(first, extra) for extra in ("", *extras)], self._tree
        for name, extra in queue:
            if (name, extra) in self._followed:
                continue
            self._followed.add((name, extra))
            needs = tree.needs[tree.numbers[self.installed[name][1]]]
            # Each extra that is asked for costs a pass over the package's requirements.
            requirements = self._required_by(name)
            self._passed += len(requirements)
            if self._passed > _MAX_PASSED:
                self._files.report("limit_reached", self.environment, "too many extras")
                return
            for required in requirements:
                if extra not in (required.for_extras or ("",)):
                    continue
                if (number := self._add(required.name)) is not None:
                    needs.append(number)
                    queue += [(required.name, each) for each in ("", *required.extras)]
                    self._passed += len(required.extras)
                elif not required.is_conditional:
                    tree.lacks("incomplete")

    def _add(self, name: str) -> int | None:
        if name not in self.installed:
            return None
        version, folder = self.installed[name]
        if (known := self._tree.numbers.get(folder)) is not None:
            return known
        origin = as_map(self._files.document(f"{folder}/direct_url.json").value)
        return self._tree.add(folder, folder, "pypi", name, version, "dir_info" in origin or "vcs_info" in origin)

    def _required_by(self, name: str) -> list[Requirement]:
        if name not in self._requirements:
            path = f"{self.installed[name][1]}/METADATA"
            if not (header := metadata_header(self._files, path)):
                self._tree.lacks("incomplete")
            requirements = self._files.capped(requirements_in(header), path)
            links = sum(1 + len(each.extras) + len(each.for_extras[1:]) for each in requirements)
            self._requirements[name] = requirements if self._tree.may_link(links) else []
        return self._requirements[name]
