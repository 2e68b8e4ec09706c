# What a summary row is called. A word only raises a suspicion: it takes a second sign to leave a row out.
sum: [total, totals, subtotal, subtotals, sum, sums, all, overall]
mean: [average, averages, avg, mean, means]
median: [median]
max: [max, maximum, highest]
min: [min, minimum, lowest]
count: [count, n]
sd: [sd, std, stdev, std dev, std deviation, standard deviation, variance]
# Rows that no others determine.
given: [full mark, full marks, full score, possible, out of, example, pass mark, passing mark, pass score, passing score]
# These may stand beside such a word without saying whose total or average it is.
filler: [grand, overall, class, group, mark, marks, point, points, score, scores]
# People are called so too.
also_a_name: [max, min, sum]
# How a note under a table starts.
note: [note, notes, source, sources, legend, key]
# What a line under the header calls a column of numbers.
number_type: [int, integer, float, double, num, number, numeric, real, continuous]
