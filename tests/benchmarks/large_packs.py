"""Generates packs that are large in different ways. Each function gives the files for a number of parts."""

GAME = """\
format: 2
game: {id: sprawl, players: 2..4}
phases:
  game: {turns: {each: 5}, actions: [main]}
"""
TOWN = """\
resources: {coin: {start: 3, max: 20}}
kinds:
  card:
    fields: {cost: bundle, points: number, when_built: effect}
    active_in: [town]
zones:
  market: {contains: card}
  town: {per: player, holds: card}
actions:
  work: {group: main, do: gain 1 coin}
  build:
    group: main
    do: |
      choose card in market "Build which?"
      pay card.cost
      move card to town
      card.when_built
scoring:
  lines: {town: sum(card.points for card in town)}
"""
ONE_CARD = "components: {card: {hut: {cost: 1 coin, points: 1, when_built: gain 1 coin}}}\n"
CARD = """\
    card_N:
      cost: 1 coin
      points: N
      when_built: gain min(N, count(town)) coin
      ability: {after: work, when: coin < N, do: gain 1 coin}
"""
PROCEDURE = """\
  trade_N: |
    if coin > N mod 7:
      may "Trade?":
        pay 1 coin
        gain min(N, 2) coin
"""
PROVINCE = """\
params: {price_N: 2 if player_count == 2 else 3}
enums: {sort_N: [low_N, high_N]}
resources: {coin_N: {start: 3, max: 20}}
state: {built_N: {per: player, start: 0}}
kinds:
  card_N:
    fields: {cost: bundle, points: number, sort: sort_N, when_built: effect}
    active_in: [town_N]
zones:
  market_N: {contains: card_N}
  town_N: {per: player, holds: card_N}
values:
  income_N: 1 + count(town_N where it.sort is high_N) + built_N / 2
procedures:
  collect_N: |
    [income] gain income_N coin_N
    if coin_N > 10:
      may "Spend some?":
        pay price_N coin_N
        built_N += 1
actions:
  work_N: {group: main, do: collect_N}
  build_N:
    group: main
    do: |
      choose card in market_N where it.points > built_N - 5 "Build which?"
      [cost] pay card.cost
      move card to town_N
      card.when_built
scoring:
  lines: {town_N: sum(card.points for card in town_N)}
components:
  card_N:
"""
PROVINCE_CARD = """\
    card_N_C:
      cost: C coin_N
      points: C
      sort: high_N
      when_built: gain min(C, count(town_N)) coin_N
      ability: {after: collect_N, when: coin_N < C, do: gain 1 coin_N}
"""
SCENARIO = "- {name: working pays in N, run: work_N, expect: coin_N == 4}\n"


def numbered(text, count):
    return "".join(text.replace("N", str(number)) for number in range(count))


def provinces(count):
    """Many files, each a small game of its own with twelve cards."""
    province = PROVINCE + "".join(PROVINCE_CARD.replace("C", str(card + 1)) for card in range(12))
    files = {f"province_{number}.yaml": province.replace("N", str(number)) for number in range(count)}
    return {"game.yaml": GAME, "scenarios/all.yaml": numbered(SCENARIO, count)} | files


def cards(count):
    """One long file of cards, each with an effect and an ability."""
    return {"game.yaml": GAME + TOWN + "components:\n  card:\n" + numbered(CARD, count)}


def sheet(count):
    rows = numbered('card_N,1 coin,N,"gain min(N, count(town) + count(market where it.points > N)) coin"\n', count)
    return {"game.yaml": GAME + TOWN, "card.csv": "id,cost,points,when_built\n" + rows}


def expansion(count):
    """The same cards, added to a small game."""
    header = "format: 2\nexpansion: {id: more, extends: sprawl}\ncomponents:\n  card:\n"
    return {"game.yaml": GAME + TOWN + ONE_CARD, "expansions/more.yaml": header + numbered(CARD, count)}


def procedures(count):
    """Each is the effect of an action of its own."""
    actions = numbered("  offer_N: {group: main, do: trade_N}\n", count)
    trades = f"actions:\n{actions}procedures:\n{numbered(PROCEDURE, count)}"
    return {"game.yaml": GAME + TOWN + ONE_CARD, "trades.yaml": trades}


def one_effect(count):
    lines = numbered("    let price_N = min(coin, N mod 7)\n    if price_N > 3: pay 1 coin\n", count)
    return {"game.yaml": GAME + TOWN + ONE_CARD, "setup.yaml": f"phases:\n  setup:\n   do: |\n{lines}"}


def declarations(count):
    """Params, state, zones and values, and an action that reads each."""
    sections = {
        "params": "  price_N: N mod 7\n",
        "state": "  built_N: {per: player, start: price_N}\n",
        "zones": "  yard_N: {holds: card}\n",
        "values": "  income_N: built_N + count(yard_N)\n",
        "actions": "  collect_N: {group: main, do: gain income_N coin}\n",
    }
    more = "".join(f"{section}:\n{numbered(entry, count)}" for section, entry in sections.items())
    return {"game.yaml": GAME + TOWN + ONE_CARD, "more.yaml": more}


SHAPES = (provinces, cards, sheet, expansion, procedures, one_effect, declarations)


def write_pack(folder, shape, size):
    """Writes about so many bytes, and gives the path to load."""
    sample = shape(200)
    files = shape(size * 200 // sum(map(len, sample.values())))
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return next(folder.glob("expansions/*"), folder)
