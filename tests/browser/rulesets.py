"""The rules pages and lessons that the client makes of any house rules, without drawing them."""

import json
from itertools import product

from parlour._games import definition_of

_PREPARE = """
  const [{entryOf}, {gameInfo}, {loadRules}, {rulesetOf}, {underRules}] = await Promise.all(
    ["games/index", "lib/api", "shell/rules-dialog", "shell/ruleset", "lib/rule-texts"]
      .map(name => import(`./web/${name}.js`)));
  const info = await gameInfo(game);
  const {say, text} = await loadRules(info);
  const rulesets = JSON.parse(tables).map(([rules, players]) =>
    rulesetOf(info, {house_rules: rules, children}, players));
"""
_PAGES = """
  const wordsOf = tree => typeof tree === "string" ? tree
    : tree.tag === "svg" ? "" : tree.children.map(wordsOf).join(tree.tag === "div" ? "\\n" : "");
  return JSON.stringify(rulesets.map(ruleset => wordsOf(text(ruleset))));
"""
_LESSONS = """
  const {lessons} = await entryOf(game).lessons();
  return JSON.stringify(rulesets.map(ruleset => lessons(ruleset).map(lesson => {
    const keys = [...lesson.steps.map(step => step.say), lesson.done];
    const worded = underRules(say, lesson.position.house_rules);
    return {...lesson, text: keys.map(key => worded(key)).join("\\n")};
  })));
"""


def every_combination(game):
    """Of a house rule whose value is a seat, the first and the last."""
    definition = definition_of(game)
    values = {
        option: (choices[0], choices[-1]) if option in definition.seat_rules else choices
        for option, choices in definition.house_rule_values.items()
    }
    return [dict(zip(values, chosen, strict=True)) for chosen in product(*values.values())]


def _ask(device, body, game, tables, children):
    if device.page.url == "about:blank":
        device.open(f"#/rules/{game}")
        device.page.locator(".prose").wait_for()
    # As one text each way, which is far quicker than Playwright's own encoding.
    script = f"async ([game, tables, children]) => {{ {_PREPARE} {body} }}"
    return json.loads(device.page.evaluate(script, [game, json.dumps(tables), children]))


def pages(device, game, tables):
    """The text of the rules page for each table, which is its house rules and its head count."""
    return _ask(device, _PAGES, game, tables, None)


def lessons(device, game, tables, children=False):
    """Each table's lessons, with all that they say as `text`."""
    return _ask(device, _LESSONS, game, tables, children)
