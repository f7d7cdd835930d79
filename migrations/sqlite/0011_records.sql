-- The keys that sign records and receipts, and flags on bidders who may not be strangers to a seller.
-- Keep this in step with its twin in ../postgres; a test compares the two schemas.

-- Numbered from 1. The highest signs.
CREATE TABLE signing_keys (
    number INTEGER PRIMARY KEY,
    -- Its line in the key file.
    public_key TEXT NOT NULL,
    -- Under the store's key. NULL once it has been replaced.
    sealed TEXT,
    created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE flags (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    client_id INTEGER NOT NULL REFERENCES clients,
    seller_id INTEGER NOT NULL REFERENCES sellers,
    -- The account that he shares something with, or 0.
    other_id INTEGER NOT NULL,
    -- What they share, as JSON.
    shared TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    reviewed_at INTEGER,
    note TEXT
) STRICT;
CREATE UNIQUE INDEX flags_once ON flags (client_id, seller_id, kind, other_id, shared);

CREATE TABLE flagged_lots (
    flag_id INTEGER NOT NULL REFERENCES flags ON DELETE CASCADE,
    product_id INTEGER NOT NULL,
    PRIMARY KEY (flag_id, product_id)
) STRICT, WITHOUT ROWID;

-- The sales that changed from this time on have yet to be looked at. It has one row.
CREATE TABLE flag_scan (
    since INTEGER NOT NULL
) STRICT;
INSERT INTO flag_scan (since) VALUES (0);
