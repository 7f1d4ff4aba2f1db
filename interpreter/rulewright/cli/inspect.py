"""`list`, `show` and `diff`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import get_args

import click
from rich import box
from rich.table import Table
from rich.text import Text

from rulewright.cli import flags
from rulewright.cli.common import out, plain, print_json, say
from rulewright.cli.flags import sources_of
from rulewright.diagnostics import RulesError, Span, did_you_mean, listed, plural
from rulewright.engine import Game
from rulewright.model.declarations import Model, RuleEvent, Timing
from rulewright.packs.bundled import bundled_packs
from rulewright.packs.differences import TreeDifference, differences
from rulewright.packs.finder import expansions_inside, find_sources
from rulewright.packs.merge import entry_depth
from rulewright.packs.nodes import Node
from rulewright.packs.pack import valid_pack
from rulewright.packs.stand_ins import stand_ins

_SIGNS = {"added": ("+", "green"), "removed": ("-", "red"), "changed": ("~", "yellow")}


@click.command()
@flags.as_json
def list_packs(as_json: bool) -> None:
    """List the bundled games."""
    rows = []
    table = Table("Id", "Title", "Players", "Expansions", "Stand-ins", box=box.SIMPLE_HEAD)
    for name, folder in bundled_packs().items():
        pack, inside = valid_pack(find_sources(name)), expansions_inside(folder)
        counts, invented = list(pack.player_counts), len(stand_ins(pack))
        extras = [{"id": one, "players": list(valid_pack(find_sources(name, [one])).player_counts)} for one in inside]
        rows.append({"id": name, "title": pack.title, "players": counts, "expansions": extras, "stand_ins": invented})
        table.add_row(*map(plain, (name, pack.title, ", ".join(map(str, counts)), ", ".join(inside), invented)))
    if as_json:
        print_json(rows)
    else:
        out.print(table)


@click.command()
@flags.pack
@click.argument("path", default="", help="A dotted path, or just a name.")
@flags.players
@flags.expansions
@flags.settings
@flags.as_json
def show(
    pack: str, path: str, players: int | None, expansions: Sequence[str], settings: Sequence[str], as_json: bool
) -> None:
    """Show the merged rules: where each value comes from, who changed it, and what hooks it."""
    model = Game(sources_of(pack, expansions, settings), players).model
    if not path:
        _overview(model, as_json)
        return
    for steps, node in _found(model, path):
        hooks = [hook for event in _events_at(model, steps) for hook in _hooks_of(event)]
        if as_json:
            content = {"path": ".".join(steps), "value": node and node.plain(), "hooks": hooks}
            print_json(content | ({**_where(node.where), "changes": list(_changes(node, steps))} if node else {}))
            return
        for line in _tree_lines(".".join(steps), node, "", None) if node else [plain(path, "bold")]:
            out.print(line, soft_wrap=True)
        if hooks:
            out.print(plain("\nHooked by, in the order in which they run:", "bold"))
        for hook in hooks:
            say(f"  {hook['timing']} {hook['event']}: {hook['ability']}  ({hook['file']}:{hook['line']})")


def _file_and_line(span: Span) -> str:
    return f"{span.file.name}:{span.line}"


def _where(span: Span) -> dict[str, object]:
    return {"file": span.file.name, "line": span.line}


def _found(model: Model, path: str) -> list[tuple[tuple[str, ...], Node | None]]:
    """What to show for a name: a dotted path, else the definitions so named, else a built-in event."""
    steps, tree = tuple(path.split(".")), model.pack.tree
    definitions = list(_definitions(tree, ()))
    prefixes = [()] if steps[0] in tree.entries else [at[:-1] for at in definitions if at[-1] == steps[0]]
    found: list[tuple[tuple[str, ...], Node | None]] = []
    known = [*tree.entries, *(at[-1] for at in definitions)]
    missing = steps[0]
    for prefix in prefixes:
        node = tree
        for step in (*prefix, *steps):
            if step not in node.entries:
                known, missing = list(node.entries), step
                break
            node = node.entries[step]
        else:
            found.append(((*prefix, *steps), node))
    if not found and path not in model.events:
        message = f"There is nothing named `{missing}` to show."
        raise RulesError.at(Span.of_file(path), "bad-path", message, did_you_mean(missing, known))
    return found or [(steps, None)]


def _definitions(node: Node, path: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    if path and len(path) == entry_depth(path[0]):
        yield path
    else:
        for key, child in node.entries.items():
            yield from _definitions(child, (*path, key))


def _events_at(model: Model, steps: tuple[str, ...]) -> list[RuleEvent]:
    name = ".".join(steps) if ".".join(steps) in model.events else steps[-1]
    name = {"values": f"value {name}", "scoring": f"value score.{name}"}.get(steps[0], name)
    return [event for key, event in model.events.items() if key == name or key.startswith(f"{name}.")]


def _hooks_of(event: RuleEvent) -> list[dict[str, object]]:
    ordered = sorted(event.hooks, key=lambda hook: (get_args(Timing).index(hook.timing), hook.order))
    return [
        {"event": event.name, "timing": hook.timing, "ability": hook.ability.full_id, **_where(hook.ability.span)}
        for hook in ordered
    ]


def _changes(node: Node, path: tuple[str, ...]) -> Iterator[dict[str, object]]:
    if was := node.replaces:
        yield {"path": ".".join(path), **_where(node.where), "was": was.plain(), "was_at": _where(was.where)}
    for key, child in node.entries.items():
        yield from _changes(child, (*path, key))


def _tree_lines(key: str, node: Node, indent: str, parent_file: str | None) -> Iterator[Text]:
    """The node as YAML, with a comment wherever the source changes."""
    line, where = plain(f"{indent}{key}:", "bold" if not indent else ""), node.where
    is_block = node.style == "block"
    if not node.entries:
        line += plain(" |" if is_block else f" {node.one_line()}", "cyan")
    if was := node.replaces:
        line += plain(f"  # {_file_and_line(where)}; was {was.one_line()} at {_file_and_line(was.where)}", "yellow")
    elif where.file.name != parent_file:
        line += plain(f"  # {_file_and_line(where)}", "dim")
    yield line
    if is_block:
        yield from (plain(f"{indent}  {text}", "cyan") for text in node.text.rstrip().split("\n"))
    for name, child in node.entries.items():
        yield from _tree_lines(name, child, f"{indent}  ", where.file.name)


def _overview(model: Model, as_json: bool) -> None:
    pack, invented = model.pack, stand_ins(model.pack)
    if as_json:
        marks = [{"path": one.path, "fields": one.fields, **_where(one.span)} for one in invented]
        print_json({"id": pack.id, "players": list(pack.player_counts), "rules": pack.tree.plain(), "stand_ins": marks})
        return
    teams = "" if not model.has_teams else " on one side" if model.team_count == 1 else f" in {model.team_count} teams"
    out.print(plain(f"{pack.title}, for {listed(pack.player_counts, 'or')} players{teams}", "bold"))
    for line in filter(None, (pack.summary, pack.credits)):
        out.print(plain(line.strip()))
    if pack.expansions:
        out.print(plain(f"With {listed(expansion.id for expansion in pack.expansions)}."))
    table = Table(box=box.SIMPLE, show_header=False)
    for section, node in pack.tree.without(["format", "game", "stand_in", "display"]).entries.items():
        groups = node.entries.items() if entry_depth(section) == 3 else [("", node)]
        for group, content in groups:
            names = list(content.entries)
            if section == "params":
                names = [f"{name} = {param.entries['value'].one_line()}" for name, param in content.entries.items()]
            table.add_row(plain(f"{section}.{group}".rstrip("."), "bold"), plain(", ".join(names) or content.text))
    out.print(table)
    if invented:
        heading = f"{plural(len(invented), 'stand-in')}, invented because the printed value is not known:"
        out.print(plain(heading, "bold"))
    by_file: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for one in invented:
        by_file.setdefault((one.span.file.name, one.fields), []).append(one.path.rpartition(".")[2])
    for (file, fields), ids in by_file.items():
        out.print(plain(f"  {file}: {f'the {listed(fields)} of ' if fields else ''}{listed(ids)}"))


@click.command()
@flags.pack
@flags.expansions
@flags.settings
@flags.as_json
def diff(pack: str, expansions: Sequence[str], settings: Sequence[str], as_json: bool) -> None:
    """Show what expansions and settings change in a game."""
    sources = sources_of(pack, expansions, settings)
    if not sources.expansions and not sources.settings:
        raise click.BadParameter("Name an expansion, or give --with or --set.", param_hint="PACK")
    base = valid_pack(replace(sources, expansions=(), settings=()))
    found = list(differences(base.tree, valid_pack(sources).tree))
    if as_json:
        print_json({"changes": [_difference_json(difference) for difference in found]})
        return
    for difference in found:
        _print_difference(difference)
    out.print(plain(f"{plural(len(found), 'change')} to {base.title}.", "bold"))


def _difference_json(difference: TreeDifference) -> dict[str, object]:
    def side(node: Node | None) -> dict[str, object] | None:
        return {"value": node.plain(), **_where(node.where)} if node else None

    before, after = side(difference.before), side(difference.after)
    return {"path": difference.path, "change": difference.change, "before": before, "after": after}


def _print_difference(difference: TreeDifference) -> None:
    (sign, style), before, after = _SIGNS[difference.change], difference.before, difference.after
    if before and after and "block" not in (before.style, after.style):
        text = f"{sign} {difference.path}: {before.one_line()} -> {after.one_line()}"
        out.print(plain(text, style) + plain(f"  # {_file_and_line(after.where)}", "dim"), soft_wrap=True)
        return
    if before and not after:
        say(f"{sign} {difference.path}", style)
        return
    for node, change in ((before, "removed"), (after, "added")):
        for line in _tree_lines(difference.path, replace(node, replaces=None), "", None) if node else ():
            out.print(plain(f"{_SIGNS[change][0]} ", _SIGNS[change][1]) + line, soft_wrap=True)
