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


@st.composite
def spoiled(draw, value):
    """The JSON of a good value with one part of it replaced, left out, repeated or added."""
    if not (value and isinstance(value, dict | list)):
        return draw(odd_values)
    is_object = isinstance(value, dict)
    names = [f'"{name}":' for name in value] if is_object else [""] * len(value)
    inner = list(value.values()) if is_object else value
    parts = [name + json.dumps(each) for name, each in zip(names, inner, strict=True)]
    place = draw(st.sampled_from(range(len(parts))))
    match draw(st.sampled_from(["inside"] * 6 + ["less", "twice", "more", "whole"])):
        case "inside":
            parts[place] = names[place] + draw(spoiled(inner[place]))
        case "less":
            del parts[place]
        case "twice":
            parts.append(names[place] + draw(odd_values))
        case "more":
            parts.append(f"{draw(odd_values)}:1" if is_object else draw(odd_values))
        case "whole":
            return draw(odd_values)
    return ("{%s}" if is_object else "[%s]") % ",".join(parts)


def spoiled_bytes(value):
    return spoiled(value).map(lambda text: text.encode(errors="surrogatepass"))
