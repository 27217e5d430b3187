from tests.setup.conftest import bridge, browser, free_port, home, tab, words  # noqa: F401
