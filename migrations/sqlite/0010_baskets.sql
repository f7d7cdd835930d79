-- Baskets, two issuers of invoices, payments of any amount, bank statements and collections.
-- Keep this in step with its twin in ../postgres; a test compares the two schemas.

-- Who the marketplace is on its invoices, as JSON. Its one row is also the lock under which invoices are numbered.
CREATE TABLE marketplace (
    identity TEXT,
    revision INTEGER NOT NULL
) STRICT;
INSERT INTO marketplace (revision) VALUES (1);

-- When an issuer was last asked for the identity that awards wait for. 0 stands for the marketplace.
CREATE TABLE identity_requests (
    issuer_id INTEGER PRIMARY KEY,
    asked_at INTEGER NOT NULL
) STRICT;

ALTER TABLE clients ADD COLUMN vat_number TEXT;

-- A buyer's awards in one seller's day, or one award that is in no day.
CREATE TABLE baskets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    seller_id INTEGER NOT NULL REFERENCES sellers,
    client_id INTEGER NOT NULL REFERENCES clients,
    sale_day_id INTEGER
) STRICT;
CREATE UNIQUE INDEX baskets_by_day ON baskets (sale_day_id, seller_id, client_id) WHERE sale_day_id IS NOT NULL;
-- Each of these has its own invoice and its own reference already.
INSERT INTO baskets (id, seller_id, client_id) SELECT id, seller_id, client_id FROM awards;

ALTER TABLE awards ADD COLUMN basket_id INTEGER NOT NULL DEFAULT 0;
ALTER TABLE awards ADD COLUMN lot_vat_basis_points INTEGER NOT NULL DEFAULT 0;
-- As JSON.
ALTER TABLE awards ADD COLUMN exemption TEXT;
-- What follows from the price and the rates, for lists and sums. The fee is with its VAT.
ALTER TABLE awards ADD COLUMN fee INTEGER NOT NULL DEFAULT 0;
ALTER TABLE awards ADD COLUMN total INTEGER NOT NULL DEFAULT 0;
ALTER TABLE awards ADD COLUMN by_card INTEGER NOT NULL DEFAULT 0;
ALTER TABLE awards ADD COLUMN by_transfer INTEGER NOT NULL DEFAULT 0;
ALTER TABLE awards ADD COLUMN to_send_back INTEGER NOT NULL DEFAULT 0;
ALTER TABLE awards ADD COLUMN sent_back INTEGER NOT NULL DEFAULT 0;
ALTER TABLE awards ADD COLUMN paid_at INTEGER;
ALTER TABLE awards ADD COLUMN reminded_at INTEGER;
UPDATE awards SET basket_id = awards.id, lot_vat_basis_points = p.lot_vat_basis_points,
    fee = (awards.price * p.buyer_fee_basis_points + 5000) / 10000
        + ((awards.price * p.buyer_fee_basis_points + 5000) / 10000 * p.fee_vat_basis_points + 5000) / 10000
FROM products p WHERE p.id = awards.product_id;
UPDATE awards SET total = price + fee;
UPDATE awards SET paid_at = changed_at WHERE paid_by IS NOT NULL;
UPDATE awards SET paid_at = fees.entered_at FROM (
    SELECT reference, MIN(created_at) AS entered_at FROM statement_entries WHERE kind = 'fee' GROUP BY reference
) AS fees WHERE fees.reference = 'LOT ' || awards.product_id || ' CLIENT ' || awards.client_id;
UPDATE awards SET by_card = total - deposit_credit WHERE paid_by = 'card' AND status <> 'cancelled';
UPDATE awards SET by_transfer = total - deposit_credit WHERE paid_by = 'transfer' AND status <> 'cancelled';
UPDATE awards SET to_send_back = total - deposit_credit WHERE transfer_refund = 'due';
UPDATE awards SET sent_back = total - deposit_credit WHERE transfer_refund = 'sent';
ALTER TABLE awards DROP COLUMN transfer_refund;
CREATE INDEX awards_by_basket ON awards (basket_id);

-- The lots of a card payment that is for several, each with its part of the amount.
CREATE TABLE card_shares (
    reference TEXT NOT NULL REFERENCES card_attempts,
    product_id INTEGER NOT NULL REFERENCES products,
    amount INTEGER NOT NULL,
    PRIMARY KEY (reference, product_id)
) STRICT;
CREATE INDEX card_shares_by_lot ON card_shares (product_id);
-- The lots that a transaction has paid.
CREATE TABLE card_payments (
    transaction_id INTEGER NOT NULL REFERENCES card_transactions,
    product_id INTEGER NOT NULL REFERENCES products,
    PRIMARY KEY (transaction_id, product_id)
) STRICT;
INSERT INTO card_payments SELECT t.id, a.product_id FROM card_transactions t JOIN awards a ON a.id = t.award_id;
DROP INDEX card_transactions_by_award;
ALTER TABLE card_transactions DROP COLUMN award_id;
-- The lot whose money it is part of. Where it is NULL, that is its attempt's lot.
ALTER TABLE card_operations ADD COLUMN product_id INTEGER;

-- A transfer to a seller: a line of its bank statement, or one that its staff typed in.
CREATE TABLE transfers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    seller_id INTEGER NOT NULL REFERENCES sellers,
    status TEXT NOT NULL,
    -- As in 2027-01-04.
    received_on TEXT NOT NULL,
    amount INTEGER NOT NULL,
    payer TEXT,
    label TEXT NOT NULL,
    -- Set for a line of a statement, which is stored once however often it is sent.
    fingerprint TEXT,
    -- Set while it is recorded as this buyer's.
    client_id INTEGER,
    created_at INTEGER NOT NULL,
    UNIQUE (seller_id, fingerprint)
) STRICT;
CREATE INDEX transfers_by_status ON transfers (seller_id, status, received_on);
CREATE INDEX transfers_by_client ON transfers (client_id) WHERE client_id IS NOT NULL;

