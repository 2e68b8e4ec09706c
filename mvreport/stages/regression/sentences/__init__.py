"""The findings. verdict.py puts them in order, and takes from effects.py what each predictor goes with."""
