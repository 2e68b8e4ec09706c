"""What a fitted model says, and how far to trust it. study.py takes the steps in turn.

drivers       the variables, with near-duplicates as one, and their shares of what is explained
predictions   the outcome with a variable at one value and at another, averaged over the rows
readings      which values to compare, so that a straight line, a category, a jump and a curve are each told rightly
accuracy      how well the model predicts rows that it has not seen
checks        the other ways of fitting that are worth a try, of which `bends` finds the curves and products
refits        what each of those does to the answer, and the verdict
sentences     all of this as findings, from the parts in `phrases`
"""
