"""How alike two prompts are, in any language written with spaces between its words."""

import re
from collections import Counter, defaultdict
from itertools import combinations
from math import log

# So that "remember" and "remembered", or "abrazo" and "abrazarme", count as one word.
STEM_LETTERS = 5


def words(text: str) -> list[str]:
    return re.findall(r"[\w’]+", text.casefold())


def find(pattern: str, text: str) -> list[str]:
    return re.findall(rf"(?<!\w)(?:{pattern})(?!\w)", text, flags=re.IGNORECASE)


def likeness(texts: dict[str, str]) -> dict[tuple[str, str], float]:
    """From 0 to 1 for each pair with a word in common. Rare words count most (IDF cosine)."""
    holders = defaultdict(list)
    for name, text in texts.items():
        for stem in {word[:STEM_LETTERS] for word in words(text)}:
            holders[stem].append(name)
    size, shared = Counter(), Counter()
    for names in holders.values():
        weight = log(len(texts) / len(names)) ** 2
        for name in names:
            size[name] += weight
        # The commonest words weigh next to nothing, and would make most of the pairs.
        if len(names) <= len(texts) / 10:
            for pair in combinations(names, 2):
                shared[pair] += weight
    return {(a, b): weight / (size[a] * size[b]) ** 0.5 for (a, b), weight in shared.items()}
