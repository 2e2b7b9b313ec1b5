"""The address of the published site that a teacher's links lead to, as a document.

The document is named by the address, so two of them never clash in an import. The last to arrive is in force.
"""

import re
from contextlib import suppress
from ipaddress import ip_address
from unicodedata import normalize
from urllib.parse import quote, urlsplit

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason
from swapfish.core.shapes import Json, need, read

FORMAT = 1
LONGEST_ADDRESS = 200

_HOST = re.compile(r"[a-z0-9]([a-z0-9.-]*[a-z0-9])?")


def checked_address(typed: str) -> str:
    """The site's home page, from the address of any of its pages, with or without https://."""
    text = typed.partition("#")[0].partition("?")[0].strip()
    if len(text) > LONGEST_ADDRESS:
        raise BadInput(Reason.SITE_ADDRESS, most=LONGEST_ADDRESS)
    text = normalize("NFKC", text)
    try:
        parts = urlsplit(text if "://" in text else f"https://{text}")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        path = quote(parts.path.removesuffix("index.html").rstrip("/"), safe="/%~@+")
    except ValueError:
        raise BadInput(Reason.SITE_ADDRESS, most=LONGEST_ADDRESS) from None
    if _is_this_computer(host):
        raise BadInput(Reason.SITE_IS_LOCAL)
    address = f"{parts.scheme}://{host}{f':{port}' if port else ''}{path}/"
    # A lone word is a slip, unless it is written out as a school's own server.
    named = _HOST.fullmatch(host) and ("." in host or "://" in text) and "@" not in parts.netloc
    plain = text.isprintable() and " " not in text and len(address) <= LONGEST_ADDRESS
    if not (parts.scheme in ("http", "https") and named and plain):
        raise BadInput(Reason.SITE_ADDRESS, most=LONGEST_ADDRESS)
    return address


def write_site(address: str) -> dict[str, Json]:
    return {"format": FORMAT, "address": address}


def read_site(content: Json) -> str:
    if need(int, read(dict, content, "site"), "format") != FORMAT:
        raise BadInput(Reason.MALFORMED, fault=f"this is not a site's address of format {FORMAT}")
    return checked_address(need(str, content, "address"))


def _is_this_computer(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    return host == "localhost" or host.endswith(".localhost")
