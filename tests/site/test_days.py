"""The ways for a host to supply today's puzzle, and having none."""

import re
from datetime import date

from playwright.sync_api import expect

from pips.daily import load_day
from tools.site.__main__ import cached_days, write_site
from tools.site.page import page_files

ENDPOINT = "https://www.nytimes.com/svc/pips/v1"
TODAY = re.compile("Today’s hard")


def solves_today(app):
    app.open().press(TODAY)
    app.tab("Solve")
    app.tab("Solve")
    app.press(re.compile("^Solve"))
    app.drawn(3)


def test_copied_days_are_supplied_and_kept_for_offline(phone, host, nyt, monkeypatch):
    assert not (host.folder / "days").exists()
    nyt.publish(date.today())
    monkeypatch.setenv("PIPS_NYT_URL", nyt.url)
    load_day(date.today())
    engine = {path.name: path.read_bytes() for path in sorted(host.folder.glob("engine/*/*"))}
    write_site(host.folder, engine, page_files(), cached_days(host.folder))
    phone.open().page.wait_for_function("() => navigator.serviceWorker.controller")
    host.stop()
    solves_today(phone)


def test_with_no_days_the_screenshot_leads_and_the_file_can_be_pasted(phone):
    phone.open()
    expect(phone.page.get_by_text("Choose a screenshot")).to_be_visible()
    expect(phone.button(TODAY)).to_have_count(0)
    phone.press("Paste the NYT’s file")
    link = phone.page.get_by_role("link", name=re.compile("Open the NYT’s file"))
    expect(link).to_have_attribute("href", f"{ENDPOINT}/{date.today()}.json")
