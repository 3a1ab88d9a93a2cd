_CALL = "async ([file, name, args]) => (await $modules[`shell/kit/${file}.js`])[name](...args)"


def call_kit(page, module, name, *args):
    """Call a function of the page's own kit."""
    return page.evaluate(_CALL, [module, name, list(args)])
