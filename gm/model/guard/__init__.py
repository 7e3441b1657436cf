"""A model's prose, checked a sentence at a time before anyone sees it."""
