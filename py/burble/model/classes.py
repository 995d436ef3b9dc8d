"""Classes of words that are used alike, such as ships or countries. Class 0 is none."""

FAMILY = 64  # classes whose numbers have the same quotient by this are alike too
MOST_CLASSES = 128 * FAMILY
