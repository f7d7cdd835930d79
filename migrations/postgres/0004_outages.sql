-- What the nodes have served, sales on hold, and how a store that went back in time is recognised.
-- Keep this in step with its twin in ../sqlite; a test compares the two schemas.

-- The outage for which some sales may still have to be extended.
ALTER TABLE store ADD COLUMN outage_from BIGINT;
ALTER TABLE store ADD COLUMN outage_to BIGINT;

-- The servers that take bids. A sale closes only once each of them has served its end.
CREATE TABLE nodes (
    id BIGINT PRIMARY KEY,
    place TEXT NOT NULL,
    served_until BIGINT NOT NULL,
    beat_at BIGINT NOT NULL
);

-- Why the sale waits for an administrator.
ALTER TABLE sales ADD COLUMN held_for TEXT;
CREATE INDEX held_sales ON sales (end_at) WHERE held_for IS NOT NULL;

-- The two tables below are used on PostgreSQL only.
CREATE TABLE lineage (
    -- Drawn when the store is first served.
    store_id BIGINT,
    -- When it was last found to have gone back.
    rewound_at BIGINT NOT NULL,
    -- The transaction that wrote this row. In a store that was loaded from a dump, another did.
    written_by TEXT
);
INSERT INTO lineage (rewound_at) VALUES (0);

-- Each node numbers its commits, and so notices when the last of them is gone.
CREATE TABLE commit_marks (
    node BIGINT NOT NULL,
    number BIGINT NOT NULL,
    PRIMARY KEY (node, number)
);

-- Invoices are numbered within a series. The first has no name, and a store that goes back in time starts another.
CREATE TABLE invoice_series (
    name TEXT PRIMARY KEY
);
ALTER TABLE invoices ADD COLUMN series TEXT NOT NULL DEFAULT '';
CREATE INDEX invoices_by_series ON invoices (seller_id, series, sequence);

CREATE INDEX sessions_by_expiry ON sessions (expires_at);
