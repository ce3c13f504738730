"""The settings file, and the policy, catalog and advisory files that it names."""

import dataclasses
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from collectors.analysis.advisories import Advisories, Index
from collectors.catalog import Catalog, bundled_catalog, parse_yaml
from collectors.catalog.active import activate
from collectors.catalog.validation import ValidationError, build
from collectors.host import named_paths
from collectors.model import Problem
from collectors.settings import Settings
from osquery_ext.advisory_index.loading import IndexLoader
from osquery_ext.half_written import CUT_SHORT, POLICY_DROPPED, is_cut_short, loses_safeguards, may_allow_more
from osquery_ext.policy import Policy, PolicyError, parse_policy
from osquery_ext.trusted_files import UnusableFileError, read_settled, read_trusted

DEFAULT_PATHS = {"darwin": "/var/osquery/ai_tools.yaml", "win32": r"C:\Program Files\osquery\ai_tools.yaml"}
DEFAULT_PATH = DEFAULT_PATHS.get(sys.platform, "/etc/osquery/ai_tools.yaml")

CAUTIOUS = Settings(excerpts=False, profile_names=False)
"""Stands in for broken settings, which may have been meant to switch these off."""
REVIEW_EVERYTHING = Policy(default="review", rules=(), sha256="")
"""Stands in for the policy while any file is broken."""


class Knowledge(NamedTuple):
    """All that a scan depends on."""

    settings: Settings
    catalog: Catalog
    advisories: Advisories


class Configuration(NamedTuple):
    path: str
    knowledge: Knowledge
    policy: Policy | None
    problems: tuple[Problem, ...]
    """Files that are refused or broken: an error on the command line, and coverage rows in the extension."""

    def all_problems(self) -> list[Problem]:
        settings, catalog, advisories = self.knowledge
        switched_off = [
            Problem("disabled", detail=f"the table {name} is switched off", status="unsupported")
            for name, enabled in settings.tables.items()
            if not enabled
        ]
        return [*self.problems, *catalog.problems, *advisories.problems, *switched_off]


