"""The size of a maximum matching in a graph, by Edmonds' blossom algorithm."""

from collections.abc import Iterator, Sequence


def most_pairs(neighbours: Sequence[int], among: int) -> int:
    """How many pairs of neighbours can be formed at once. A set of nodes is an integer's bits."""
    mates: dict[int, int] = {}
    # Pairing off greedily first leaves only a few nodes for the search.
    single = among
    for node in _members(among):
        if single >> node & 1 and (choice := neighbours[node] & single):
            other = choice.bit_length() - 1
            mates[node], mates[other] = other, node
            single &= ~(1 << node | 1 << other)
    for node in _members(single):
        if node not in mates:
            _augment(neighbours, among, mates, node)
    return len(mates) // 2


def _members(nodes: int) -> Iterator[int]:
    while nodes:
        lowest = nodes & -nodes
        yield lowest.bit_length() - 1
        nodes ^= lowest


def _augment(neighbours: Sequence[int], among: int, mates: dict[int, int], root: int) -> None:
    """Gives `root` a mate if a path of alternately unpaired and paired edges allows it."""
    parents: dict[int, int] = {}
    # An odd cycle, a blossom, counts as one node: its base.
    bases = list(range(len(neighbours)))
    outer = [root]

    def bases_to_root(node: int) -> list[int]:
        path = [bases[node]]
        while path[-1] != root:
            path.append(bases[parents[mates[path[-1]]]])
        return path

    def shrink_blossom(a: int, b: int) -> None:
        above_a = bases_to_root(a)
        base = next(each for each in bases_to_root(b) if each in above_a)
        inside: set[int] = set()
        for node, across in ((a, b), (b, a)):
            while bases[node] != base:
                inside.update((bases[node], bases[mates[node]]))
                parents[node], across = across, mates[node]
                node = parents[across]
        for node in [each for each in _members(among) if bases[each] in inside]:
            bases[node] = base
            if node not in outer:
                outer.append(node)

    # The list grows as it is walked.
    for node in outer:
        for other in _members(neighbours[node] & among):
            if bases[node] == bases[other] or mates.get(node) == other:
                continue
            if other in outer:
                shrink_blossom(node, other)
            elif other not in parents:
                parents[other] = node
                if other not in mates:
                    _flip_path(mates, parents, other)
                    return
                outer.append(mates[other])


def _flip_path(mates: dict[int, int], parents: dict[int, int], end: int | None) -> None:
    while end is not None:
        parent = parents[end]
        former = mates.get(parent)
        mates[end], mates[parent] = parent, end
        end = former