-- Money that has come for an award or, below 0, gone back. A row never changes.
CREATE TABLE receipts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    seller_id INTEGER NOT NULL REFERENCES sellers,
    award_id INTEGER NOT NULL REFERENCES awards,
    means TEXT NOT NULL,
    amount INTEGER NOT NULL,
    -- For a transfer that has a date, noon of that day.
    received_at INTEGER NOT NULL,
    transfer_id INTEGER,
    card_reference TEXT
) STRICT;
CREATE INDEX receipts_by_seller ON receipts (seller_id, received_at);
CREATE INDEX receipts_by_award ON receipts (award_id);
CREATE INDEX receipts_by_transfer ON receipts (transfer_id) WHERE transfer_id IS NOT NULL;
INSERT INTO receipts (seller_id, award_id, means, amount, received_at)
SELECT seller_id, id, 'deposit', deposit_credit, created_at FROM awards WHERE deposit_credit > 0
UNION ALL SELECT seller_id, id, 'deposit', -deposit_credit, changed_at FROM awards WHERE deposit_credit > 0 AND status = 'cancelled'
UNION ALL SELECT seller_id, id, COALESCE(paid_by, 'transfer'), total - deposit_credit, COALESCE(paid_at, changed_at) FROM awards
    WHERE paid_by IN ('card', 'transfer') OR to_send_back + sent_back > 0
UNION ALL SELECT seller_id, id, COALESCE(paid_by, 'transfer'), deposit_credit - total, changed_at FROM awards
    WHERE status = 'cancelled' AND to_send_back = 0 AND (paid_by IN ('card', 'transfer') OR sent_back > 0);

-- SQLite cannot drop a UNIQUE, so the table is made anew.
CREATE TABLE new_invoices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    seller_id INTEGER NOT NULL REFERENCES sellers,
    sequence INTEGER NOT NULL,
    content TEXT NOT NULL,
    series TEXT NOT NULL DEFAULT '',
    -- The seller, or 0 for the marketplace.
    issuer_id INTEGER NOT NULL,
    basket_id INTEGER NOT NULL,
    number TEXT NOT NULL,
    issued_at INTEGER NOT NULL,
    -- For a credit note, its invoice.
    cancels_id INTEGER,
    UNIQUE (issuer_id, sequence)
) STRICT;
INSERT INTO new_invoices
SELECT id, seller_id, sequence, content, series, seller_id, award_id, content ->> 'number', content ->> 'issuedAt', (
    SELECT MAX(e.id) FROM invoices e WHERE e.award_id = i.award_id AND e.id < i.id AND i.content ->> 'cancels' IS NOT NULL
) FROM invoices i;
-- The lots that an invoice or a credit note is about.
CREATE TABLE invoice_lots (
    invoice_id INTEGER NOT NULL REFERENCES new_invoices,
    award_id INTEGER NOT NULL REFERENCES awards,
    PRIMARY KEY (invoice_id, award_id)
) STRICT;
INSERT INTO invoice_lots SELECT id, award_id FROM invoices;
DROP TABLE invoices;
ALTER TABLE new_invoices RENAME TO invoices;
CREATE INDEX invoice_lots_by_award ON invoice_lots (award_id);
CREATE INDEX invoices_by_series ON invoices (issuer_id, series, sequence);
CREATE INDEX invoices_by_seller ON invoices (seller_id, issued_at);
CREATE INDEX invoices_by_basket ON invoices (basket_id);

-- For the lots of one day, of one town, of both, or for all the seller's.
CREATE TABLE collection_slots (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    seller_id INTEGER NOT NULL REFERENCES sellers,
    sale_day_id INTEGER,
    town TEXT,
    start_at INTEGER NOT NULL,
    end_at INTEGER NOT NULL,
    capacity INTEGER NOT NULL
) STRICT;
CREATE INDEX collection_slots_by_seller ON collection_slots (seller_id, end_at);

-- When a basket's lots in one town are taken away, and by whom if not by their buyer.
CREATE TABLE collections (
    basket_id INTEGER NOT NULL REFERENCES baskets,
    town TEXT NOT NULL,
    slot_id INTEGER REFERENCES collection_slots,
    -- As JSON.
    carrier TEXT,
    PRIMARY KEY (basket_id, town)
) STRICT;
CREATE INDEX collections_by_slot ON collections (slot_id) WHERE slot_id IS NOT NULL;

CREATE TABLE handovers (
    award_id INTEGER PRIMARY KEY REFERENCES awards,
    -- As JSON: who took the lot, and its keys, papers and mileage.
    content TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    -- Set for a vehicle: by when its transfer must be declared, and when it was.
    declare_by INTEGER,
    declared_at INTEGER
) STRICT;

-- What a seller's staff has yet to be told of its sales, or was told within the last day.
CREATE TABLE staff_news (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    seller_id INTEGER NOT NULL,
    -- The mail that would say it alone, as JSON.
    mail TEXT NOT NULL,
    sale_day_id INTEGER,
    -- Whether it waits for the end of that day.
    is_held INTEGER NOT NULL,
    due_at INTEGER NOT NULL,
    sent_at INTEGER
) STRICT;
CREATE INDEX staff_news_by_seller ON staff_news (seller_id, sent_at);
