REORDER = """async () => {
    const main = document.querySelector("script[type=module]").src;
    const { art, h, render } = await import(new URL("kit/dom.js", main));
    const root = document.body.appendChild(document.createElement("div"));
    const hostile = '"><b>x</b>';
    const draw = (keys) => render(
        root,
        keys.map((key) => h("input", { key, name: key, value: "" })),
        h("p", null, hostile),
        art`<svg aria-label="${hostile}"><text>${hostile}</text></svg>`,
    );
    draw(["a", "b", "c"]);
    root.children[2].focus();
    document.activeElement.value = "typed";
    draw(["c", "new", "a"]);
    return {
        order: [...root.querySelectorAll("input")].map((input) => input.name),
        focused: [document.activeElement.name, document.activeElement.value],
        markup: root.querySelectorAll("b").length,
    };
}"""


def test_a_redraw_keeps_focus_and_typed_text_and_never_parses_words(phone):
    page = phone()
    page.goto("/")
    assert page.evaluate(REORDER) == {
        "order": ["c", "new", "a"],
        "focused": ["c", "typed"],
        "markup": 0,
    }