class ConfigurationLoader:
    """Reads the files again at each `load`, and parses them again only when their bytes have changed.

    A `long_lived` loader runs while the files are deployed, so it waits for a writer and takes no empty settings.
    """

    def __init__(self, config_path: str = "", policy_path: str = "", long_lived: bool = False) -> None:
        self._config_path = config_path or os.environ.get("AI_TOOLS_CONFIG", "")
        self._policy_path = policy_path
        self._long_lived = long_lived
        self._settings: tuple[bytes, Settings] | None = None
        self._policy: tuple[bytes, Policy] | None = None
        self._added_files: dict[str, bytes] = {}
        self._index_loader = IndexLoader()
        self._indexes: list[Index] = []
        self._knowledge: Knowledge | None = None

    def load(self) -> Configuration:
        problems: list[Problem] = []
        had_policy = self._settings and self._settings[1].policy
        path = self._config_path or (DEFAULT_PATH if had_policy or os.path.lexists(DEFAULT_PATH) else "")
        try:
            self._settings = self._read_settings(path) if path else (b"", Settings())
        except UnusableFileError as error:
            problems.append(error.problem)
        settings = self._settings[1] if self._settings else CAUTIOUS
        are_settings_broken = bool(problems)
        knowledge = self._load_knowledge(settings, problems)
        policy_path = self._policy_path or settings.policy
        if not (policy_path or are_settings_broken):
            return Configuration(path, knowledge, None, tuple(problems))
        try:
            if not are_settings_broken:
                self._policy = self._read_policy(policy_path)
        except UnusableFileError as error:
            problems.append(error.problem)
        # Any broken file allows nothing: it may have named the policy, or the malware that the policy blocks.
        policy = self._policy[1] if self._policy and not problems else REVIEW_EVERYTHING
        return Configuration(path, knowledge, policy, tuple(problems))

    def _read(self, path: str, named_by_caller: bool = False) -> bytes:
        return (read_settled if self._long_lived else read_trusted)(path, named_by_caller)

    def _read_settings(self, path: str) -> tuple[bytes, Settings]:
        content = self._read(path)
        if self._long_lived and not content.strip():
            raise UnusableFileError("parse_error", path, "the file is empty; settings start with `version: 1`")
        try:
            document = parse_yaml(content) or {}
            settings = _with_plain_paths(build(Settings, document), os.path.dirname(os.path.abspath(path)))
        except ValidationError as error:
            raise UnusableFileError("parse_error", path, str(error)) from None
        if self._settings:
            whole, before = self._settings
            if before.policy and isinstance(document, dict) and "policy" not in document:
                raise UnusableFileError("parse_error", path, POLICY_DROPPED)
            if is_cut_short(content, whole) and loses_safeguards(settings, before):
                raise UnusableFileError("parse_error", path, CUT_SHORT)
        return content, settings

    def _read_policy(self, path: str) -> tuple[bytes, Policy]:
        content = self._read(path, named_by_caller=bool(self._policy_path))
        if self._policy and self._policy[0] == content:
            return self._policy
        try:
            policy = parse_policy(content)
        except PolicyError as error:
            raise UnusableFileError("parse_error", path, str(error)) from None
        if self._policy and is_cut_short(content, self._policy[0]) and may_allow_more(policy, self._policy[1]):
            raise UnusableFileError("parse_error", path, CUT_SHORT)
        return content, policy

    def _load_knowledge(self, settings: Settings, problems: list[Problem]) -> Knowledge:
        by_path = self._index_loader.load(settings.advisory_files, problems)
        indexes: list[Index] = [index for index in by_path.values() if index]
        texts = (*settings.catalog_files, *(path for path in settings.advisory_files if path not in by_path))
        files = dict(self._read_added_files(texts, problems))
        have_files_changed = (files, indexes) != (self._added_files, self._indexes)
        if not self._knowledge or self._knowledge.settings != settings or have_files_changed:
            entries = [(path, files[path]) for path in settings.catalog_files if path in files]
            advisories = [(path, files[path]) for path in settings.advisory_files if path in files]
            catalog = Catalog(entries) if entries else bundled_catalog()
            self._knowledge = Knowledge(settings, catalog, Advisories(catalog, advisories, indexes))
            self._added_files, self._indexes = files, indexes
        activate(self._knowledge.catalog)
        return self._knowledge

    def _read_added_files(self, paths: Iterable[str], problems: list[Problem]) -> Iterator[tuple[str, bytes]]:
        """The last whole content stands in for a file that is gone or cut short."""
        for path in paths:
            whole = self._added_files.get(path, b"")
            try:
                content = self._read(path)
                if is_cut_short(content, whole):
                    raise UnusableFileError("parse_error", path, CUT_SHORT)
            except UnusableFileError as error:
                problems.append(error.problem)
                if whole:
                    yield path, whole
            else:
                yield path, content


def _with_plain_paths(settings: Settings, folder: str) -> Settings:
    return dataclasses.replace(
        settings,
        homes=_each(named_paths.home, settings.homes, "homes"),
        project_roots=_each(named_paths.root, settings.project_roots, "project_roots"),
        browser_roots=_each(named_paths.root, settings.browser_roots, "browser_roots"),
        exclude=_each(named_paths.exclusion, settings.exclude, "exclude"),
        policy=settings.policy and os.path.join(folder, settings.policy),
        catalog_files=tuple(os.path.join(folder, name) for name in settings.catalog_files),
        advisory_files=tuple(os.path.join(folder, name) for name in settings.advisory_files),
    )


def _each(make_plain: Callable[[str], str], paths: Iterable[str], key: str) -> tuple[str, ...]:
    plain = []
    for position, written in enumerate(paths):
        try:
            plain.append(make_plain(written))
        except ValueError as error:
            raise ValidationError(f"{written}: {error}", key, position) from None
    return tuple(plain)
