"""Real git repositories on this disk."""

import os
import socket
import subprocess
from contextlib import contextmanager

import support

# As GitHub does, the first branch that is pushed becomes the default.
FIRST_IS_DEFAULT = """#!/bin/sh
read old new ref
git rev-parse --verify --quiet HEAD >/dev/null || git symbolic-ref HEAD "$ref"
"""


def git(folder, *args):
    command = ["git", "-C", str(folder), "-c", "user.name=Trial", "-c", "user.email=trial@example.org", *args]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def new_computer(monkeypatch, home):
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    support.write(home, {"gitconfig": "[user]\nuseConfigOnly = true\n[init]\ndefaultBranch = main\n"})
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(home / "gitconfig"))
    for name in ("HOME", "XDG_CONFIG_HOME", "LOCALAPPDATA"):
        monkeypatch.setenv(name, str(home / "user"))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(home))


def script(path, text):
    support.write(path.parent, {path.name: text})
    path.chmod(0o755)
    return path


def empty_remote(home):
    git(home, "init", "--bare", "--initial-branch=unborn", "remote.git")
    script(home / "remote.git/hooks/post-receive", FIRST_IS_DEFAULT)
    return home / "remote.git"


@contextmanager
def silent_remote(monkeypatch):
    """Yield the address of a repository that accepts connections and never answers, and its socket."""
    monkeypatch.setenv("no_proxy", "*")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(20)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/club.git", listener


def wait_for_hang_up(connection):
    """Raise TimeoutError if the other end keeps the connection open."""
    with connection:
        connection.settimeout(10)
        while connection.recv(4096):
            pass


def connect(folder, remote):
    git(folder, "init")
    git(folder, "remote", "add", "origin", str(remote))
    return folder


def clone(remote, name, *options):
    git(remote.parent, "clone", *options, remote.as_uri(), name)
    return remote.parent / name


def send(folder):
    """As the manual has it."""
    git(folder, "add", ".")
    git(folder, "commit", "-m", "This week's results")
    git(folder, "push", "-u", "origin", "HEAD")


def publish(club, *options):
    return support.run("publish", club, "--no-pdf", *options)


def published(club, *options):
    done = publish(club, *options)
    assert done.exit_code == 0, done.stderr
    return done


def shipped(remote, branch="gh-pages"):
    return set(git(remote, "ls-tree", "-rz", "--name-only", branch).split("\0")) - {""}


def every_byte(remote, *branches):
    """Of all that those branches, or all of them, have ever held."""
    objects = git(remote, "rev-list", "--objects", "--no-object-names", *(branches or ["--all"]))
    return subprocess.check_output(["git", "-C", remote, "cat-file", "--batch"], input=objects.encode())
