"""A user who fills in a form at the desk at random, in a real browser, and notes what the screen shows."""

from urllib.parse import unquote

LONGEST = 7
# Makes each change as a user would, waits until the form has followed, and returns the screen from before and after.
ACT = """async (changes) => {
    const form = document.querySelector("form[data-live]");
    const boxes = () => [...form.querySelectorAll("[name^='a/']:not([type=file])")];
    const screen = () => boxes().map((box) => ({
        name: box.name, value: box.value, type: box.type, style: box.className,
        filled: /radio|checkbox/.test(box.type) ? box.checked : box.value !== "",
        choices: [...((box.list ?? box).options ?? [])].map((option) => option.value).filter(Boolean),
        wrong: Boolean(box.closest(".wrong")),
    }));
    for (const [name, value] of changes) {
        const named = boxes().filter((box) => box.name === name);
        if (/radio|checkbox/.test(named[0].type)) named.find((box) => box.value === value).click();
        else {
            named[0].value = value;
            for (const kind of ["input", "change"]) named[0].dispatchEvent(new Event(kind, {bubbles: true}));
        }
    }
    const before = screen();
    while (form.ariaBusy) await new Promise((resume) => setTimeout(resume, 2));
    return [before, screen()];
}"""


def question_of(box):
    return box["name"].split("/")[1]


def shown(screen):
    """Each question's answer as a list of paths with values, in the screen's order and without the keys of rows."""
    answers = {question_of(box): [] for box in screen}
    for box in screen:
        path = [unquote(step) for step in box["name"].split("/")[2:] if not step.isdecimal()]
        if box["filled"]:
            answers[question_of(box)].append((tuple(path), box["value"].strip()))
    return answers


class RandomUser:
    def __init__(self, page, command, random):
        self.page, self.command, self.random = page, command, random
        self.longest = 0
        self.look()

    def look(self):
        self.screen = self.page.evaluate(ACT, [])[1]

    def act(self, changes):
        """No answer may vanish, appear or change when the form follows it."""
        before, self.screen = self.page.evaluate(ACT, changes)
        was, now = shown(before), shown(self.screen)
        for key, answer in was.items():
            assert sorted(now.get(key, [])) == sorted(answer), f"{self.command.name}: {key} changed by itself"

    def boxes(self, key):
        return [box for box in self.screen if question_of(box) == key]

    def keys(self):
        """Moving an entry, or having it correct another, would not save this form's own entry."""
        return [key for key in shown(self.screen) if key not in ("cycle", "duplicate")]

    def value_for(self, box):
        if box["type"] in ("radio", "checkbox"):
            return box["value"]
        if box["type"] == "select-one":
            taken = {each["value"] for each in self.boxes(question_of(box))}
            return self.random.choice([each for each in box["choices"] if each not in taken] or box["choices"] or [""])
        typed = {
            "number-box": str(self.random.randint(1, 4)),
            "date-box": f"2031-03-{self.random.randint(10, 28)}",
            "colour-box": "teal",
            "code-box": f"terms: {{Tea: Take {self.random.randrange(99)} minutes.}}",
        }
        return typed.get(box["style"]) or self.random.choice([*box["choices"], f"Word {self.random.randrange(9999)}"])

    def row_of(self, box):
        """The box alone, or the cells of its row that a row needs."""
        row, field = box["name"].rpartition("/")[0], self.command.field(question_of(box))
        if not row.rpartition("/")[2].isdecimal():
            return [box]
        needless = {column.key for column in field.columns if column.required is False}
        cells = (each for each in self.screen if each["name"].startswith(f"{row}/"))
        return [each for each in cells if each is box or each["name"].rpartition("/")[2] not in needless]

    def add(self, key):
        if empty := [box for box in self.boxes(key) if not box["filled"]]:
            self.act([(box["name"], self.value_for(box)) for box in self.row_of(self.random.choice(empty))])

    def empty(self, boxes):
        full = (box for box in boxes if box["filled"] and box["type"] != "radio")
        self.act([(box["name"], box["value"] if box["type"] == "checkbox" else "") for box in full])

    def empty_one(self, key):
        """Emptying a cell empties its row."""
        if full := [box for box in self.boxes(key) if box["filled"]]:
            name = self.random.choice(full)["name"]
            row = name.rpartition("/")[0]
            in_row = [box for box in full if box["name"].startswith(f"{row}/") and row.split("/")[-1].isdecimal()]
            self.empty(in_row or [box for box in full if box["name"] == name][:1])

    def change(self, key):
        if boxes := self.boxes(key):
            box = self.random.choice([box for box in boxes if box["filled"]] or boxes)
            self.act([(each["name"], self.value_for(each)) for each in self.row_of(box)])

    def items(self, key):
        steps = (box["name"].split("/")[2:3] for box in self.boxes(key) if box["filled"])
        return len({step[0] for step in steps if step and step[0].isdecimal()})

    def fill_in(self):
        """Grow one list and thin it out, then add, empty and change answers in any order."""
        lists = [key for key in self.keys() if any(box["name"].startswith(f"a/{key}/0") for box in self.screen)]
        for key in self.random.sample(lists, min(1, len(lists))):
            for _ in range(self.random.choice((3, LONGEST)) - self.items(key)):
                self.add(key)
            self.longest = max(self.longest, self.items(key))
            for _ in range(2):
                self.empty_one(key)
        for _ in range(min(6, 2 * len(self.keys()))):
            self.random.choice((self.add, self.add, self.change, self.empty_one))(self.random.choice(self.keys()))

    def needs(self, key):
        return self.command.field(key).required is True

    def answer_what_is_needed(self):
        for key in self.keys():
            for _ in range(1 + self.command.field(key).many):
                if self.needs(key) and len(shown(self.screen).get(key, ())) < 1 + self.command.field(key).many:
                    self.add(key)

    def mend(self):
        """Redo what is marked as wrong. If nothing is, empty what is not needed, and change an answer that is."""
        wrong = list(dict.fromkeys(question_of(box) for box in self.screen if box["wrong"]))
        for key in wrong or [key for key in self.keys() if not self.needs(key)]:
            if key == "duplicate":
                self.act([("a/duplicate", "add")])
            elif any(box["filled"] and box["type"] != "radio" for box in self.boxes(key)):
                self.empty(self.boxes(key))
            elif wrong:
                self.add(key)
        if not wrong:
            self.change(self.random.choice(self.keys()))

    def is_asked_to_agree(self):
        return bool(self.page.locator('#plan[aria-label="What this will do"]').count())

    def save(self):
        """Press Save, mending what is refused, and return what the screen showed when the form was saved."""
        for _ in range(14):
            if not self.is_asked_to_agree():
                self.answer_what_is_needed()
            answers = shown(self.screen)
            with self.page.expect_navigation():
                self.page.evaluate("document.querySelector('#actions [value=save]').click()")
            if "done=" in self.page.url:
                return answers
            self.look()
            again = shown(self.screen)
            for key in answers.keys() - {"draw", "winner"}:
                assert sorted(again.get(key, [])) == sorted(answers[key]), (
                    f"{self.command.name}: {key} came back changed"
                )
            if not self.is_asked_to_agree():
                self.mend()
        raise AssertionError(
            f"{self.command.name} is never saved: {self.page.locator('#trouble, .error, #plan').all_inner_texts()}"
        )
