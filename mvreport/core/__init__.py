"""The small parts that everything else is built from: messages, errors, names, options and the engine."""
