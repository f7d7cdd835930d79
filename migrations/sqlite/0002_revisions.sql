-- Revisions, reviews of published lots, kept answers, batches, and a log that names people by id.
-- Keep this in step with its twin in ../postgres; a test compares the two schemas.

-- 'draft', 'discarded' (a draft that was withdrawn), 'coming', 'running' or 'finished'.
ALTER TABLE sales ADD COLUMN status TEXT NOT NULL DEFAULT 'draft';
UPDATE sales SET status = CASE
    WHEN published_at IS NULL AND outcome IS NULL THEN 'draft'
    WHEN published_at IS NULL THEN 'discarded'
    WHEN outcome IS NOT NULL THEN 'finished'
    WHEN due_at = end_at THEN 'running'
    ELSE 'coming'
END;

-- Whatever a form edits has a revision, which rises with each change.
ALTER TABLE clients RENAME COLUMN revision TO rights_version;
ALTER TABLE clients ADD COLUMN profile_revision INTEGER NOT NULL DEFAULT 1;
ALTER TABLE products ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
ALTER TABLE sellers ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
ALTER TABLE site_content ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
ALTER TABLE alerts ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
ALTER TABLE questions ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;
ALTER TABLE authorizations ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;

-- A published lot's review is 'change' or 'correction'. This holds, as JSON, the content that the public does
-- not see: the proposed one for a change, and the last approved one for a correction.
ALTER TABLE products ADD COLUMN review_content TEXT;
-- The revision that an administrator last fetched while the lot was waiting.
ALTER TABLE products ADD COLUMN read_revision INTEGER;

-- A file that is not shown belongs only to the review's content. The digest is that of the file as it was sent.
ALTER TABLE product_images ADD COLUMN is_shown INTEGER NOT NULL DEFAULT 1;
ALTER TABLE product_images ADD COLUMN digest TEXT;
ALTER TABLE product_attachments ADD COLUMN is_shown INTEGER NOT NULL DEFAULT 1;
ALTER TABLE product_attachments ADD COLUMN digest TEXT;

-- The answer to each request that came with an Idempotency-Key, for a day. Only that key can decrypt it.
CREATE TABLE answers (
    id TEXT PRIMARY KEY,
    sealed TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX answers_by_time ON answers (created_at);

-- One order for many lots, which is carried out a few lots at a time.
CREATE TABLE batches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- NULL for an administrator's.
    seller_id INTEGER,
    -- NULL for an order that is no action on a table of lots.
    action TEXT,
    sale_day_id INTEGER,
    total INTEGER NOT NULL,
    -- How many lots have been dealt with, and how many of those failed.
    done INTEGER NOT NULL DEFAULT 0,
    failed INTEGER NOT NULL DEFAULT 0,
    created_at INTEGER NOT NULL,
    finished_at INTEGER
) STRICT;
CREATE INDEX batches_by_seller ON batches (seller_id, id);

-- Who gave the order, what it is and its lots, as JSON. It is large, so it is kept apart from the count that each commit writes.
CREATE TABLE batch_plans (
    batch_id INTEGER PRIMARY KEY REFERENCES batches ON DELETE CASCADE,
    plan TEXT NOT NULL
) STRICT;

CREATE TABLE batch_failures (
    batch_id INTEGER NOT NULL REFERENCES batches ON DELETE CASCADE,
    -- The lot's place in the plan, and why it failed, as JSON.
    place INTEGER NOT NULL,
    failure TEXT NOT NULL,
    PRIMARY KEY (batch_id, place)
) STRICT;

ALTER TABLE actions ADD COLUMN client_id INTEGER;
ALTER TABLE actions ADD COLUMN seller_id INTEGER;
-- An invited address that has no account. It gives way to client_id before that account is deleted.
ALTER TABLE actions ADD COLUMN address TEXT;
ALTER TABLE actions ADD COLUMN amount INTEGER;
ALTER TABLE actions ADD COLUMN seconds INTEGER;
ALTER TABLE actions ADD COLUMN outcome TEXT;
CREATE INDEX actions_by_client ON actions (client_id) WHERE client_id IS NOT NULL;
CREATE INDEX actions_by_address ON actions (address) WHERE address IS NOT NULL;

-- Earlier lines had an address as their detail, or after the seller's name and ': '. RTRIM leaves what goes up to the last space.
UPDATE actions SET address = detail, detail = '' WHERE action IN (
    'guest_removed', 'authorization_accepted', 'authorization_refused', 'document_accepted', 'document_refused',
    'vip_granted', 'vip_removed', 'client_blacklisted', 'client_reinstated'
);
UPDATE actions SET
    address = SUBSTR(detail, LENGTH(RTRIM(detail, REPLACE(detail, ' ', ''))) + 1),
    detail = SUBSTR(detail, 1, LENGTH(RTRIM(detail, REPLACE(detail, ' ', ''))) - 2)
WHERE action IN ('staff_invited', 'staff_removed');
UPDATE actions SET client_id = (SELECT id FROM clients WHERE email = actions.address) WHERE address IS NOT NULL;
-- An address with neither an account nor an invitation may be that of a deleted account.
UPDATE actions SET address = NULL
WHERE address IS NOT NULL AND (client_id IS NOT NULL OR address NOT IN (SELECT email FROM staff_invitations));
