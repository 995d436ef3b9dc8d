"""Suggest the next word, or finish or mend a half-typed one. Standard library only."""

from burble.predict.example import Contrast, contrast
from burble.predict.mixture import prepare
from burble.predict.suggest import Prediction, predict, predict_blend

__all__ = ["Contrast", "Prediction", "contrast", "predict", "predict_blend", "prepare"]
