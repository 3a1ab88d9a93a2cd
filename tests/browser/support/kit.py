_CALL = """async ([module, name, args]) => {
    const main = document.querySelector("script[type=module]").src;
    return (await import(new URL(`kit/${module}.js`, main)))[name](...args);
}"""


def call_kit(page, module, name, *args):
    """Call a function of the page's own kit."""
    return page.evaluate(_CALL, [module, name, list(args)])
