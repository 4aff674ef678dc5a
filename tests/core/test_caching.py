from kiosk.core.caching import keeps_last


def test_work_is_done_again_only_for_other_objects():
    calls = []
    size = keeps_last(lambda first, second: calls.append(first) or len(first + second))
    one, equal, other = [1], [1], [2, 3]
    assert [size(one, other), size(one, other)] == [3, 3]
    assert len(calls) == 1
    assert [size(equal, other), size(equal, one)] == [3, 2]
    assert len(calls) == 3
