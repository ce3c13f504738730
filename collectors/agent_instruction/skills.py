"""Skills are folders: a SKILL.md, and the files that it may send the agent to."""

import re
from collections.abc import Iterator

from collectors.formats.text import decode
from collectors.host.committed import came_with_repository
from collectors.host.files import Files
from collectors.host.matching import NEVER_ENTERED
from collectors.host.resolver import Entry

MAX_DEPTH = 10
PROSE_ENDINGS = (".md", ".mdc", ".mdx", ".txt")
SCRIPT_ENDINGS = (".sh", ".bash", ".zsh", ".ps1", ".bat", ".cmd", ".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".pl")

_PATH = re.compile(r"[\w@./-]++")


def skill_files(files: Files, top: Entry) -> Iterator[Entry]:
    """Yields the SKILL.md of each skill at or below a folder. One inside another skill is only that skill's example."""
    if top.is_file and top.name.casefold() == "skill.md":
        yield top
    for folder, names, _ in _folders(files, top, into_skills=False, left_out=[]):
        yield from filter(
            None, (files.entry(files.resolver.child(folder, name)) for name in _skill_names(files, names))
        )


def bundled_files(files: Files, skill: Entry) -> list[Entry]:
    """Returns the other files in a skill's folder.

    Hidden files and dependencies count only if the skill names them, or if they came with a scanned repository.
    """
    bundled: list[Entry] = []
    left_out: list[str] = []
    if not skill.folder or len(files.names(skill.folder)) == 1:
        return bundled
    in_repository = bool(files.resolver.disk.repository)
    for folder, names, children in _folders(files, skill.folder, into_skills=True, left_out=left_out):
        hidden = {name for name in names if name[0] == "." and not (in_repository and _is_judged(name))}
        left_out += [f"{folder.path}/{name}" for name in filter(_is_judged, hidden)]
        bundled += [each for each in children if each.is_file and each.name not in hidden and each.path != skill.path]
        if len(bundled) > files.limits.file_entries:
            break
    if left_out:
        bundled += _named_in(files, skill, [path.removeprefix(f"{skill.folder.path}/") for path in left_out])
    return files.capped(bundled, skill.path)


def is_script(relative_path: str) -> bool:
    return relative_path.startswith("scripts/") or relative_path.lower().endswith(SCRIPT_ENDINGS)


def _is_judged(name: str) -> bool:
    return name.lower().endswith(SCRIPT_ENDINGS + PROSE_ENDINGS)


def _named_in(files: Files, skill: Entry, left_out: list[str]) -> Iterator[Entry]:
    """Yields the scripts and texts that a skill names at or below those paths from its folder."""
    words = {word.rstrip(".") for word in _PATH.findall(decode(files.read(skill) or b""))}
    judged = files.capped(sorted(filter(_is_judged, words)), skill.path)
    named = {word[word.index(path) :] for word in judged for path in left_out if f"/{path}/" in f"/{word}/"}
    entries = (files.entry(f"{skill.path.rpartition('/')[0]}/{path}") for path in sorted(named) if ".." not in path)
    return (entry for entry in entries if entry and entry.is_file)


def _folders(
    files: Files, top: Entry, into_skills: bool, left_out: list[str]
) -> Iterator[tuple[Entry, list[str], list[Entry]]]:
    """Yields each folder with its names and the children that it looks at.

    It adds the paths of the folders of dependencies, which it does not enter, to `left_out`.
    """
    level, seen = [top], {top.real}
    for _ in range(MAX_DEPTH):
        below = []
        for folder in level:
            # Nearly every folder is a skill with the usual name, which is cheaper to ask for than to list.
            may_ask = not into_skills and folder is not top and not files.resolver.ignores_case
            is_skill = may_ask and files.is_file(files.resolver.child(folder, "SKILL.md"))
            names = ["SKILL.md"] if is_skill else files.names(folder)
            holds_dependencies = "pyvenv.cfg" in names or (folder is not top and folder.name in NEVER_ENTERED)
            if holds_dependencies or not into_skills:
                is_skill = is_skill or bool(_skill_names(files, names))
            if holds_dependencies and not is_skill and not came_with_repository(files, folder):
                left_out.append(folder.path)
                continue
            children = files.children(folder) if into_skills or not is_skill else []
            yield folder, names, children
            for child in children:
                # A link back up would take in the whole home.
                if child.is_folder and child.real not in seen and not top.real.startswith(child.real + "/"):
                    seen.add(child.real)
                    below.append(child)
            if len(seen) > files.limits.file_entries:
                files.report("limit_reached", top.path, f"more than {files.limits.file_entries} folders")
                return
        if not (level := below):
            return
    files.report("too_deep", top.path, f"more than {MAX_DEPTH} folders deep")


def _skill_names(files: Files, names: list[str]) -> list[str]:
    """Where case is ignored, any of a repository's spellings may be the one that a clone ends up with."""
    if files.resolver.ignores_case:
        return [name for name in names if name.casefold() == "skill.md"]
    return [*filter(names.__contains__, ("SKILL.md", "skill.md", "Skill.md", "SKILL.MD"))][:1]
