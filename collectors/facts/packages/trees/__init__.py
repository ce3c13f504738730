"""Reads the packages that lie beneath one tool, without running anything."""

from collections.abc import Iterable

from collectors.analysis.launch import Launch
from collectors.analysis.purl import normal_name
from collectors.facts.packages import Package
from collectors.facts.packages.caches import cached_copy, cached_environments, npx_caches
from collectors.facts.packages.folders import find_command
from collectors.facts.packages.npm import command_program, npm_package, read_manifest
from collectors.facts.packages.python import extras_in, package_of_script
from collectors.facts.packages.trees.builder import TreeBuilder
from collectors.facts.packages.trees.node import NodeTree
from collectors.facts.packages.trees.programs import add_built_in, add_script
from collectors.facts.packages.trees.python import PythonTree
from collectors.facts.scope import Scope
from collectors.host import paths
from collectors.host.resolver import Entry
from collectors.model import PackageRoot, PackageTree

_TOOL_RECEIPTS = ("uv-receipt.toml", "pipx_metadata.json")


def read_tree(scope: Scope, roots: Iterable[PackageRoot]) -> PackageTree:
    tree = TreeBuilder(scope.files)
    for root in roots:
        if root.ecosystem == "docker":
            tree.lacks("image")
        elif root.ecosystem == "npm":
            _add_npm(scope, tree, root)
        elif root.ecosystem == "pypi":
            _add_python(scope, tree, root)
        elif root.ecosystem == "github":
            _add_from_repository(scope, tree, root)
        else:
            _add_program(scope, tree, root)
    return tree.finish(scope.machine.repository)


def _add_npm(scope: Scope, tree: TreeBuilder, root: PackageRoot) -> None:
    folder = root.folder
    if not folder and root.runner:
        own = npm_package(scope.files, f"{root.project}/node_modules/{root.name}") if root.project else None
        launch = Launch(root.runner, "npm", root.name, root.specification, root.version)
        copy = own if own and own.version == root.version else cached_copy(scope, launch)
        folder = copy.folder if copy else ""
    if entry := scope.files.entry(folder):
        _add_npm_folder(scope, tree, entry, root)
    else:
        tree.lacks("not_fetched")


def _add_npm_folder(scope: Scope, tree: TreeBuilder, folder: Entry, root: PackageRoot) -> None:
    number = NodeTree(tree).add_tool(folder, root.name, is_unpublished=root.ecosystem != "npm")
    if number is None:
        return
    manifest, program, count = read_manifest(scope.files, folder.path), root.program, len(tree.needs)
    if not program and manifest.commands:
        commands = [name or paths.base_name(manifest.name) for name, _ in manifest.commands]
        program = command_program(scope, Package("npm", manifest.name), folder, commands)
    if (entry := scope.files.entry(program)) and entry.is_file:
        add_built_in(tree, entry, number)
    if not manifest.dependencies and len(tree.needs) == count:
        # Hardly any tool needs nothing. One that declares nothing has its dependencies built in.
        tree.lacks("bundled")


def _add_python(scope: Scope, tree: TreeBuilder, root: PackageRoot) -> None:
    files, name = scope.files, normal_name(root.name)
    if root.folder and name in (found := PythonTree(scope, tree, root.folder)).installed:
        is_for_a_tool = any(files.is_file(f"{root.folder}/{receipt}") for receipt in _TOOL_RECEIPTS)
        has_it_alone = is_for_a_tool or normal_name(paths.base_name(root.folder)) == name or "/archive-v" in root.folder
    else:
        cached = (PythonTree(scope, tree, each) for each in cached_environments(scope, root.runner, name, root.version))
        # Another tool's environment may hold it too.
        if not (own := next((each for each in cached if not each.is_required(name)), None)):
            tree.lacks("not_fetched")
            return
        found, has_it_alone = own, True
    number = found.add_tool(name, extras_in(root.specification.partition("[")[2].partition("]")[0]), has_it_alone)
    if number is not None and not tree.needs[number]:
        # Such a wheel often only carries a compiled program.
        if program := files.entry(root.program or f"{found.environment}/bin/{name}"):
            add_built_in(tree, program, number)
        if not tree.needs[number]:
            tree.lacks("bundled")


def _add_from_repository(scope: Scope, tree: TreeBuilder, root: PackageRoot) -> None:
    """The launch does not name the package. npx records its name, and for uvx it is mostly the repository's."""
    for cache in scope.fact(npx_caches).get(root.specification, ())[:1] if root.specification else ():
        for name in read_manifest(scope.files, cache).dependencies[:1]:
            if folder := scope.files.entry(f"{cache}/node_modules/{name}"):
                _add_npm_folder(scope, tree, folder, root)
                return
    name = normal_name(paths.base_name(root.name))
    if cached_environments(scope, root.runner, name, ""):
        _add_python(scope, tree, PackageRoot("pypi", name, runner=root.runner))
    else:
        tree.lacks("not_found")


def _add_program(scope: Scope, tree: TreeBuilder, root: PackageRoot) -> None:
    files, written = scope.files, root.program
    is_bare = bool(written) and "/" not in written and "\\" not in written
    program = find_command(scope, written) if is_bare and not root.runner else None
    if written and "$" not in written and not program and (root.runner or not is_bare):
        program = files.entry(files.absolute(written, root.project))
    if program and program.is_file:
        if not add_built_in(tree, program):
            add_script(scope, tree, program, root)
        return
    # As for `uv run`, a command of the project's own environment.
    environment = f"{root.project}/.venv"
    command = files.entry(f"{environment}/bin/{written}") if is_bare and root.runner and root.project else None
    if command and (package := package_of_script(scope, environment, command)):
        _add_python(scope, tree, PackageRoot(*package))
    else:
        tree.lacks("not_found")
