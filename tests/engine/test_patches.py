from hypothesis import given, settings
from hypothesis import strategies as st

from spacequest.engine.patches import patch_between, patched

NAMES = st.sampled_from(["a", "b", "0", "~a"])
VALUES = st.recursive(
    st.none() | st.integers(0, 1),
    lambda inner: st.lists(inner, min_size=5, max_size=5) | st.dictionaries(NAMES, inner, max_size=3),
    max_leaves=12,
)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(VALUES, VALUES)
def test_a_patch_turns_the_old_view_into_the_new(one, other):
    old, new = {"section": {"a": one}, "gone": 1}, {"section": {"a": other}, "come": 1}

    assert patched(old, patch_between(old, new)) == new


def test_a_patch_holds_only_what_changed():
    old = {"board": {"owners": list("aabbc"), "ring": True}, "turn": 1}
    new = {"board": {"owners": list("aaabc"), "ring": True}, "turn": 1}

    assert patch_between(old, new) == {"~board": {"~owners": {"2": "a"}}}
