"""Verse: the fluent style's phrases, chosen so that they scan and rhyme.

sounds  each word's stresses and rhyme
meter   what a haiku and a couplet are, as a constraint
index   the same of a voice's phrases, without decoding them
search  fills holes from left to right, and goes back where a line fails
"""
