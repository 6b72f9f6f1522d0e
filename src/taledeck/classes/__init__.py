"""A teacher's class: one code, its pupils, and a table for each group. No HTTP."""
