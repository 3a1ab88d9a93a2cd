"""What both referees share.

A referee keeps its own game, written from the rules alone. It learns each deal from the seats'
views, works out what every action must lead to, and compares that with what each seat is shown.
"""


class Foul(AssertionError):
    """The table broke a rule. The message begins with the rule's number."""


def require(rule, holds, what):
    if not holds:
        raise Foul(f"{rule}: {what}")


def same(rule, what, shown, due):
    require(rule, shown == due, f"{what} is {shown!r}, and should be {due!r}")


def offers(actions):
    """Listed actions, less the fields that only tell a stale tap from a fresh one."""
    return {(action["do"], action.get("card", action.get("yes"))) for action in actions}


def verbs(*names):
    return {(name, None) for name in names}


def judge(referee, steps):
    for step in steps:
        referee.step(*step)
