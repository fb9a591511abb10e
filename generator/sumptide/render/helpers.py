"""The functions that any template may call. Each depends on its arguments alone."""

from collections.abc import Callable
from typing import Any

from sumptide.model.dates import long_date
from sumptide.model.names import listed
from sumptide.render.diagram import drawings
from sumptide.render.links.slugs import anchor
from sumptide.views.phrases import decimal, span, stopped, versus


def _by_name(*functions: Callable[..., Any]) -> dict[str, Callable[..., Any]]:
    return {function.__name__: function for function in functions}


FILTERS = _by_name(decimal, listed, long_date, stopped, versus)
FUNCTIONS = _by_name(anchor, drawings, span)
