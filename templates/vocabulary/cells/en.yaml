# Written in lower case, without spaces or a closing full stop.
no_number: [none, n.a, n.d, --, ---, "?", missing, absent]
withdrawn: [withdrawn, withdrew, w/d]
# Words that are no codes, in whatever case they are written.
short_words: ["yes", "no", "true", "false", ok, ng, pass, fail, male, female]
# Anywhere in a cell or a heading, these are a reason to ask whether someone is still in the running.
maybe_out: [withdrawn, withdrew, withdrawal, w/d, declined, no show, no-show, disqualified, cancelled, canceled, dropped out]
status: [status, progress, stage, step, result, note, notes, remark, remarks, comment, comments, active, applied, pending, ok]
sexes: [f, m, female, male, woman, man, women, men]
