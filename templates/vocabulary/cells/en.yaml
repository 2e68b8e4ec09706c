# Written in lower case, without spaces or a closing full stop.
no_number: [none, n.a, n.d, --, ---, "?", missing, absent]
withdrawn: [withdrawn, withdrew, w/d]
# Words that are no codes, in whatever case they are written.
short_words: ["yes", "no", "true", "false", ok, ng, pass, fail, male, female]
