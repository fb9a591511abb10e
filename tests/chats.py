"""Imitations of what a chat makes of a message by the time that it has been copied out again."""

import json
import re
import string


def packed(data):
    """A result's code, by the documented format and without copies."""
    number = int.from_bytes(data)
    number, digits = (number << 20) + number % 1_000_003, ""
    while number:
        number, digit = divmod(number, 61)
        digits = (string.digits + string.ascii_letters)[digit] + digits
    return f"sumptide1{digits}Z"


def _rendered(message):
    """Discord's Markdown: the marks of headings, lists and emphasis are not in what is selected, nor are indents."""
    lines = []
    for n, part in enumerate(re.split(r"```(?:yaml)?\n?", message)):
        if n % 2 == 0:
            part = re.sub(r"(?m)^(?:#{1,3} |- | {1,2})", "", part)
            part = re.sub(r"(\*\*|__|~~|\|\||\*|(?<!\w)_)(.+?)\1", r"\2", part)
            part = re.sub(r"\\([^\w\s])", r"\1", part)
        lines.append(part.strip("\n"))
    return "\n".join(lines)


def discord(*messages):
    assert all(len(each) <= 2000 for each in messages)
    said = (f"Ada — Today at 21:0{n}\n{_rendered(each)}\nAda\n — \n21:09\ngg: all" for n, each in enumerate(messages))
    return "\n".join(("Mo — Yesterday at 19:55\nnote: bring dice\nwho's in?", *said, "see you next week"))


def whatsapp(*messages):
    """Several messages copied on an iPhone, with its lists and its unseen marks."""
    listed = (re.sub(r"(?m)^- ", "•\u2060  \u2060", each.strip()) for each in ("Battle: tonight?", *messages, "nice"))
    return "\r\n".join(f"\u200e[02/01/2027, 21:0{n}:11\u202fPM] Ada: {each}" for n, each in enumerate(listed))


def whatsapp_export(*messages):
    return "".join(
        f"02/01/2027, 21:0{n} - Ada: {each.strip()}\n" for n, each in enumerate(("hi", *messages, "end: 10pm"))
    )


def mail(*messages):
    """Wrapped, and quoted in a reply."""
    lines = (line for each in messages for line in re.sub(r"(\w{70})", "\\1\n", each).splitlines())
    return "On Saturday, Ada wrote:\n" + "".join(f"> {line}\n" for line in lines) + "\nThanks!"


CHATS = (discord, whatsapp, whatsapp_export, mail)


def sent(entry, cycle=1, *, by=None, label="", campaign="Trial", **more):
    """The code that a phone sends for a result. `by` is the message's id, which a site from release 0.2 leaves out."""
    return packed(json.dumps([campaign, cycle, label, entry | more | ({"messages": [by]} if by else {})]).encode())
