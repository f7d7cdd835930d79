-- Roles, second factors, bank changes, the brand, withdrawals, reports, retention, API keys and webhooks.
-- Keep this in step with its twin in ../postgres; a test compares the two schemas.

-- Encrypts identity documents and the secrets below. See server/src/platform/data_key.rs.
ALTER TABLE store ADD COLUMN data_key TEXT;

ALTER TABLE clients ADD COLUMN is_moderator INTEGER NOT NULL DEFAULT 0;
-- NULL beside a seller for the account of an API key.
ALTER TABLE clients ADD COLUMN seller_role TEXT;
-- When he was given a role that can change a bank account, and by whom. If that person was himself new, the sponsor
-- is whoever began the chain.
ALTER TABLE clients ADD COLUMN appointed_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE clients ADD COLUMN appointed_by INTEGER;
ALTER TABLE clients ADD COLUMN sponsor INTEGER;
UPDATE clients SET seller_role = 'manager' WHERE seller_id IS NOT NULL;
UPDATE clients SET is_admin = 0 WHERE blacklisted = 1;
CREATE INDEX moderators ON clients (id) WHERE is_moderator = 1;

ALTER TABLE staff_invitations ADD COLUMN role TEXT NOT NULL DEFAULT 'manager';
-- NULL for one that an earlier release sent.
ALTER TABLE staff_invitations ADD COLUMN invited_by INTEGER;

ALTER TABLE clients ADD COLUMN has_second_factor INTEGER NOT NULL DEFAULT 0;
-- Wrong one-time codes in a row, and when the last was tried.
ALTER TABLE clients ADD COLUMN wrong_codes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE clients ADD COLUMN wrong_code_at INTEGER NOT NULL DEFAULT 0;

CREATE TABLE second_factors (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    client_id INTEGER NOT NULL REFERENCES clients,
    -- 'passkey', 'totp' or 'recovery_code'.
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    -- The digest of a passkey's id, of an app's secret or of a recovery code.
    digest TEXT NOT NULL UNIQUE,
    -- A passkey's public key as JSON, or an app's secret, encrypted.
    content TEXT NOT NULL,
    -- The time of the last challenge or code that it answered. Only a later one is taken, so none serves twice.
    last_proof INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    used_at INTEGER
) STRICT;
CREATE INDEX second_factors_by_client ON second_factors (client_id);

ALTER TABLE sessions ADD COLUMN created_at INTEGER;
ALTER TABLE sessions ADD COLUMN seen_at INTEGER;
-- When its holder last proved who he is.
ALTER TABLE sessions ADD COLUMN confirmed_at INTEGER;
ALTER TABLE sessions ADD COLUMN address TEXT;
ALTER TABLE sessions ADD COLUMN user_agent TEXT;

ALTER TABLE documents ADD COLUMN is_encrypted INTEGER NOT NULL DEFAULT 0;
INSERT INTO jobs (kind, payload, created_at, due_at)
SELECT 'encrypt_document', CAST(id AS TEXT), uploaded_at, uploaded_at FROM documents ORDER BY id;

CREATE INDEX actions_by_kind ON actions (action, created_at);

-- As JSON, the bank account that waits for a second person.
ALTER TABLE sellers ADD COLUMN bank_change TEXT;
-- NULL for the marketplace's own rate.
ALTER TABLE sellers ADD COLUMN buyer_fee_basis_points INTEGER;
ALTER TABLE sellers ADD COLUMN takes_cards INTEGER NOT NULL DEFAULT 1;
ALTER TABLE sellers ADD COLUMN requires_verified_company INTEGER NOT NULL DEFAULT 0;

ALTER TABLE clients ADD COLUMN is_verified_company INTEGER NOT NULL DEFAULT 0;
CREATE INDEX clients_by_siret ON clients (siret) WHERE siret IS NOT NULL;

