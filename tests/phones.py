"""A player at the companion, and the Arbitrator who publishes to them."""

from contextlib import contextmanager

from command_support import CHOIR, EELS, record
from sites import build, hosted, tab
from sumptide.load import load
from support import GANGS, campaign, run, write

ODD = '\'Ere </script> "We" #1: @Żelazne_*_'
WON, PLAY, CHECK, WHICH = "Who won?", "Which gangs play?", "Tap what you rolled", "Roll for which"
DUEL = f"- {{challenge: Turf War, gangs: [{CHOIR}, {EELS}], at: Lock Nine}}\n"
CHALLENGES = """
    - {challenge: The Sludge Flood, gangs: [Gutter Choir, Iron Eels, Ash Widows], at: Lock Nine}
    - {challenge: Escape the Pit!, gangs: [Gutter Choir, Odd], at: Cable Orchard}
"""


def club(folder, cycles=16, log=CHALLENGES, files=None, **more):
    quoted = ODD.replace("'", "''")
    own = {"gangs.yaml": GANGS + f"    - {{name: '{quoted}', aka: Odd}}", cycles: log}
    return campaign(folder / "club", own | (files or {}), cycles=cycles, **more)


class Phone:
    def __init__(self, page, base, root, out):
        self.page, self.base, self.root, self.out = page, base, root, out

    def open(self, address):
        self.page.goto(self.base + address)
        return self

    def second_tab(self, address):
        page = self.page.context.new_page()
        page.set_default_timeout(10_000)
        return Phone(page, self.base, self.root, self.out).open(address)

    def publish(self, files=None, *, reload=True, past_the_cache=True):
        build(write(self.root, files or {}), self.out)
        if past_the_cache:
            # This is how it will be once the host's few minutes are over.
            self.page.context.new_cdp_session(self.page).send("Network.clearBrowserCache")
        if reload:
            self.page.reload()

    def play(self, nth=0):
        self.open("index.html").page.get_by_role("link", name="Play it").nth(nth).click()
        self.page.wait_for_selector("#head")

    def group(self, legend):
        return self.page.get_by_role("group", name=legend)

    def tap(self, legend, *labels):
        for label in labels:
            self.group(legend).get_by_label(label, exact=True).click()

    def press(self, name, times=1):
        for _ in range(times):
            self.page.get_by_role("button", name=name).click()

    def card(self, name):
        return self.page.locator(f"#{name}")

    @property
    def stored_games(self):
        return [key for key in self.page.evaluate("Object.keys(localStorage)") if ":game:" in key or ":tables:" in key]

    @property
    def message(self):
        return self.page.get_by_label("The message").input_value()

    def file(self, chat=str, *options):
        """The state of the game's cycle, once its message has been through a chat and `record`."""
        record(self.root, *options, stdin=chat(self.message))
        return self.checked()

    def checked(self):
        checked = run("check", self.root, "--strict")
        assert checked.exit_code == 0, checked.stderr
        return load(self.root).now


@contextmanager
def phone(browser, root, out, *, width=360, host=False, script=None, kept_for=0):
    """`out` is the host's folder, in which the site lies deep."""
    build(root, out / "a/b")
    with hosted(out, kept_for) as url:
        base = f"{url if host else out.as_uri() + '/'}a/b/"
        with tab(browser, base, width, permissions=["clipboard-read", "clipboard-write"]) as page:
            if script:
                page.context.add_init_script(script)
            yield Phone(page, base, root, out / "a/b")


def pick_up(me, address, scenario="Brawl", gangs=(CHOIR, EELS)):
    me.open(address)
    if scenario:
        me.page.get_by_label("Its name").fill(scenario)
    me.tap(PLAY, *gangs)
