-- Sale days as the unit of work, linked lots, sales after an unsold lot, and news of many lots.
-- Keep this in step with its twin in ../postgres; a test compares the two schemas.

ALTER TABLE sale_days ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
-- Its first lot closes then, and each of the others this many milliseconds after the one before.
ALTER TABLE sale_days ADD COLUMN first_end_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sale_days ADD COLUMN closing_interval INTEGER NOT NULL DEFAULT 0;
-- The last number that it has given to a lot. ends_at is when that lot was to close.
ALTER TABLE sale_days ADD COLUMN last_number INTEGER NOT NULL DEFAULT 0;
-- As JSON: its texts on viewing, collection and terms, and what one registration for the whole day takes.
ALTER TABLE sale_days ADD COLUMN particulars TEXT NOT NULL DEFAULT '{}';
ALTER TABLE sale_days ADD COLUMN registration TEXT NOT NULL DEFAULT '{}';

-- The lot's number in its day's catalogue.
ALTER TABLE products ADD COLUMN day_number INTEGER;
UPDATE products SET day_number = ranked.number FROM (
    SELECT p.id, ROW_NUMBER() OVER (PARTITION BY p.sale_day_id ORDER BY s.end_at, p.id) AS number
    FROM products p JOIN sales s ON s.product_id = p.id WHERE p.sale_day_id IS NOT NULL
) AS ranked WHERE ranked.id = products.id;
UPDATE sale_days SET last_number = (SELECT COUNT(*) FROM products WHERE sale_day_id = sale_days.id);
UPDATE sale_days SET first_end_at = COALESCE(
    (SELECT MIN(s.end_at) FROM products p JOIN sales s ON s.product_id = p.id WHERE p.sale_day_id = sale_days.id), ends_at
);
UPDATE sale_days SET closing_interval = COALESCE((
    SELECT (s.end_at - sale_days.first_end_at) / 1000 * 1000 FROM products p JOIN sales s ON s.product_id = p.id
    WHERE p.sale_day_id = sale_days.id AND p.day_number = 2 AND s.end_at - sale_days.first_end_at <= 3600000
), 60000);
CREATE INDEX products_by_change ON products (changed_at);
CREATE INDEX relisted_products ON products (relisted_as) WHERE relisted_as IS NOT NULL;

ALTER TABLE sales ADD COLUMN link_id INTEGER;
CREATE INDEX linked_sales ON sales (link_id) WHERE link_id IS NOT NULL;

-- Set for a request that is for every lot of this day, and not only for the one on which it was made.
ALTER TABLE authorizations ADD COLUMN sale_day_id INTEGER;
CREATE UNIQUE INDEX authorizations_by_day ON authorizations (sale_day_id, client_id) WHERE sale_day_id IS NOT NULL;

-- Set while the record belongs to a day. A deposit passes, with its attempt, to the first lot that its bidder wins.
ALTER TABLE card_attempts ADD COLUMN sale_day_id INTEGER;
ALTER TABLE deposits ADD COLUMN sale_day_id INTEGER;
-- The day that it was left for, whichever lot it has passed to.
ALTER TABLE deposits ADD COLUMN covered_day_id INTEGER;
CREATE INDEX card_attempts_by_day ON card_attempts (sale_day_id, client_id) WHERE sale_day_id IS NOT NULL;
CREATE INDEX deposits_by_day ON deposits (sale_day_id, client_id) WHERE sale_day_id IS NOT NULL;
CREATE INDEX deposits_by_covered_day ON deposits (covered_day_id, client_id) WHERE covered_day_id IS NOT NULL;

-- See server/crates/engine/src/covers.rs. They are written with bids, so they carry no foreign keys.
CREATE TABLE covers (
    day_id INTEGER NOT NULL,
    client_id INTEGER NOT NULL,
    PRIMARY KEY (day_id, client_id)
) STRICT;
CREATE TABLE covered_bids (
    day_id INTEGER NOT NULL,
    client_id INTEGER NOT NULL,
    product_id INTEGER NOT NULL,
    PRIMARY KEY (day_id, client_id, product_id)
) STRICT;

-- A slot is for one lot, or else for a day's lots: those in its town, or all of them if it names none.
-- SQLite cannot drop a NOT NULL, so both tables are made anew.
CREATE TABLE new_slots (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    product_id INTEGER REFERENCES products,
    start_at INTEGER NOT NULL,
    end_at INTEGER NOT NULL,
    capacity INTEGER NOT NULL,
    sale_day_id INTEGER REFERENCES sale_days,
    town TEXT,
    address TEXT,
    UNIQUE (product_id, start_at)
) STRICT;
CREATE TABLE new_visits (
    product_id INTEGER NOT NULL REFERENCES products,
    client_id INTEGER NOT NULL REFERENCES clients,
    slot_id INTEGER NOT NULL REFERENCES new_slots,
    booked_at INTEGER NOT NULL,
    PRIMARY KEY (product_id, client_id)
) STRICT;
INSERT INTO new_slots (id, product_id, start_at, end_at, capacity) SELECT id, product_id, start_at, end_at, capacity FROM visit_slots;
INSERT INTO new_visits SELECT product_id, client_id, slot_id, booked_at FROM visits;
DROP TABLE visits;
DROP TABLE visit_slots;
ALTER TABLE new_slots RENAME TO visit_slots;
ALTER TABLE new_visits RENAME TO visits;
CREATE INDEX visits_by_slot ON visits (slot_id);
CREATE INDEX visits_by_client ON visits (client_id);
CREATE INDEX visit_slots_by_day ON visit_slots (sale_day_id) WHERE sale_day_id IS NOT NULL;

-- What a seller offers should the lot be unsold.
CREATE TABLE after_sales (
    product_id INTEGER PRIMARY KEY REFERENCES products,
    duration INTEGER NOT NULL,
    buy_now_price INTEGER,
    -- Whether a lot of a public auction may go under its last bid.
    is_mandate_amended INTEGER NOT NULL,
    -- NULL until it opens.
    ends_at INTEGER
) STRICT;

CREATE TABLE after_sale_offers (
    product_id INTEGER NOT NULL REFERENCES products,
    client_id INTEGER NOT NULL REFERENCES clients,
    seller_id INTEGER NOT NULL REFERENCES sellers,
    status TEXT NOT NULL,
    amount INTEGER NOT NULL,
    counter_amount INTEGER,
    revision INTEGER NOT NULL,
    changed_at INTEGER NOT NULL,
    PRIMARY KEY (product_id, client_id)
) STRICT;
CREATE INDEX after_sale_offers_by_seller ON after_sale_offers (seller_id, status);
CREATE INDEX after_sale_offers_by_client ON after_sale_offers (client_id);

-- Lots that people have yet to be told of. They wait a moment, so that five hundred make one mail.
CREATE TABLE lot_news (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    seller_id INTEGER NOT NULL,
    product_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;

-- The batch that changes the lots which the file names, for an import that updates.
ALTER TABLE imports ADD COLUMN batch_id INTEGER;

-- A client who wants no reminders of the lots that he follows is not mailed about their after-sales either.
ALTER TABLE clients ADD COLUMN wants_unsold_mail INTEGER NOT NULL DEFAULT 1;
UPDATE clients SET wants_unsold_mail = 0 WHERE wants_reminder_mail = 0;
