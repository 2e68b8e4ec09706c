"""What is wrong with a fitted model. diagnose.py puts the steps together.

flaw                           one fault, and its kinds
checks                         what the fit shows by itself
influence, groups, row_order   what shows in a second fit: without some rows, within groups, or along the rows
remedies                       other models that might be rid of a fault
forms, trial_rows              the logarithms, squares and products among those, and the sample that they are tried on
"""