-- One row: the marketplace's name, pictures, colour and universes, as JSON.
CREATE TABLE brand (
    content TEXT NOT NULL,
    revision INTEGER NOT NULL
) STRICT;
INSERT INTO brand (content, revision) VALUES ('{}', 1);

-- When the buyer used his right of withdrawal.
ALTER TABLE awards ADD COLUMN withdrawn_at INTEGER;
-- 'due' or 'sent', for a cancelled purchase that was paid by transfer.
ALTER TABLE awards ADD COLUMN transfer_refund TEXT;
-- When an invoice or a card operation of its lot last changed.
ALTER TABLE awards ADD COLUMN papers_changed_at INTEGER NOT NULL DEFAULT 0;

-- Listings that somebody has reported.
CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    product_id INTEGER NOT NULL REFERENCES products,
    form TEXT NOT NULL,
    status TEXT NOT NULL,
    reason TEXT,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX reports_by_status ON reports (status, product_id);

-- When a moderator took it off the site.
ALTER TABLE products ADD COLUMN removed_at INTEGER;
CREATE INDEX removed_products ON products (removed_at) WHERE removed_at IS NOT NULL;
-- When it was last locked for a change.
ALTER TABLE products ADD COLUMN changed_at INTEGER NOT NULL DEFAULT 0;

-- His last login or renewal, when he was told that the account will be erased, and when retention last passed over it.
ALTER TABLE clients ADD COLUMN active_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE clients ADD COLUMN warned_at INTEGER;
ALTER TABLE clients ADD COLUMN reviewed_at INTEGER NOT NULL DEFAULT 0;
-- Earlier releases did not note renewals, so an account counts as active until its last session's end.
UPDATE clients SET active_at = CASE WHEN changed_at > created_at THEN changed_at ELSE created_at END;
UPDATE clients SET active_at = (SELECT MAX(expires_at) FROM sessions WHERE client_id = clients.id)
WHERE active_at < (SELECT MAX(expires_at) FROM sessions WHERE client_id = clients.id);
CREATE INDEX clients_by_activity ON clients (active_at);
ALTER TABLE newsletter_subscribers ADD COLUMN renewed_at INTEGER;
ALTER TABLE newsletter_subscribers ADD COLUMN warned_at INTEGER;

CREATE TABLE api_keys (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The account as which it acts, and under which the log shows it.
    client_id INTEGER NOT NULL REFERENCES clients,
    seller_id INTEGER NOT NULL REFERENCES sellers,
    name TEXT NOT NULL,
    scopes TEXT NOT NULL,
    digest TEXT NOT NULL UNIQUE,
    last_characters TEXT NOT NULL,
    created_by INTEGER NOT NULL REFERENCES clients,
    created_at INTEGER NOT NULL,
    used_at INTEGER
) STRICT;
CREATE INDEX api_keys_by_seller ON api_keys (seller_id);

CREATE TABLE webhooks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    seller_id INTEGER NOT NULL REFERENCES sellers,
    url TEXT NOT NULL,
    events TEXT NOT NULL,
    -- Encrypted.
    secret TEXT NOT NULL,
    -- Set when a delivery is given up, until another succeeds.
    is_failing INTEGER NOT NULL DEFAULT 0,
    created_by INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX webhooks_by_seller ON webhooks (seller_id);

-- It has no foreign key, so that removing a webhook can never fail the commit of a sale or a payment.
CREATE TABLE webhook_deliveries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    webhook_id INTEGER NOT NULL,
    -- Names what happened, so that it is delivered as one message however often it is noticed.
    subject TEXT NOT NULL,
    message_id TEXT NOT NULL,
    event TEXT NOT NULL,
    payload TEXT NOT NULL,
    status TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    attempted_at INTEGER,
    next_attempt_at INTEGER,
    response_status INTEGER,
    problem TEXT,
    created_at INTEGER NOT NULL,
    UNIQUE (webhook_id, subject)
) STRICT;
CREATE INDEX webhook_deliveries_by_time ON webhook_deliveries (created_at);
