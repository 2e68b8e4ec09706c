"""Whether groups fare alike. `groups` forms them, `compare` tests them, and `findings` says what came of it."""
