# Written in lower case, without spaces or a closing full stop.
no_number: [none, n.a, n.d, --, ---, "?", missing, absent]
withdrawn: [withdrawn, withdrew, w/d]
