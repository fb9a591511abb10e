"""Cards that hold long rules: flavour and art give way first, then a card goes on to a second, and nothing is lost."""

import json
import random
import re
from itertools import count

import pytest

import support
from handout_support import card_boxes, context_of, flaws, htmls, printed
from sumptide.handouts.paper.cards import Card
from sumptide.handouts.paper.faces import faces_of

pytestmark = pytest.mark.needs("pango")

SENTENCES = (
    'Keep up to three of the crew off the table, and put two 2" entrances on its edges.',
    "In each **Priority phase**, the group arrives on a D6 of 4+.",
    "Any fighter may re-roll a failed Cool test, and is then at -1 to hit until the battle ends.",
    "Any gang may pay you a dead fighter's value, *kit included*, and roll 2D6.",
    "One Leader or Champion may Haggle as a post-battle action.",
)
FLAVOUR = "Somebody built this to last, and it very nearly did."
LONG_NAMES = ["The Resurrection Game", "Archaeotech Auctioning", "Out-Hive Smuggling Routes", "Redemptionist Backers"]
LONG_NAMES += ["Peddlers of Forbidden Lore", "Proxies of the Omnissiah"]


def rule(sentences, first=0):
    return " ".join(SENTENCES[n % len(SENTENCES)] for n in range(first, first + sentences))


def words(text):
    return re.findall(r"[^\W_]+", text.casefold())


def frames(result):
    """The text in each frame of each sheet that has any."""
    found = (
        [run for run in page.runs if left < run[0] < right and bottom < run[1] < top]
        for page in result.pages
        for left, bottom, right, top in card_boxes(page)
    )
    return [runs for runs in found if runs]


def checked(context):
    """Every territory card's text. No frame is untitled, and no line of a rule stands above its card's title."""
    texts = []
    for name, html in htmls(context).items():
        if re.fullmatch(r"deck-\d+", name):
            result = printed(context, name)
            assert flaws(name, html, result, context.paper) == []
            assert len(frames(result)) == html.count("<h2")
            texts += [" ".join(run[4] for run in runs) for runs in frames(result)]
    return texts


def test_flavour_goes_first_then_the_picture_and_only_then_is_there_a_second_card():
    def given_up(length):
        text = " ".join(["word"] * length)
        faces = faces_of(Card("Territory", "Tunnels", "", text=text, flavour=FLAVOUR))
        return len(faces), not faces[0].has_art, all(each.role != "flavour" for each in faces[-1].blocks)

    stages = list(dict.fromkeys(map(given_up, range(1, 180, 2))))
    assert stages[:4] == [(1, False, False), (1, False, True), (1, True, True), (2, False, False)]


@pytest.mark.parametrize(("paper", "ink"), [("A4", "full"), ("Letter", "low")])
def test_a_deck_of_real_rules_loses_and_breaks_no_word_and_fills_its_sheets(tmp_path, paper, ink):
    chance = random.Random(1)
    types = {name: {"income": "D6x10"} for name in LONG_NAMES}
    for n in range(12):
        house = {"Escher": {"boon": rule(chance.randint(1, 4), n), "while_held": {"reputation": 2}}}
        types[f"Works {n}"] = {"boon": rule(chance.choice((1, 3, 5, 8, 14)), n), "text": FLAVOUR, "houses": house}
    types["Works 0"] |= {"income": "D6x10", "with": dict.fromkeys(LONG_NAMES, "2D6x10")}
    files = {
        "rules.yaml": json.dumps({"territories": {"types": types}}),
        "territories.yaml": "".join(f"- {name}\n" for name in types),
    }
    context = context_of(support.campaign(tmp_path, files, rules="dominion"), paper=paper, ink=ink)
    cards = checked(context)
    for name, type_ in types.items():
        own = " ".join(text for text in cards if re.search(rf"^[A-Z ]+ {name}\b", text))
        found = iter(words(own))
        assert all(word in found for word in words(" ".join((*type_.get("with", ()), type_.get("boon", ""))))), name
    assert any("With The Resurrection Game" in text for text in cards)
    assert any("CARD 2 OF 2" in text for text in cards)
    assert sum(name.startswith("deck-") for name in htmls(context)) == -(-len(cards) // 8)


def test_lists_tables_and_boxes_in_a_boon_keep_their_words_and_numbers(tmp_path):
    rows = "".join(f"| {n} | Result{n} of the roll |\n" for n in range(1, 13))
    boon = (
        f"Choose:\n\n7. Duck\n8. Run\n   - far\n\n> [!NOTE]\n> Mind <b>the</b> gap\n\n| D12 | What |\n|--|--|\n{rows}"
    )
    files = {"territories.yaml": json.dumps([{"name": "Lock Nine", "zone": "Sump", "boon": boon}])}
    first, second = checked(context_of(support.campaign(tmp_path, files)))
    assert all(each in first for each in ("7. Duck", "8. Run", "– far", "Mind the gap", "1 · Result1", "CARD 1 OF 2"))
    assert "Lock Nine" in second and "12 · Result12" in second


@pytest.mark.parametrize("word", ["WM@mw", "Gogo", "illicit", "Шщж", "**bold**", "AP -1", "unbroken" * 9])
def test_the_fullest_single_card_stays_inside_its_frame(tmp_path, word):
    def card(number):
        facts = (("Held by", "nobody"), ("Income", "10"))
        return Card("The Sump", word.strip("*"), "", "1", "Level", text=" ".join([word] * number), facts=facts)

    fullest = next(card(n - 1) for n in count(1) if len(faces_of(card(n))) > 1)
    place = f"- {{name: '{fullest.name}', zone: Sump, income: 10, boon: '{fullest.text}'}}"
    assert len(checked(context_of(support.campaign(tmp_path, {"territories.yaml": place})))) == 1
