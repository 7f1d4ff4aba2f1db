"""Saves the position at the table as a scenario. It holds secrets, so the page is told only its file name."""

import os
import shlex
from dataclasses import replace
from itertools import count
from pathlib import Path

from rulewright.diagnostics import RulesError
from rulewright.engine import State, events
from rulewright.engine.observation import seat_id
from rulewright.model.entry_points import SETUP
from rulewright.packs.files import read_text, shown
from rulewright.packs.finder import expansions_inside, packs_in
from rulewright.packs.overwriting import Output, holding
from rulewright.packs.pack import Pack, RuleSources
from rulewright.packs.sources import PackText
from rulewright.packs.yaml_writer import write_yaml
from rulewright.scenarios.runner import ScenarioRun
from rulewright.scenarios.suite import Suite
from rulewright.web.folder import Folder
from rulewright.web.json_routes import Json, Refused
from rulewright.web.workshop import expansion
from rulewright.web.workshop.workspace import Workspace


def save_position(workspace: Workspace, name: str) -> Json:
    """The scenario is played before it is written. That takes a while, so the table is not held up for it."""
    studio, folder, name = workspace.studio, workspace.studio.folder, name.strip()
    inner = f"scenarios/{expansion.id_from(name)}.yaml"
    with studio.lock:
        pack, state = workspace.draft.pack, _position(workspace)
    if any(one.name == name for one in Suite(pack.sources).scenarios):
        raise Refused("A scenario has that name already.", 409)
    home = _home(pack, folder)
    file = _free_file(home, inner, folder)
    text = _passing_text(_scenario(state, name, pack), state, pack, home, inner)
    with studio.lock:
        if workspace.draft.pack is not pack or workspace.tried:
            raise Refused("The rules have just changed. Try again.", 409)
        if not (main := home.location.resolve() / home.rules[0][0]).exists():
            Output(folder.to_write(main), holding(None)).write(home.rules[0][1])
        Output(folder.to_write(_free_file(home, inner, folder)), holding(None)).write(text)
        workspace.build_on(_with(pack.sources, home, home), workspace.draft.changes)
    return {"file": folder.name_of(file), "command": _command(pack, home, name)}


def _position(workspace: Workspace) -> State:
    if workspace.studio.match is None:
        raise Refused("No game is in progress.", 409)
    if workspace.tried:
        raise Refused("The table plays with edits that are not saved. Save them as an expansion first.", 409)
    if not workspace.watcher.has(workspace.draft.pack.sources):
        raise Refused("The files do not hold the rules of this game, so its scenario would not pass with them.", 409)
    state = workspace.studio.match.state.clone()
    if state.opening.scenario:
        raise Refused("This game began from a scenario. Only one that began from the setup can be saved as one.", 409)
    return state


def _free_file(home: PackText, inner: str, folder: Folder) -> Path:
    file = folder.inside(home.location.resolve() / inner)
    if os.path.lexists(home.location / inner):
        raise Refused(f"There is already a file named `{folder.name_of(file)}`. Pick another name.", 409)
    return file


def _scenario(state: State, name: str, pack: Pack) -> Json:
    parts: dict[str, list[object]] = {"setup": [], "chance": [], "play": []}
    moves = state.moves()
    for event, past in state.replay(1):
        if isinstance(event, events.Answered):
            option = moves[event.step - 1].partition(" ")[2]
            if event.is_chance:
                parts["chance"] += [] if event.question.is_shuffle or _is_setting_up(past) else [option]
            elif event.was_asked or (event.was_asked is None and past.is_asked):
                parts["setup" if _is_setting_up(past) else "play"].append(option)
    ending: Json = {"over": state.over, "scores": state.scores}
    if (decision := state.decision) is None:
        ending["winners"] = list(map(seat_id, state.winners))
    elif _is_setting_up(state):
        raise Refused("The setup is not over yet. A scenario starts after it.", 409)
    else:
        parts["play"].append({"asked": seat_id(decision.player), "offered": list(decision.answers)})
    start = {"name": name, "players": state.rules.players, "seed": state.seed}
    settings = _params_as_played(pack) | dict(pack.sources.settings)
    return (
        start | ({"set": settings} if settings else {}) | {key: picks for key, picks in parts.items() if picks} | ending
    )


def _params_as_played(pack: Pack) -> Json:
    """Those that a scenario would otherwise give another value, such as one that fixes the first player."""
    params = pack.section("params").items()
    return {name: node.entries["value"].plain() for name, node in params if node.get("in_scenarios")}


def _is_setting_up(state: State) -> bool:
    return state.observe(0).phases[:1] == [SETUP]


def _passing_text(scenario: Json, state: State, pack: Pack, home: PackText, inner: str) -> str:
    """The seed gives the same chance again, unless the game was dealt under other rules: then it is scripted."""
    for content in ({key: value for key, value in scenario.items() if key != "chance"}, scenario):
        text = "- " + write_yaml(content).replace("\n", "\n  ").removesuffix("  ")
        staged = replace(home, scenarios=(*home.scenarios, (inner, text)))
        try:
            suite = Suite(replace(_with(pack.sources, home, staged), settings=()), staged)
            for node in (one for one in suite.scenarios if one.name == scenario["name"]):
                run = ScenarioRun(suite.under(suite.sources, [node]).game_for(node), node)
                played = run.play()
                run.check_ending()
                if played.moves() == state.moves():
                    return text
        except RulesError:  # Its message may name a secret.
            continue
    raise Refused("This game was dealt under other rules, and a scenario cannot deal it again. Start a new one.", 409)


def _home(pack: Pack, folder: Folder) -> PackText:
    """Where the scenario goes: the topmost pack, if it is writable and requires the rest; else a new expansion."""
    layers = expansion.changing(pack.expansions)
    top = layers[-1].text if layers else pack.sources.base
    required = set(layers[-1].requires) if layers else set()
    if top.is_folder and top.location.is_dir() and required >= {one.id for one in layers[:-1]}:
        try:
            folder.inside(top.location.resolve())
            return top
        except Refused:
            pass
    for number in count(1):
        name = f"{pack.id}-positions" + (f"-{number}" if number > 1 else "")
        location = folder.inside(f"{expansion.FOLDER}/{name}")
        text = expansion.text_of(expansion.header_for(name, pack, location), ())
        main = location / expansion.FILE
        if not location.exists() or (main.is_file() and read_text(main) == text):
            break
    in_play = (one for one in pack.sources.expansions if one.location.resolve() == location)
    return next(in_play, expansion.in_folder(location, text))


def _with(sources: RuleSources, old: PackText, new: PackText) -> RuleSources:
    if old == sources.base:
        return replace(sources, base=new)
    return replace(sources, expansions=(*(text for text in sources.expansions if text != old), new))


def _command(pack: Pack, home: PackText, name: str) -> str:
    """`requires` finds only the expansions beside this one and inside the game."""
    nearby = packs_in(home.location.absolute().parent) | expansions_inside(pack.sources.base.location)
    far = [one.text.location for one in expansion.changing(pack.expansions) if one.id not in nearby]
    others = [word for path in far if path != home.location for word in ("--with", shown(path))]
    return shlex.join(["rulewright", "test", shown(home.location), *others, "--only", name])
