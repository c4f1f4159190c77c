from argparse import ArgumentTypeError

import pytest

from tests.support import ROOT
from tools.site.preview import site_url, split_preview


def test_the_page_names_the_previews_full_address_and_leaves_it_out():
    page = {name: (ROOT / "src/pips/page" / name).read_bytes() for name in ("index.html", "preview.png")}
    rest, preview = split_preview(page, site_url("https://example.org/pips"))
    assert (list(rest), list(preview)) == (["index.html"], ["preview.png"])
    assert b'property="og:image" content="https://example.org/pips/preview.png"' in rest["index.html"]


def test_an_address_without_its_scheme_is_refused():
    with pytest.raises(ArgumentTypeError, match="not an address"):
        site_url("example.org/pips")
