"""Effects and abilities in English, for a card that has no text of its own."""

import re
from collections.abc import Sequence
from typing import assert_never

from rulewright.builtins import VERBS, Effect, Role
from rulewright.diagnostics import listed
from rulewright.language import syntax as s
from rulewright.model.declarations import Ability, Enum, Field, Routine, spoken
from rulewright.model.source import WrittenValue
from rulewright.model.together import PROPOSE
from rulewright.packs.nodes import TRUTH_WORDS
from rulewright.sheets.phrases import Phrases

_WHOSE = {"others": "another player's ", "anyone": "any player's "}
_MODIFIERS = {
    "set": "set {} to", "add": "raise {} by", "subtract": "lower {} by", "times": "multiply {} by",
    "at_least": "keep {} at no less than", "at_most": "keep {} at no more than",
}  # fmt: skip
_OPTION_HOOKS = {
    "extend": ("with", "you may also pick from"),
    "restrict": ("to", "you may only pick an option if"),
    "prefer": ("highest", "prefer the option that is highest in"),
}
_PREPOSITIONS = ("into", "to", "on", "from", "with", "of")


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


def _verb_in_english(name: str, phrases: Sequence[tuple[s.Name, s.Expression]] | None = None) -> str:
    """Empty if no built-in verb is written with this name and these phrases. With None, it stands alone."""
    words = [] if phrases is None else ["", *(word.id for word, _ in phrases)]
    forms = (form for form in VERBS.get(name, ()) if [phrase for phrase, _ in form.parameters] == words)
    return next((form.english or name for form in forms), "")


def _acts_on(verb: str, *roles: Role) -> bool:
    """Whether it is a built-in verb whose first argument has one of these roles."""
    return any(role in roles for form in VERBS.get(verb, ()) for role in form.roles[:1])


def _ends_the_game(verb: str) -> bool:
    return any(Effect.ENDS in form.effects for form in VERBS.get(verb, ()))


def is_plain_value(field: Field, source: WrittenValue) -> bool:
    """Whether it is a constant, or a formula that only gives one."""
    names_pieces = (field.type.item if field.type.kind == "list" else field.type).kind == "piece"
    is_a_constant = re.fullmatch(r"\w+|\[[\w, ]*\]" if names_pieces else r"-?[0-9]+", source.text)
    return field.style == "constant" or (field.style == "formula" and bool(is_a_constant))


