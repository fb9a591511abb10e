import random

from slugify import slugify

from sumptide.render.links.slugs import slug


def test_a_plain_name_gets_the_slug_that_the_library_would_give_it():
    chance = random.Random(1)
    for _ in range(2000):
        name = "x" + "".join(chance.choices('aB10 !"-', k=chance.choice([2, 8, 58, 59, 60, 70]))) + "y"
        assert slug(name) == slugify(" ".join(name.split()), max_length=60, word_boundary=True), name
