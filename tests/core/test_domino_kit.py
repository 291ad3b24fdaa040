import random
from itertools import combinations

import pytest

from parlour import BadInput
from parlour.kit.dominoes import Bone, Line, full_set, lay_out, line_places


def random_line(chance, spins, is_lopsided):
    bones = full_set()
    line = Line(spins).laying(bones.pop(chance.randrange(28)))
    while plays := [(bone, end) for bone in bones for end in line.ends_for(bone)]:
        newest = [play for play in plays if play[1] == line.ends[-1]]
        bone, end = chance.choice(newest if is_lopsided and newest else plays)
        bones.remove(bone)
        line = line.laying(bone, end)
    return line


def halves(spot):
    way = 0.5j if spot.face.upright else 0.5
    centre = complex(spot.x, spot.y)
    return [(centre - way, spot.face.first), (centre + way, spot.face.second)]


def apart(one, other):
    return max(abs((one - other).real), abs((one - other).imag))


@pytest.mark.parametrize("spins", [False, True])
def test_a_line_never_overlaps_itself_and_like_halves_touch(spins):
    chance = random.Random(1)
    for number in range(120):
        line = random_line(chance, spins, number % 2)
        spots = lay_out(line, chance.choice([8, 10, 12]))
        squares = [at for spot in spots for at, _ in halves(spot)]
        assert min(apart(*pair) for pair in combinations(squares, 2)) >= 1
        for spot, (_, on) in zip(spots[1:], line.tiles[1:], strict=True):
            pairs = ((a, b) for a in halves(spot) for b in halves(spots[on]))
            assert any(abs(a[0] - b[0]) < 1.2 and a[1] == b[1] for a, b in pairs)
        for place in line_places(line, 10, 4):
            half = 0.7 * place.width
            across, down = (half / 2, half) if place.pieces[0].face.upright else (half, half / 2)
            assert abs(place.x) + across <= 5.001 and abs(place.y) + down <= 2.001
            assert half > 0.2


def test_a_spinner_opens_its_tips_once_both_sides_are_covered():
    line, counts = Line(spins=True).laying(Bone(5, 5)), []
    for bone in (Bone(5, 0), Bone(5, 3), Bone(5, 2), Bone(5, 6), Bone(6, 6)):
        counts.append(line.total)
        line = line.laying(bone, line.ends_for(bone)[-1 if bone.is_double else 0])
    assert [*counts, line.total] == [10, 10, 3, 5, 11, 17]
    assert sorted(end.pips for end in line.ends) == [0, 2, 3, 6]


def test_doubles_lie_crosswise():
    line = Line().laying(Bone(6, 4))
    line = line.laying(Bone(4, 4), line.ends[1])
    assert [(s.x, s.y, s.face.upright) for s in lay_out(line, 8)] == [(0, 0, False), (1.5, 0, True)]


def test_tiles_are_read_either_way_round():
    assert {Bone.parse(text) for text in ("6-4", "4-6", "46", "[6|4]")} == {Bone(6, 4)}
    with pytest.raises(BadInput, match="is not a tile"):
        Bone.parse("six")