class Wording(Phrases):
    def printed(self, field: Field, source: WrittenValue) -> str:
        """Any field, as it reads on a card."""
        text = source.text
        if field.style == "constant" and field.type.kind == "text":
            return text
        if text in TRUTH_WORDS:
            return "yes" if TRUTH_WORDS[text] else "no"
        if field.type.kind == "list" and re.fullmatch(r"\[[\w, ]*\]", text):
            return ", ".join(self.quality(item) for item in re.findall(r"\w[\w ]*", text)) or "none"
        return self.named(source.formula) if field.type.kind == "resource" else self.field(field, source)

    def field(self, field: Field, source: WrittenValue) -> str:
        """An effect field as sentences, and a formula field as a phrase."""
        if field.style == "effect":
            return " ".join(sentence(self.statement(line)) for line in source.effect) or "Nothing."
        if "\n" in source.text and "return" in source.text.split():
            return sentence(self.deed(source.effect))
        return self.test(source.formula) if field.type.kind == "truth" else self.amount(source.formula)

    def value(self, source: WrittenValue) -> str:
        """A value or a scoring line, as a sentence."""
        is_block = "\n" in source.text and "return" in source.text.split()
        return sentence(self.deed(source.effect) if is_block else self.amount(source.formula))

    def ability(self, ability: Ability) -> str:
        conditions = [f"if {self.test(when.formula)}"] if (when := ability.source("when")) else []
        if whom := ability.source("for"):
            conditions.insert(0, f"for {self.of(whom.formula)} only")
        if zones := [self.name(zone.id) for zone in ability.own_zones]:
            conditions.insert(0, f"while {self.name('self')} is in {listed(zones, 'or')}")
        deed = self.deed(do.effect) if (do := ability.source("do")) else ""
        deed = f"you may {deed}" if ability.optional else deed
        whose, event = _WHOSE.get(ability.source("by").text, ""), ability.source(ability.timing).text
        match timing := ability.timing:
            case "instead" | "before" | "after":
                trigger = f"{'instead of' if timing == 'instead' else timing} {whose}{self.event(event)}"
                if ability.source("other_than_this").text == "true":
                    trigger += f" that neither brings {self.name('self')} into play nor takes it out"
                parts = [trigger, *conditions, deed]
            case "action":
                parts = [
                    "at any time" if ability.source("any_time").text == "true" else "as an action",
                    *conditions,
                    deed,
                ]
            case "modify":
                parts = [*conditions, self.modifier(ability, event, whose)]
            case "extend" | "restrict" | "prefer":
                key, words = _OPTION_HOOKS[timing]
                what = (self.test if timing == "restrict" else self.of)(ability.source(key).formula)
                parts = [*conditions, f"for {whose}{self.event(event)}, {words} {what}"]
            case _:
                assert_never(timing)
        limit = ability.source("limit").text.split(" per ")
        times = {"1": "once", "2": "twice"}.get(limit[0].strip(), f"{spoken(limit[0])} times")
        return sentence(", ".join([f"{times} per {spoken(limit[-1])}", *parts] if len(limit) == 2 else parts))

    def modifier(self, ability: Ability, event: str, whose: str) -> str:
        within, _, name = event.rpartition(".")
        declared = self.model.names.get(event)
        subject = f"{whose or 'the '}{declared.label if declared else spoken(name)}"
        subject += f" of {self.event(within)}" if within else ""
        return listed(
            f"{_MODIFIERS[key].format('it' if position else subject)} {self.of(ability.source(key).formula)}"
            for position, key in enumerate(filter(ability.source, _MODIFIERS))
        )

    def event(self, name: str) -> str:
        first, _, step = name.partition(".")
        routine = self.model.effects.get(first)
        return f"“{routine.label if routine else spoken(first)}{f': {spoken(step)}' if step else ''}”"

    def deed(self, block: s.Block) -> str:
        return ", then ".join(map(self.statement, block)) or "do nothing"

    def body(self, block: s.Block) -> str:
        """Brackets show how far a condition or a loop reaches."""
        is_simple = len(block) == 1 and not isinstance(block[0], s.If | s.May | s.Branches)
        return self.deed(block) if is_simple else f"[{self.deed(block)}]"

    def statement(self, line: s.Statement) -> str:
        match line:
            case s.Labelled(statement=inner):
                return self.statement(inner)
            case s.Verb():
                return self.verb(line)
            case s.Invoke(callee=callee, body=body):
                return f"{self.run(callee)}: {self.body(body)}" if body else self.run(callee)
            case s.Until(change=change, moment=moment):
                return f"{self.statement(change)} until {moment}"
            case s.Let(name=name, value=s.Name() | s.Call() as value) if self.procedure(value):
                return f"{self.run(value)}, and call the result {self.of(name)}"
            case s.Let(name=name, value=value):
                return f"let {self.of(name)} be {self.of(value)}"
            case s.Assign(target=target, value=s.Binary(operator="+" | "-" as sign, left=left, right=by)) if (
                left is target
            ):
                return f"{'raise' if sign == '+' else 'lower'} {self.of(target)} by {self.of(by)}"
            case s.Assign(target=target, value=value):
                return f"set {self.of(target)} to {self.of(value)}"
            case s.Choose(name=name, options=options, manner=manner):
                noun = spoken(name.id)
                manner += " secretly" if line.is_secret and manner != "secretly" else ""
                if isinstance(enum := self.model.names.get(s.spelled(options.source)), Enum) and not options.condition:
                    return f"choose any {enum.label} as {self.of(name)} {manner}".strip()
                noun = noun if len(noun) == 1 else f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
                return f"choose {noun} from {self.of(options)} {manner}".strip()
            case s.Require(condition=condition):
                return f"this can only be done if {self.test(condition)}"
            case s.Return(value=value):
                return f"the result is {self.of(value)}" if value else "do no more"
            case s.End(scope=scope):
                return f"end the {spoken(scope.id)}"
            case s.Stop():
                return "stop repeating"
        return self.compound(line)

    def compound(self, line: s.Compound) -> str:
        match line:
            case s.If(condition=condition, then=then, otherwise=otherwise):
                words = f"if {self.test(condition) if condition else 'you can'}, {self.body(then)}"
                return f"{words}; otherwise {self.body(otherwise)}" if otherwise else words
            case s.May(question=question, then=then, otherwise=otherwise):
                words = f"you may {self.body((question, *then) if isinstance(question, s.Choose) else then)}"
                return f"{words}; if you do not, {self.body(otherwise)}" if otherwise else words
            case s.For(items=items, body=body, in_any_order=in_any_order):
                each = f"for each {spoken(items.name.id) if items.name else 'item'} in {self.of(items)}"
                return f"{each}{', in any order' if in_any_order else ''}, {self.body(body)}"
            case s.While(condition=condition, body=body):
                return f"as long as {self.test(condition)}, {self.body(body)}"
            case s.Repeat(times=times, body=body):
                count = self.of(times)
                return f"{f'{count} times' if ' ' not in count else f'as many times as {count}'}, {self.body(body)}"
            case s.As(player=player, body=body):
                return f"have {self.of(player)} {self.body(body)}"
            case s.Best(formula=formula, body=body):
                return f"in the way that makes {self.of(formula)} highest, {self.body(body)}"
            case s.AtOnce(body=body):
                return f"all at once, {self.body(body)}"
            case s.Delay(moment=moment, body=body):
                return f"at {moment}, {self.body(body)}"
            case s.Simultaneous(players=players, body=body):
                who = f"each of {self.of(players)}" if players else "every player"
                return f"choosing in secret and at the same time, have {who} {self.body(body)}"
            case s.Bargain(partner=partner, offers=offers, body=body, otherwise=otherwise):
                most = f", with up to {self.of(offers)} offers" if offers else ""
                words = f"bargain with {self.of(partner)}{most}: {self.body(body)}"
                return f"{words}; with no deal, {self.body(otherwise)}" if otherwise else words
            case s.Branches():
                start = f"choose {self.of(line.count)} of" if line.count else "in any order"
                return f"{start}: {'; '.join(map(self.branch, line.branches))}"
        assert_never(line)

    def branch(self, branch: s.Branch) -> str:
        condition = f" (if {self.test(branch.condition)})" if branch.condition else ""
        return f"{'you may ' if branch.optional else ''}{self.body(branch.body)}{condition}"

    def verb(self, line: s.Verb) -> str:
        name = line.name.id
        if name in ("act", "window"):
            group = spoken(s.spelled(line.subject))
            return f"take one “{group}” action" if name == "act" else f"you may take “{group}” actions"
        if name == PROPOSE:
            return "offer these terms and wait for a yes"
        if isinstance(line.subject, s.ListOf) and not line.subject.items and _ends_the_game(name):
            return "end the game with a loss for everyone"
        phrases = (f"{word.id.replace('to bottom', 'to the bottom')} {self.of(value)}" for word, value in line.phrases)
        return " ".join([_verb_in_english(name, line.phrases), self.of(line.subject), *phrases])

    def procedure(self, call: s.Expression) -> Routine | None:
        return self.model.effects.get(s.spelled(call.callee if isinstance(call, s.Call) else call))

    def run(self, call: s.Expression) -> str:
        routine, arguments = self.procedure(call), call.arguments if isinstance(call, s.Call) else ()
        if routine is None:
            return _verb_in_english(s.spelled(call)) or f"carry out {self.of(call)}"
        own = do.effect if (do := routine.source("do")) and not arguments else ()
        if len(own) == 1 and isinstance(own[0], s.Verb) and _acts_on(own[0].name.id, "gained"):
            return self.verb(own[0])  # as short as its name
        label = routine.label
        label = label[0].lower() + label[1:] if label[1:2].islower() else label
        verb, _, noun = label.partition(" ")
        # `gain_cubes(2)` is "gain 2 cubes": only after a verb of the language is the number surely a count of the noun.
        if _acts_on(verb, "gained", "paid", "lost", "count") and noun.endswith("s") and arguments:
            *others, last = map(self.of, arguments)
            if last.isdigit() and not any(word.isdigit() for word in others):
                return " ".join([verb, last, *others, noun.removesuffix("s") if last == "1" else noun])
        parameters = routine.parameters
        if arguments and parameters[0].type.kind != "number":
            start = verb if noun == spoken(parameters[0].name) else label
            if start == verb or start.rpartition(" ")[2] in _PREPOSITIONS:
                return f"{start} {self.named(arguments[0])}{self.details(parameters[1:], arguments[1:])}"
        return f"{label}{self.details(parameters, arguments)}"
