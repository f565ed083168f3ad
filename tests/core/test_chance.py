from collections import Counter

from parlour._core.chance import key_of, shuffled


def test_a_shuffle_never_changes():
    assert shuffled(range(10), key_of(7), "deal 0") == [9, 7, 8, 5, 2, 1, 6, 3, 0, 4]


def test_every_order_is_about_as_likely():
    orders = Counter(tuple(shuffled("abc", key_of(1), f"deal {n}")) for n in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
