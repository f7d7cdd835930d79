-- What the nodes have served, sales on hold, and how a store that went back in time is recognised.
-- Keep this in step with its twin in ../postgres; a test compares the two schemas.

-- The outage for which some sales may still have to be extended.
ALTER TABLE store ADD COLUMN outage_from INTEGER;
ALTER TABLE store ADD COLUMN outage_to INTEGER;

-- The servers that take bids. A sale closes only once each of them has served its end.
CREATE TABLE nodes (
    id INTEGER PRIMARY KEY,
    place TEXT NOT NULL,
    served_until INTEGER NOT NULL,
    beat_at INTEGER NOT NULL
) STRICT;

-- Why the sale waits for an administrator.
ALTER TABLE sales ADD COLUMN held_for TEXT;
CREATE INDEX held_sales ON sales (end_at) WHERE held_for IS NOT NULL;

-- The two tables below are used on PostgreSQL only.
CREATE TABLE lineage (
    -- Drawn when the store is first served.
    store_id INTEGER,
    -- When it was last found to have gone back.
    rewound_at INTEGER NOT NULL,
    -- The transaction that wrote this row. In a store that was loaded from a dump, another did.
    written_by TEXT
) STRICT;
INSERT INTO lineage (rewound_at) VALUES (0);

-- Each node numbers its commits, and so notices when the last of them is gone.
CREATE TABLE commit_marks (
    node INTEGER NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (node, number)
) STRICT;

-- Invoices are numbered within a series. The first has no name, and a store that goes back in time starts another.
CREATE TABLE invoice_series (
    name TEXT PRIMARY KEY
) STRICT;
ALTER TABLE invoices ADD COLUMN series TEXT NOT NULL DEFAULT '';
CREATE INDEX invoices_by_series ON invoices (seller_id, series, sequence);

CREATE INDEX sessions_by_expiry ON sessions (expires_at);
