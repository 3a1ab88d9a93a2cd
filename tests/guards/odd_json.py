"""JSON as text, so that it can hold what no encoder would write."""

import json

from hypothesis import strategies as st

ODD_VALUES = [
    *("null", "true", "[]", "{}", '""', "0", "-1", "-0.0", "0.5", "1e308", "1e999", "-1e999"),
    *("NaN", "Infinity", str(2**31), str(2**63), str(-(2**64)), "9" * 400, "9" * 5_000),
    *(r'"\ud800"', r'"\udfff\ud800"', r'"\u0000"', '"\0"', '"\ud800"', r'"\u202e"', r'"\n"'),
    *('"' + "x" * 65 + '"', '"' + "🪁" * 2_001 + '"', '"\\', "[" * 31 + "]" * 31),
    *("[" * 33 + "]" * 33, "[" * 7_000 + "]" * 7_000, '{"a":' * 2_000, '"__class__"'),
]

odd_values = st.sampled_from(ODD_VALUES) | st.text(max_size=8).map(json.dumps)
_ways = st.sampled_from(["inside"] * 6 + ["less", "twice", "more", "whole"])
_routes = st.lists(st.tuples(st.integers(0, 59), _ways), min_size=5, max_size=5)


def _spoil(value, route, odd):
    """The JSON of a good value with one part of it replaced, left out, repeated or added."""
    if not (route and value and isinstance(value, dict | list)):
        return odd
    is_object = isinstance(value, dict)
    names = [f'"{name}":' for name in value] if is_object else [""] * len(value)
    inner = list(value.values()) if is_object else value
    parts = [name + json.dumps(each) for name, each in zip(names, inner, strict=True)]
    (place, way), *further = route
    place %= len(parts)
    match way:
        case "inside":
            parts[place] = names[place] + _spoil(inner[place], further, odd)
        case "less":
            del parts[place]
        case "twice":
            parts.append(names[place] + odd)
        case "more":
            parts.append(f"{odd}:1" if is_object else odd)
        case "whole":
            return odd
    return ("{%s}" if is_object else "[%s]") % ",".join(parts)


def spoiled_bytes(value):
    """What is drawn does not depend on `value`, which may come from a server's secret deal."""
    texts = st.builds(_spoil, st.just(value), _routes, odd_values)
    return texts.map(lambda text: text.encode(errors="surrogatepass"))
