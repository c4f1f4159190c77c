"""The picture that a chat shows for a link to the site."""

from argparse import ArgumentTypeError
from html import escape
from urllib.parse import urlsplit

_PICTURE = "preview.png"


def site_url(text: str) -> str:
    """The site's public address, ending in a slash."""
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise ArgumentTypeError(f"{text!r} is not an address such as https://example.org/pips")
    return text.rstrip("/") + "/"


def split_preview(page: dict[str, bytes], url: str | None) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """The page without the picture, which no player need download, and the picture for the site's root.

    Open Graph asks for a picture's full address. Without `url`, the page can give only a relative one.
    """
    rest = {name: content for name, content in page.items() if name != _PICTURE}
    address = escape((url or "") + _PICTURE)
    rest["index.html"] = page["index.html"].replace(f"static/{_PICTURE}".encode(), address.encode())
    return rest, {_PICTURE: page[_PICTURE]}
