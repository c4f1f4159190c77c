"""The site names what it ships, with each licence."""

import gzip
import json
import re

from playwright.sync_api import expect

from tests.support import ROOT


def shipped_libraries(site):
    """The name and version of each, read from the packs that a browser downloads."""
    listings = [gzip.decompress(pack.read_bytes()).partition(b"\n")[0] for pack in site.rglob("*.pack")]
    return re.findall(r'"(\w+)-([^/"]+)\.dist-info/METADATA"', b"".join(listings).decode())


def test_only_releases_are_shipped(host):
    versions = dict(shipped_libraries(host.folder))
    assert "numpy" in versions
    assert all(re.fullmatch(r"[\d.]+", version) for version in versions.values()), versions


def test_help_leads_to_a_licence_and_a_source_for_all_that_is_shipped(phone, host):
    phone.open().press("Help")
    with phone.page.context.expect_page() as opened:
        phone.page.get_by_role("link", name="Licences and notices").click()
    page = opened.value
    pyodide = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["pyodide"]
    for name, version in [("Pyodide", pyodide), ("CPython", "3"), *shipped_libraries(host.folder)]:
        heading = page.get_by_role("heading", name=re.compile(f"{name.replace('_', '.')} {version}", re.I))
        source = heading.locator("+ p").get_by_role("link", name="Source")
        expect(source).to_have_attribute("href", re.compile(f"^https://.*{version}"))
        assert len(heading.locator("+ p + details").text_content()) > 500
    text = page.locator("main").text_content()
    assert (ROOT / "LICENSE").read_text("utf-8") in text
    assert "Mozilla Public License Version 2.0" in text
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in text
    assert "Copyright (c) Stefan Krah" in text
    assert "Copyright (c) Eric Wendelin" in text
    page.get_by_role("link", name="Back to Pips Solver").click()
    expect(page).to_have_url(host.url)
