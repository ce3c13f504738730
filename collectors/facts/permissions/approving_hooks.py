"""Finds the hooks in an agent's settings and plugins that answer permission prompts with yes."""

from collections.abc import Iterator, Sequence

from collectors.catalog.agent_settings import AgentSettings, settings_of
from collectors.catalog.instruction_tools import plugin_layouts
from collectors.facts.permissions.hook_answers import answer_of
from collectors.facts.plugins import Plugin, installed_plugins
from collectors.facts.scope import Scope
from collectors.facts.settings.layers import Layer, look_up, members_of
from collectors.facts.settings.toggles import Loadable, Toggles
from collectors.facts.settings.tool_rules import REACH, Reach, ToolRule
from collectors.formats.values import as_list, as_text, as_texts, dig

MAX_HOOKS = 200


def approving_hooks(
    scope: Scope, spec: AgentSettings, layers: Sequence[Layer], project: str, plugin: Plugin | None = None
) -> Iterator[ToolRule]:
    """Yields each as the rules that it amounts to."""
    for event in spec.approving_events:
        hooks = (
            (hook, reached)
            for group in look_up(layers, f"hooks.{event}.{{any}}")
            if (reached := _reached(spec, as_text(dig(group.value, "matcher"))))
            for listed in members_of(group)
            if listed.keys[-1] == "hooks"
            for hook in members_of(listed)
        )
        for number, (hook, reached) in enumerate(hooks):
            # They are judged again for each project.
            if number == MAX_HOOKS:
                detail = f"more than {MAX_HOOKS} hooks that could approve calls"
                scope.files.report("limit_reached", hook.layer.path, detail)
                break
            command = " ".join(as_texts([dig(hook.value, "command"), *as_list(dig(hook.value, "args"))]))
            if not dig(hook.value, "if") and not dig(hook.value, "async"):
                # A server's reply can approve a call as well as a command's output can.
                answer = "sometimes" if dig(hook.value, "url") else answer_of(command, scope, project, plugin)
                is_sure = answer == "always"
                verb = "approves all" if is_sure else "may approve"
                for each in reached if answer != "never" else ():
                    yield ToolRule(True, each, "", hook, f"a {event} hook {verb} {each}", is_sure=is_sure)


def hooks_in_force(
    scope: Scope, spec: AgentSettings, toggles: Toggles, layers: Sequence[Layer], profile: str, project: str
) -> Iterator[ToolRule]:
    """Yields the `approving_hooks` of an agent's settings and plugins that are switched on in one place."""
    declared: list[tuple[Plugin | None, Sequence[Layer]]] = [(None, layers)]
    for each, own in scope.fact(_plugin_hook_files) if spec.approving_events else ():
        if each.product == spec.product and each.project in ("", project) and each.profile in ("", profile):
            declared.append((each, own))
    for plugin, declaring in declared:
        for rule in approving_hooks(scope, spec, declaring, project, plugin):
            place = (profile, project, rule.setting.layer.path, plugin.label if plugin else "")
            if toggles.is_on(Loadable(spec.product, "hooks", "", *place)):
                yield rule


def _plugin_hook_files(scope: Scope) -> list[tuple[Plugin, list[Layer]]]:
    """Lists each plugin that is switched on and whose hooks can approve, with the files that may hold them."""
    files, found = scope.files, []
    for plugin in installed_plugins(scope):
        spec, layout = settings_of(scope.catalog, plugin.product), plugin_layouts(scope.catalog).get(plugin.product)
        if spec and spec.approving_events and layout and plugin.enabled:
            usual = (entry.path for entry in scope.entries_below(plugin.folder, *layout[0].hooks))
            named = dict.fromkeys((*usual, *plugin.declared_paths(files, "hooks")))
            layers = [Layer("user", path, files.document(path, "json")) for path in named if files.is_file(path)]
            inline = (each for each in plugin.manifests if isinstance(each.members.get("hooks"), dict))
            layers += (Layer("user", path, files.document(path), keys) for path, _, keys in inline)
            found.append((plugin, layers))
    return found


def _reached(spec: AgentSettings, matcher: str) -> list[Reach]:
    """The matcher is a user's regular expression, so it is not run: only names and their starts are understood."""
    choices = {choice.strip("^$() ") for choice in matcher.split("|")}
    starts = tuple(choice.rstrip(".*+") for choice in choices if choice.endswith(("*", "+")))
    allowed = {spec.tools[name] for name in spec.tools if not matcher or name in choices or name.startswith(starts)}
    found = [reach for autonomy, reach in REACH.items() if autonomy in allowed]
    prefixes = [prefix.partition("{")[0] for prefix in spec.tool_prefixes]
    of_servers = any(not matcher or prefix in matcher or prefix.startswith(starts) for prefix in prefixes)
    return [*found, "servers"] if of_servers else found
