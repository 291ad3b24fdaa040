"""Every patience, and any that a modder might write, gets a table that can be played on."""

from functools import cache
from itertools import combinations

import attrs
import pytest

import parlour
from parlour._catalogue.registry import catalogue
from parlour.kit.described import Described
from parlour.kit.piles import Piles
from parlour_art.geometry import Rect
from parlour_art.scenery.layout import Layout, reach, spots
from parlour_cli.terminal.drawing import draw

SMALLEST_FELT = Rect(0, 0, 784, 476)
LAYOUTS = ("auto", "columns", "wings", "fans", "grid", "cross", "clock")
CHAIN = ", ".join(f't{n} = ["t{n + 1}"]' for n in range(1, 40))
ODD = {
    "eight packs": "packs = 8\ntableau.count = 100\ncells.count = 30\nreserves.count = 30",
    "no foundations": """
        goal = "whole suits in the tableau"
        tableau.count = 9
        foundations.count = 0""",
    "one pile": 'tableau = { count = 1, cards = 1 }\nstock.to = "waste"',
    "some of everything": """
        packs = 2
        tableau = { count = 7, cards = 3 }
        cells.count = 3
        reserves = { count = 3, cards = 9 }
        stock = { to = "waste", draw = 5 }""",
    "a deep pyramid": 'tableau = { shape = "pyramid", count = 15, cards = 3 }\nstock.to = "waste"',
    "a chain of covers": f"tableau.count = 40\ncovers = {{ {CHAIN} }}",
    "tangled covers": """
        tableau = { count = 8, cards = 1, build = "never" }
        reserves.count = 2
        stock.to = "waste"
        [covers]
        t8 = ["t1", "t2", "t3"]
        t7 = ["t1", "r1"]
        t1 = ["t4"]
        t6 = ["t8", "t4"]
        r2 = ["t5"]""",
    "a cover two rows deep": """
        tableau = { count = 7, cards = 1, build = "never" }
        stock.to = "waste"
        covers = { t7 = ["t5", "t2"], t2 = ["t1"] }""",
    "gaps in two packs": 'packs = 2\ntableau.gaps = "aces start in front"',
}


def scene_of(game):
    return game.scene(game.view(game.setup(parlour.Rng("deal")), 0), 0)


def written(text):
    return scene_of(attrs.frozen(type("Written", (Described,), {"description": text}))())


@cache
def built_in():
    games = {name: listing.build() for name, listing in catalogue().games.items()}
    return {name: scene_of(game) for name, game in games.items() if isinstance(game, Described)}


def false_overlaps(scene):
    """Pairs of piles that can overlap, of which the one drawn later does not cover the other."""
    places = {place.id: place for place in scene.places}
    rects = {i: reach(attrs.evolve(place, tightest=0)) for i, place in places.items()}

    @cache
    def over(i):
        return {k for j in places[i].covered_by for k in {j, *over(j)}}

    return [
        (under, above)
        for under, above in combinations(places, 2)
        if rects[under].overlap(rects[above]).area > 1e-6 and above not in over(under)
    ]


def places_of(name):
    return {place.id: place for place in built_in()[name].places}


def test_no_game_has_piles_that_overlap_unless_one_covers_the_other():
    assert len(built_in()) > 190
    assert not {name: found for name, s in built_in().items() if (found := false_overlaps(s))}


def test_every_game_has_cards_that_can_be_read_in_the_smallest_window():
    for name, scene in built_in().items():
        assert Layout(scene, SMALLEST_FELT, 1).unit >= 40, name
        for place in scene.places:
            if place.fan and len(place.showing) > 1 and place.pieces[-2].code != "??":
                (x, y), (x2, y2) = spots(place)[-2:]
                assert abs(x2 - x) + abs(y2 - y) >= 0.219, (name, place.id)


def test_every_pile_of_every_game_is_hit_at_its_handle():
    for name, scene in built_in().items():
        layout = Layout(scene, SMALLEST_FELT, 1)
        for place in scene.places:
            if place.pieces or not place.vanishes:
                assert layout.hit(layout.handle(place.id))[0] is place, (name, place.id)


def test_every_game_fits_a_terminal_and_names_its_free_piles():
    for name, scene in built_in().items():
        lines = [line.plain for line in draw(scene, [], [], [])]
        assert max(map(len, lines)) <= 80, name
        free = {place.id for place in scene.places if not place.covered_by}
        assert free <= set(" ".join(lines).split()), name


@pytest.mark.parametrize("name", ODD)
def test_any_layout_copes_with_any_piles(name):
    for layout in LAYOUTS:
        scene = written(f'layout = "{layout}"\n{ODD[name]}')
        assert not false_overlaps(scene), layout
        assert Layout(scene, SMALLEST_FELT, 1).unit >= 16, layout


def test_piles_that_a_subclass_adds_get_places_too():
    class WithAShelf(Described):
        description = "tableau.count = 8"

        def pile_groups(self):
            book = super().pile_groups()
            book.append(Piles("s", "shelf", 2))
            return book

    scene = scene_of(WithAShelf())
    assert {"s1", "s2"} <= {place.id for place in scene.places}
    assert not false_overlaps(scene)


def test_covers_that_are_written_out_make_the_shape_that_they_describe():
    scene = written("""
        tableau = { count = 6, cards = 1, build = "never" }
        stock.to = "waste"
        covers = { t6 = ["t4", "t5"], t4 = ["t1", "t2"], t5 = ["t2", "t3"] }""")
    at = {place.id: place for place in scene.places}
    assert at["t1"].x < at["t4"].x < at["t2"].x < at["t5"].x < at["t3"].x
    assert at["t6"].x == pytest.approx(at["t2"].x)
    assert 0 < at["t4"].y - at["t6"].y < 1 and 0 < at["t1"].y - at["t4"].y < 1


def test_piles_stand_where_a_player_expects_them():
    canfield, golf = places_of("canfield"), places_of("golf")
    assert canfield["stock"].x < canfield["waste"].x < canfield["f1"].x
    assert canfield["stock"].y == canfield["f1"].y < canfield["t1"].y
    assert canfield["r1"].x < canfield["t1"].x
    assert golf["stock"].y == golf["f1"].y > golf["t1"].y


def test_the_clock_has_each_foundation_at_its_hour():
    homes = [p for i, p in places_of("grandfathers-clock").items() if i.startswith("f")]
    assert min(homes, key=lambda place: place.y).pieces[0].code == "9D"  # it ends on the queen
    assert max(homes, key=lambda place: place.x).pieces[0].code == "QC"  # and this on the three


def test_a_column_that_outgrows_its_room_stays_readable_and_on_the_table():
    scene = built_in()["spider"]
    cards = [place.pieces[-1] for place in scene.places if place.id.startswith("t")] * 4
    column = attrs.evolve(places_of("spider")["t1"], pieces=cards)
    layout = Layout(attrs.evolve(scene, places=[column, *scene.places[1:]]), SMALLEST_FELT, 1)
    assert spots(column)[1][1] - spots(column)[0][1] >= 0.22
    assert layout.outline(column).bottom <= SMALLEST_FELT.bottom + 1
