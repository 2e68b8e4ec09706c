# The endings of units that are points on a scale.
scale_units: [°C, "%"]
