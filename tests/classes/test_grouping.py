"""Groups and marks, with no server."""

from itertools import combinations, permutations

import pytest

from taledeck.classes.codes import new_codes, read_code
from taledeck.classes.grouping import for_latecomer, planned
from taledeck.classes.marking import misplaced, pairs_right
from taledeck.classes.state import Pupil


def pupils(count, sharing=1):
    return [Pupil(id, f"P{id}", "", id // sharing, "") for id in range(count)]


def sizes(groups):
    return sorted(map(len, groups), reverse=True)


@pytest.mark.parametrize(
    ("count", "size", "largest", "expected"),
    [(5, 4, 12, [3, 2]), (28, 4, 12, [4] * 7), (5, 2, 12, [3, 2]), (5, 2, 2, [2, 2, 1]), (1, 4, 12, [1])],
)
def test_group_sizes(count, size, largest, expected):
    assert sizes(planned(pupils(count), size, largest)) == expected


def test_any_class_is_shared_out_evenly_and_whole():
    for count in range(41):
        for size, largest in [(n, most) for most in (1, 3, 12) for n in range(1, most + 1)]:
            even = sizes(planned(pupils(count), size, largest))
            assert sum(even) == count
            assert not even or (even[0] - even[-1] <= 1 and even[0] <= min(largest, size + (size == 2)))
            for sharing in (2, 5):
                shared = sizes(planned(pupils(count, sharing), size, largest))
                assert sum(shared) == count and max(shared, default=0) <= largest


def test_those_at_one_device_stay_together():
    groups = planned(pupils(12, sharing=2), 4, 12)
    assert sizes(groups) == [4, 4, 4]
    assert [len({pupil.device for pupil in group}) for group in groups] == [2, 2, 2]


def test_the_teachers_placings_stand_as_more_arrive():
    placed = [pupil._replace(group=1 + (pupil.id > 4)) for pupil in pupils(6)]
    groups = planned(placed + pupils(13)[6:], 4, 12)
    assert (groups[0], groups[1][0], sizes(groups)) == (placed[:5], placed[5], [5, 4, 4])


def test_a_latecomer_makes_one_group_too_large_before_playing_alone():
    groups = {1: pupils(5), 2: pupils(9)[5:]}
    assert [for_latecomer(groups, 99, 4, largest) for largest in (12, 4)] == [2, None]
    assert for_latecomer(groups, 0, 4, 12) == 1


def test_a_near_miss_keeps_most_of_its_pairs():
    assert [pairs_right(laid) for laid in ((0, 1, 2, 3, 4), (1, 2, 3, 4, 0), (4, 3, 2, 1, 0))] == [4, 3, 0]


def test_a_card_is_misplaced_if_some_shortest_mending_moves_it():
    for laid in permutations(range(5)):
        rising = [run for n in range(1, 6) for run in combinations(laid, n) if list(run) == sorted(run)]
        longest = [set(run) for run in rising if len(run) == len(rising[-1])]
        assert misplaced(laid) == set(laid) - set.intersection(*longest)


def test_a_code_is_read_however_it_is_typed():
    code = next(new_codes("token"))
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    assert {read_code(typed) for typed in (code, f" {code[:3].lower()} - {code[3:]} ", wide)} == {code}
    assert {read_code(typed) for typed in ("", code[1:], f"A{code[1:]}", code * 2)} == {None}
