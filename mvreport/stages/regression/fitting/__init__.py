"""From a model's terms to a `Fitted` model. solve.py runs the passes; read the rest in the order that it uses them.

spec          what to fit
plan          which columns are categories or dates, and their levels
design        the terms as columns of a matrix
encoding      that matrix, for one block's rows
rows          the same with the outcome, and what each pass sums
residuals     the last pass: each row's figures, and the sums for the checks
sample        the rows that it keeps in memory
rare_levels   how few rows each coefficient rests on
fitted        the result
"""
