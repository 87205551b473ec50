-- An import's lines are written in batches, and stay out of sight unless it is published.
CREATE TABLE imports (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  fileName TEXT NOT NULL DEFAULT '',
  atMs INTEGER NOT NULL DEFAULT 0,
  -- An undone import keeps its lines, and can be put back, until it is cleared.
  state TEXT NOT NULL DEFAULT 'writing' CHECK (state IN ('writing', 'published', 'undone', 'cleared')),
  published INTEGER GENERATED ALWAYS AS (state = 'published') STORED,
  imported INTEGER NOT NULL DEFAULT 0,
  duplicates INTEGER NOT NULL DEFAULT 0,
  rejected INTEGER NOT NULL DEFAULT 0
) STRICT;
