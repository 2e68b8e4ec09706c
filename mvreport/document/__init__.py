"""What a report says, as a typed value in one language. Stages build it, and every format is written from it."""
