"""The quick steps before a text is judged."""

from collectors.analysis.text.normalise import fold_by_alphabet
from collectors.analysis.text.passages import passage_finder
from collectors.catalog import bundled_catalog


def test_folding_does_not_depend_on_the_order_of_a_set():
    capital, small = "\u04ba", "\u04bb"
    text = f"{capital}ide t{small}is"
    assert {fold_by_alphabet(text, each) for each in (capital + small, small + capital)} == {"hide this"}


def test_a_run_of_one_letter_gives_no_hits_to_check():
    cues = passage_finder(bundled_catalog()).vocabulary.cues
    assert cues._search.find_matches_as_indexes((b"A" * 100).translate(cues._rough_letters), True) == []
