"""The three questions that the text leaves to the table. A game fixes its answers at the start."""

HOUSE_RULE_IDS = ("aid", "streak", "buy_off")

# Each question has its answers as (id, wording), the default first.
HOUSE_RULES = {
    "aid": (
        "What becomes of a token given as aid?",
        (("passes", "It changes hands"), ("spent", "It is spent")),
    ),
    "streak": (
        "When does a losing streak escalate?",
        (
            ("restarts", "At three failures, and the count restarts"),
            ("continues", "At every failure from the third on"),
        ),
    ),
    "buy_off": (
        "What does removing an Escalation Token cost?",
        (
            ("three", "Three Trust Tokens, pooled from anyone"),
            ("one", "One Trust Token"),
            ("never", "It is not allowed"),
        ),
    ),
}

DEFAULT_HOUSE_RULES = {rule: HOUSE_RULES[rule][1][0][0] for rule in HOUSE_RULE_IDS}


def answers(rule: str) -> list[str]:
    return [answer[0] for answer in HOUSE_RULES[rule][1]]
