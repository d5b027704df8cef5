"""A host's own surprises: five kinds of small twist, each written as data."""
