-- An import's lines stay out of sight until it is published.
CREATE TABLE imports (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  published INTEGER NOT NULL DEFAULT 0
) STRICT;
