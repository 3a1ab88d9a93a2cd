from tests.browser.support.chromium import launch_options


def test_in_a_secure_context_nothing_keeps_it_off_the_home_screen(browser, server, tmp_path):
    """Loopback counts as secure, as HTTPS does. A private window could install nothing."""
    options = launch_options(whole_browser=True)
    with browser.browser_type.launch_persistent_context(tmp_path, **options) as profile:
        page = profile.new_page()
        tools = profile.new_cdp_session(page)

        def obstacles(path):
            page.goto(server.url + path)
            return tools.send("Page.getInstallabilityErrors")["installabilityErrors"]

        assert obstacles("/healthz") != []
        assert obstacles("/") == []
        assert tools.send("Page.getAppManifest")["errors"] == []
