"""Reading what a free sentence means, in French or English, with no model."""
