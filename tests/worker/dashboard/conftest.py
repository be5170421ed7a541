from contextlib import ExitStack

import pytest

from tests.support.dashboard import CHROMIUM, chromium
from tests.worker.dashboard.browsing import Site


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("Chromium is not installed")
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def context(browser):
    with browser.new_context(locale="en-US", timezone_id="Europe/Berlin") as context:
        yield context


@pytest.fixture
def new_page(context):
    """A page fails a test in which a script breaks, or anything is fetched from elsewhere."""
    faults, hosts = [], set()

    def new_page():
        page = stack.enter_context(context.new_page())
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: hosts.add(request.url.split("/")[2].split(":")[0].split("@")[-1]))
        return page

    with ExitStack() as stack:
        yield new_page
    assert not faults
    assert hosts == {"127.0.0.1"}


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path) as site:
        yield site
