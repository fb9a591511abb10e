"""Fetching a campaign's export from Munda Manager. Only `sync` does this, and only when it is asked to."""

import os
import re
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from http.client import HTTPException
from math import ceil
from pathlib import Path
from threading import Event, Thread
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, Request, build_opener

from sumptide import __version__
from sumptide.importing.munda_export import CAMPAIGN_ID, Export, parse_export
from sumptide.model import limits
from sumptide.model.problem import NOWHERE, Refused
from sumptide.writing.gitignore import ignore_all
from sumptide.writing.lock import WORK

SECONDS = 30
_SERVICE = "https://www.mundamanager.com"
_ADDRESS = re.compile(rf"(?:[^?#]*/campaigns/|(?=[0-9a-f-]{{36}}$))({CAMPAIGN_ID})(?:[/?#].*)?", re.IGNORECASE)
_PAUSE = f"{WORK}/munda-pause"
_USUAL_PAUSE, _LONGEST_PAUSE = 60, 86_400
_LATER = "try again later, or use a saved export"


def is_address(typed: str) -> bool:
    """Tell an address, or a bare id, from a file's name."""
    return bool(re.match(r"(?i)\s*(?:https?://|(?:www\.)?mundamanager\.com|[0-9a-f-]{36}\s*$)", typed))


def id_in(address: str) -> str:
    """Return the campaign's id. Nothing else of an address is used, so no address can lead us to another host."""
    if not (match := _ADDRESS.fullmatch(address.strip())):
        advice = "open the campaign's page in Munda Manager, and copy the address from the browser's bar"
        raise Refused.because(f"this is not a campaign's address; {advice}")
    return match[1]


def fetch(root: Path, campaign_id: str, waiting: Callable[[], None] = lambda: None) -> Export:
    """Fetch an export for the campaign in `root`. `waiting` is called again and again, and cancels by raising."""
    with suppress(OSError, ValueError):
        if 0 < (left := float((root / _PAUSE).read_bytes()) - time.time()) <= _LONGEST_PAUSE:
            raise _told_to_wait(left)
    # Tests set this variable. No file of a campaign can change the address.
    service = os.environ.get("SUMPTIDE_MUNDA_URL", _SERVICE).rstrip("/")
    try:
        data = _in_time(f"{service}/api/campaigns/{campaign_id}/data", waiting)
    except HTTPError as error:
        error.close()
        raise _refusal(root, error) from None
    except (OSError, HTTPException, ValueError) as error:
        cause = getattr(error, "reason", error)
        if isinstance(cause, TimeoutError):
            raise Refused.because(f"Munda Manager has not answered within {SECONDS} seconds; {_LATER}") from None
        advice = "check your internet connection, or use a saved export"
        raise Refused.because(f"Munda Manager cannot be reached ({cause}); {advice}") from None
    if not data.strip():
        raise Refused.because(f"Munda Manager's answer was empty; {_LATER}")
    # Advice to save a file in another encoding would be of no use here.
    export = parse_export(
        data.decode(errors="replace").encode(), NOWHERE, f"that is what Munda Manager sent, so {_LATER}"
    )
    return export.model_copy(update={"campaign": export.campaign.model_copy(update={"id": campaign_id})})


class _SameSite(HTTPRedirectHandler):
    """A handler that follows a redirect only within the same scheme, host and port."""

    def redirect_request(self, req: Request, fp: Any, code: int, msg: str, headers: Any, newurl: str) -> Request | None:
        if urlsplit(newurl)[:2] != urlsplit(req.full_url)[:2]:
            return None
        # The body of a redirect is of no use, and would be read with no limit.
        fp.close()
        return super().redirect_request(req, fp, code, msg, headers, newurl)


def _in_time(address: str, waiting: Callable[[], None]) -> bytes:
    """Download in a thread. A socket's time-out is only for each read, so it would let a trickle go on for ever."""
    outcome, given_up, deadline = Future[bytes](), Event(), time.monotonic() + SECONDS

    def download() -> None:
        try:
            outcome.set_result(_download(address, given_up))
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=download, daemon=True).start()
    try:
        while not wait([outcome], 0.1).done:
            waiting()
            if time.monotonic() > deadline:
                raise TimeoutError
    finally:
        given_up.set()
    return outcome.result()


def _download(address: str, given_up: Event) -> bytes:
    request = Request(address, headers={"Accept": "application/json", "User-Agent": f"Sumptide/{__version__}"})
    data, limit = bytearray(), limits.ASSET_BYTES
    with build_opener(_SameSite).open(request, timeout=SECONDS) as response:
        while not given_up.is_set():
            if len(data) + (response.length or 0) > limit:
                raise Refused.because(f"Munda Manager's answer is past the limit of {limit // 1_000_000} MB")
            if not (piece := response.read1(2**16)):
                break
            data += piece
    return bytes(data)


def _refusal(root: Path, error: HTTPError) -> Refused:
    if error.code == HTTPStatus.TOO_MANY_REQUESTS:
        seconds = _seconds(error.headers.get("Retry-After", ""))
        with suppress(OSError):
            if not (root / WORK).is_symlink():
                (root / WORK).mkdir(exist_ok=True)
                ignore_all(root / WORK)
                (root / _PAUSE).unlink(missing_ok=True)
                (root / _PAUSE).write_text(str(time.time() + seconds), "ascii")
        return _told_to_wait(seconds)
    if error.code == HTTPStatus.NOT_FOUND:
        return Refused.because("Munda Manager has no such campaign; check the address of the campaign's page")
    if error.code < HTTPStatus.BAD_REQUEST:
        return Refused.because("Munda Manager sent us on to another address, which is not followed; use a saved export")
    if error.code < HTTPStatus.INTERNAL_SERVER_ERROR:
        return Refused.because(f"Munda Manager refused to give the campaign (error {error.code}); use a saved export")
    return Refused.because(f"Munda Manager is out of order (error {error.code}); {_LATER}")


def _seconds(retry_after: str) -> float:
    """Read a Retry-After header, which is a number of seconds or a date."""
    try:
        is_number = retry_after.strip().isdecimal()
        seconds = float(retry_after) if is_number else parsedate_to_datetime(retry_after).timestamp() - time.time()
    except (ValueError, OverflowError):
        seconds = _USUAL_PAUSE
    return min(max(seconds, 1), _LONGEST_PAUSE)


def _told_to_wait(seconds: float) -> Refused:
    n, unit = (ceil(seconds), "second") if seconds <= 120 else (ceil(seconds / 60), "minute")
    return Refused.because(f"Munda Manager has had too many requests; try again in {n} {unit}{'s' * (n != 1)}")
