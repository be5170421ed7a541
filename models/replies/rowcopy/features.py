"""Rowcopy's yes-or-no features of an item, packed into one integer. Trained weights depend on this order.

"Places" are four bits: the user's last message, an earlier one, and the same for the system. "Speakers" are two.
"""

from itertools import accumulate

_WIDTHS = {
    "shape": 6,  # a plain word, a time, an ordinal, a temperature, a number, or anything else with a digit
    # Of the conversation's words:
    "age_and_speaker": 8,
    "has_facts": 1,
    "is_value": 1,
    "is_known_value": 1,
    "in_named_row": 1,
    "in_asked_column": 1,
    "stem_in_named_row": 1,
    "stem_in_any_row": 1,
    "names_a_row": 1,
    "names_several_rows": 1,
    "capitalised": 1,
    # Of the rows' facts:
    "value_places": 4,
    "first_stem_speakers": 2,
    "any_stem_speakers": 2,
    "subject_places": 4,
    "subject_first_stem_places": 4,
    "subject_any_stem_places": 4,
    "row_value_places": 4,
    "row_first_stem_places": 4,
    "cell_value_speakers": 2,
    "cell_first_stem_speakers": 2,
    "column_places": 4,
    "least_or_most_in_row": 2,
    "rank_in_column": 5,
    "cell_least_or_most": 2,
    "cell_high_least_or_most": 2,
    "is_subject": 1,
    "is_unique": 1,
    "is_heading": 1,
    "subject_named_last": 1,
    "least_amount_of_its_kind": 1,
    "unused": 4,
}
_OFFSETS = dict(zip(_WIDTHS, accumulate(_WIDTHS.values(), initial=0), strict=False))
FEATURES = sum(_WIDTHS.values())


def pack(**features: int) -> int:
    packed = 0
    for name, bits in features.items():
        if bits:
            packed |= bits << _OFFSETS[name]
    return packed
