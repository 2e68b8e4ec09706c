"""A run among its pipeline's other dates: its place (`timeline`), its figures (`points`), and their `judging`."""
