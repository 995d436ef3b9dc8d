"""Drivers for Firefox and WebKitGTK, beside the site, the hosts and Chromium of tests/browser.

On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb, and put geckodriver on the PATH.
"""

import shutil

import pytest
from selenium import webdriver
from tests.browser.conftest import *  # noqa: F403 (its fixtures)

SECONDS_FOR_A_SCRIPT = 120


def program(*names):
    for path in filter(None, map(shutil.which, names)):
        return path
    return pytest.fail(f"{names[0]} is not on the PATH.\n{__doc__}")


@pytest.fixture(scope="session")
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        driver.set_script_timeout(SECONDS_FOR_A_SCRIPT)
        yield driver


@pytest.fixture(scope="session")
def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
        driver.set_script_timeout(SECONDS_FOR_A_SCRIPT)
        yield driver


@pytest.fixture(params=["firefox", "webkit"])
def driver(request):
    """Each of them in turn."""
    return request.getfixturevalue(request.param)
