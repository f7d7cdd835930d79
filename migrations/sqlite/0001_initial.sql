-- Amounts are cents, times are epoch milliseconds, and flags are 0 or 1.
-- Keep this in step with its twin in ../postgres; a test compares the two schemas.

CREATE TABLE store (
    kind TEXT NOT NULL,
    heartbeat_at INTEGER
) STRICT;
INSERT INTO store (kind) VALUES ('real');

CREATE TABLE sellers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    slug TEXT NOT NULL UNIQUE,
    kind INTEGER NOT NULL,
    terms TEXT NOT NULL,
    logo_url TEXT,
    -- Its address, numbers and bank account, as JSON.
    business TEXT NOT NULL,
    -- Whether an administrator must approve its lots.
    is_moderated INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE seller_requests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    form TEXT NOT NULL,
    status TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE staff_invitations (
    seller_id INTEGER NOT NULL REFERENCES sellers,
    email TEXT NOT NULL,
    token TEXT NOT NULL UNIQUE,
    expires_at INTEGER NOT NULL,
    PRIMARY KEY (seller_id, email)
) STRICT;

-- Whoever has validated one of these addresses sees that seller's private sales.
CREATE TABLE extranet_guests (
    email TEXT NOT NULL,
    seller_id INTEGER NOT NULL REFERENCES sellers,
    invited_at INTEGER NOT NULL,
    PRIMARY KEY (email, seller_id)
) STRICT;
CREATE INDEX extranet_guests_by_seller ON extranet_guests (seller_id);

CREATE TABLE clients (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- NULL once the account is deleted, which frees the address.
    email TEXT UNIQUE,
    email_validated INTEGER NOT NULL,
    -- The address that he asked to move to, until he follows the link sent there.
    pending_email TEXT,
    password_hash TEXT,
    account_type INTEGER NOT NULL,
    civility INTEGER,
    first_name TEXT NOT NULL,
    last_name TEXT NOT NULL,
    company_name TEXT,
    siret TEXT,
    phone TEXT,
    street TEXT,
    postal_code TEXT,
    city TEXT,
    country TEXT,
    language TEXT NOT NULL,
    wants_outbid_mail INTEGER NOT NULL DEFAULT 1,
    wants_reminder_mail INTEGER NOT NULL DEFAULT 1,
    -- The version of the terms of sale that he accepted on registering.
    terms_version TEXT,
    is_admin INTEGER NOT NULL,
    seller_id INTEGER REFERENCES sellers,
    is_vip INTEGER NOT NULL DEFAULT 0,
    blacklisted INTEGER NOT NULL DEFAULT 0,
    created_at INTEGER NOT NULL,
    changed_at INTEGER NOT NULL DEFAULT 0,
    -- Rises with each change to the account or to its rights.
    revision INTEGER NOT NULL DEFAULT 0,
    deleted_at INTEGER
) STRICT;
CREATE INDEX clients_by_change ON clients (changed_at);
CREATE INDEX administrators ON clients (id) WHERE is_admin = 1;
CREATE INDEX clients_by_seller ON clients (seller_id) WHERE seller_id IS NOT NULL;

CREATE TABLE sessions (
    id INTEGER PRIMARY KEY,
    client_id INTEGER NOT NULL REFERENCES clients,
    expires_at INTEGER NOT NULL,
    revoked_at INTEGER
) STRICT;
CREATE INDEX sessions_by_client ON sessions (client_id);
CREATE INDEX sessions_by_revocation ON sessions (revoked_at) WHERE revoked_at IS NOT NULL;

CREATE TABLE documents (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    client_id INTEGER NOT NULL REFERENCES clients,
    type INTEGER NOT NULL,
    file_key TEXT NOT NULL UNIQUE,
    file_name TEXT NOT NULL,
    format TEXT NOT NULL,
    size INTEGER NOT NULL,
    status TEXT NOT NULL,
    refusal_reason TEXT,
    uploaded_at INTEGER NOT NULL,
    UNIQUE (client_id, type)
) STRICT;
CREATE INDEX documents_by_status ON documents (status, id);

-- Private notices that no ledger holds.
CREATE TABLE news (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    client_id INTEGER NOT NULL,
    product_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX news_by_client ON news (client_id, created_at);
CREATE INDEX news_by_time ON news (created_at);

-- Who did what, among administrators and sellers' staff. Append-only.
CREATE TABLE actions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    actor_id INTEGER NOT NULL,
    action TEXT NOT NULL,
    product_id INTEGER,
    detail TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX actions_by_actor ON actions (actor_id);
CREATE INDEX actions_by_product ON actions (product_id);

CREATE TABLE site_content (
    language TEXT PRIMARY KEY,
    content TEXT NOT NULL
) STRICT;

CREATE TABLE sale_days (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- NULL for a day that several sellers share.
    seller_id INTEGER REFERENCES sellers,
    ends_at INTEGER NOT NULL,
    title TEXT NOT NULL,
    subtitle TEXT NOT NULL,
    marketing_label TEXT NOT NULL,
    image_url TEXT
) STRICT;

CREATE TABLE products (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    seller_id INTEGER NOT NULL REFERENCES sellers,
    category_id INTEGER NOT NULL,
    reference TEXT,
    name TEXT NOT NULL,
    description TEXT NOT NULL,
    city TEXT,
    details TEXT NOT NULL,
    particulars TEXT NOT NULL,
    -- A copy of the ledger's, for search.
    professionals_only INTEGER NOT NULL,
    is_private INTEGER NOT NULL DEFAULT 0,
    is_flagship INTEGER NOT NULL,
    sale_day_id INTEGER REFERENCES sale_days,
    -- 'pending' or 'refused' while moderation holds it back.
    review TEXT,
    review_note TEXT,
    relisted_as INTEGER,
    lot_vat_basis_points INTEGER NOT NULL,
    buyer_fee_basis_points INTEGER NOT NULL,
    fee_vat_basis_points INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX products_by_seller ON products (seller_id, reference);
CREATE INDEX products_by_sale_day ON products (sale_day_id) WHERE sale_day_id IS NOT NULL;
CREATE INDEX products_by_review ON products (review) WHERE review IS NOT NULL;

-- The changes made to a listing after its first bid.
CREATE TABLE product_corrections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    product_id INTEGER NOT NULL REFERENCES products,
    part TEXT NOT NULL,
    note TEXT,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX product_corrections_by_product ON product_corrections (product_id);

CREATE TABLE product_images (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    product_id INTEGER NOT NULL REFERENCES products,
    position INTEGER NOT NULL,
    url TEXT NOT NULL,
    -- NULL for a picture that is drawn on request. A relisted lot shares its files with the first.
    file_key TEXT
) STRICT;
CREATE INDEX product_images_by_product ON product_images (product_id);
CREATE INDEX product_images_by_file ON product_images (file_key);

CREATE TABLE product_attachments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    product_id INTEGER NOT NULL REFERENCES products,
    file_key TEXT NOT NULL,
    name TEXT NOT NULL,
    format TEXT NOT NULL,
    size INTEGER NOT NULL
) STRICT;
CREATE INDEX product_attachments_by_product ON product_attachments (product_id);
CREATE INDEX product_attachments_by_file ON product_attachments (file_key);

-- A file whose rows were all found good. Its lots are then created a few at a time.
CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    seller_id INTEGER NOT NULL REFERENCES sellers,
    file_name TEXT NOT NULL,
    -- The stored file that holds its lots, until they are all created.
    lots_key TEXT NOT NULL,
    publication TEXT NOT NULL,
    total INTEGER NOT NULL,
    -- Rows dealt with so far, and those of them whose reference was already there.
    done INTEGER NOT NULL DEFAULT 0,
    skipped INTEGER NOT NULL DEFAULT 0,
    created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE authorizations (
    product_id INTEGER NOT NULL REFERENCES products,
    client_id INTEGER NOT NULL REFERENCES clients,
    seller_id INTEGER NOT NULL REFERENCES sellers,
    status TEXT NOT NULL,
    refused_reason TEXT,
    message TEXT NOT NULL,
    requested_at INTEGER NOT NULL,
    PRIMARY KEY (product_id, client_id)
) STRICT;
CREATE INDEX authorizations_by_seller ON authorizations (seller_id, status);
CREATE INDEX authorizations_by_client ON authorizations (client_id);

CREATE TABLE questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    product_id INTEGER NOT NULL REFERENCES products,
    client_id INTEGER NOT NULL REFERENCES clients,
    seller_id INTEGER NOT NULL REFERENCES sellers,
    question TEXT NOT NULL,
    answer TEXT,
    asked_at INTEGER NOT NULL,
    answered_at INTEGER
) STRICT;
CREATE INDEX questions_by_product ON questions (product_id);
CREATE INDEX questions_by_seller ON questions (seller_id);
CREATE INDEX questions_by_client ON questions (client_id);

CREATE TABLE visit_slots (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    product_id INTEGER NOT NULL REFERENCES products,
    start_at INTEGER NOT NULL,
    end_at INTEGER NOT NULL,
    capacity INTEGER NOT NULL,
    UNIQUE (product_id, start_at)
) STRICT;

CREATE TABLE visits (
    product_id INTEGER NOT NULL REFERENCES products,
    client_id INTEGER NOT NULL REFERENCES clients,
    slot_id INTEGER NOT NULL REFERENCES visit_slots,
    booked_at INTEGER NOT NULL,
    PRIMARY KEY (product_id, client_id)
) STRICT;
CREATE INDEX visits_by_slot ON visits (slot_id);
CREATE INDEX visits_by_client ON visits (client_id);

-- The products that search has yet to index. Listing them all here rebuilds the two tables below.
CREATE TABLE changed_products (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    product_id INTEGER NOT NULL
) STRICT;

CREATE TABLE search_lots (
    product_id INTEGER PRIMARY KEY,
    category_id INTEGER NOT NULL,
    seller_id INTEGER NOT NULL,
    seller_kind INTEGER NOT NULL,
    is_pro INTEGER NOT NULL,
    is_private INTEGER NOT NULL,
    is_flagship INTEGER NOT NULL,
    sale_day_id INTEGER,
    region TEXT,
    department TEXT,
    commune TEXT,
    brand TEXT,
    model TEXT,
    year INTEGER,
    first_registration TEXT,
    mileage INTEGER,
    hours INTEGER,
    energy TEXT,
    gearbox TEXT,
    surface INTEGER,
    land_surface INTEGER,
    rooms INTEGER,
    energy_label TEXT
) STRICT;

CREATE VIRTUAL TABLE search_text USING fts5 (title, body, content = '', contentless_delete = 1, tokenize = 'ascii');

CREATE TABLE alerts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    client_id INTEGER NOT NULL REFERENCES clients,
    name TEXT NOT NULL,
    -- The search's address on the site.
    url TEXT NOT NULL,
    token TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    -- Lots published before this were already considered. NULL while it is paused.
    checked_until INTEGER,
    UNIQUE (client_id, url)
) STRICT;
CREATE INDEX alerts_by_check ON alerts (checked_until);

CREATE TABLE newsletter_subscribers (
    email TEXT PRIMARY KEY,
    language TEXT NOT NULL,
    token TEXT NOT NULL UNIQUE,
    requested_at INTEGER NOT NULL,
    confirmed_at INTEGER
) STRICT;

CREATE TABLE favorites (
    client_id INTEGER NOT NULL REFERENCES clients,
    product_id INTEGER NOT NULL REFERENCES products,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (client_id, product_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX favorites_by_product ON favorites (product_id);

-- The sales whose "ending soon" mails have been queued.
CREATE TABLE reminded_sales (
    product_id INTEGER PRIMARY KEY REFERENCES products
) STRICT;

-- One buyer's claim to one lot, from the close to the pick-up. A runner-up's follows the winner's.
CREATE TABLE awards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    product_id INTEGER NOT NULL REFERENCES products,
    client_id INTEGER NOT NULL REFERENCES clients,
    seller_id INTEGER NOT NULL REFERENCES sellers,
    origin TEXT NOT NULL,
    status TEXT NOT NULL,
    price INTEGER NOT NULL,
    -- What his deposit paid of the total.
    deposit_credit INTEGER NOT NULL DEFAULT 0,
    -- When the offer lapses, or when the payment is due.
    deadline INTEGER,
    paid_by TEXT,
    pick_up_code TEXT UNIQUE,
    reason TEXT,
    created_at INTEGER NOT NULL,
    changed_at INTEGER NOT NULL,
    UNIQUE (product_id, client_id)
) STRICT;
CREATE INDEX awards_by_client ON awards (client_id);
CREATE INDEX awards_by_seller ON awards (seller_id, status);

-- Invoices and credit notes, numbered from 1 for each seller. Append-only.
CREATE TABLE invoices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    award_id INTEGER NOT NULL REFERENCES awards,
    seller_id INTEGER NOT NULL REFERENCES sellers,
    sequence INTEGER NOT NULL,
    content TEXT NOT NULL,
    UNIQUE (seller_id, sequence)
) STRICT;
CREATE INDEX invoices_by_award ON invoices (award_id);

-- One visit to the card provider's page.
CREATE TABLE card_attempts (
    reference TEXT PRIMARY KEY,
    purpose TEXT NOT NULL,
    product_id INTEGER NOT NULL REFERENCES products,
    client_id INTEGER NOT NULL REFERENCES clients,
    amount INTEGER NOT NULL,
    status TEXT NOT NULL,
    -- The provider's last result code, or why a person must look.
    note TEXT,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX card_attempts_by_status ON card_attempts (status);

-- A success of an attempt. The provider may report more than one.
CREATE TABLE card_transactions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    reference TEXT NOT NULL REFERENCES card_attempts,
    -- NULL when an administrator vouched for it without them.
    call_number INTEGER,
    transaction_number INTEGER,
    -- Those of a hold's capture, which a refund must name.
    capture_call_number INTEGER,
    capture_transaction_number INTEGER,
    -- The award that it paid.
    award_id INTEGER REFERENCES awards,
    created_at INTEGER NOT NULL,
    UNIQUE (call_number, transaction_number)
) STRICT;
CREATE INDEX card_transactions_by_award ON card_transactions (award_id);

-- A capture or a refund. It is written before it is sent, as the provider cannot tell a repeat.
CREATE TABLE card_operations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    transaction_id INTEGER NOT NULL REFERENCES card_transactions,
    kind TEXT NOT NULL,
    amount INTEGER NOT NULL,
    status TEXT NOT NULL,
    sent_at INTEGER,
    note TEXT,
    created_at INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX one_capture_per_hold ON card_operations (transaction_id) WHERE kind = 'capture';
CREATE INDEX card_operations_by_status ON card_operations (status);

-- Numbers the calls to the card provider, for all servers.
CREATE TABLE card_calls (
    last_number INTEGER NOT NULL
) STRICT;
INSERT INTO card_calls (last_number) VALUES (0);

CREATE TABLE deposits (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    product_id INTEGER NOT NULL REFERENCES products,
    client_id INTEGER NOT NULL REFERENCES clients,
    seller_id INTEGER NOT NULL REFERENCES sellers,
    amount INTEGER NOT NULL,
    -- Both NULL for a deposit by transfer.
    transaction_id INTEGER UNIQUE REFERENCES card_transactions,
    expires_at INTEGER,
    status TEXT NOT NULL,
    -- The part that paid an invoice, and the part that is given back or on its way back by card.
    credited INTEGER NOT NULL DEFAULT 0,
    returned INTEGER NOT NULL DEFAULT 0,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX deposits_by_lot ON deposits (product_id, client_id);
CREATE INDEX deposits_by_client ON deposits (client_id);
CREATE INDEX deposits_by_seller ON deposits (seller_id, status);

-- The marketplace's account with each seller. A positive amount is owed to the seller. Append-only.
CREATE TABLE statement_entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    seller_id INTEGER NOT NULL REFERENCES sellers,
    kind TEXT NOT NULL,
    product_id INTEGER,
    reference TEXT NOT NULL,
    amount INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX statement_entries_by_seller ON statement_entries (seller_id, id);

CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    payload TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    -- NULL once it is given up.
    due_at INTEGER,
    attempts INTEGER NOT NULL DEFAULT 0,
    last_error TEXT
) STRICT;
CREATE INDEX jobs_by_due ON jobs (kind, due_at);

-- The three tables below are written with every bid, so they carry no foreign keys.

-- Append-only, and the truth about every sale. Rows lie in order of arrival, so a commit fills few pages.
CREATE TABLE ledger (
    product_id INTEGER NOT NULL,
    position INTEGER NOT NULL,
    time INTEGER NOT NULL,
    event TEXT NOT NULL,
    PRIMARY KEY (product_id, position)
) STRICT;

-- Where each ledger has got to, for locking and for queries.
CREATE TABLE sales (
    product_id INTEGER PRIMARY KEY,
    position INTEGER NOT NULL,
    version INTEGER NOT NULL,
    outcome TEXT,
    published_at INTEGER,
    end_at INTEGER NOT NULL,
    -- When it next opens or ends. NULL for a draft and for a finished sale.
    due_at INTEGER,
    price INTEGER NOT NULL,
    bids_count INTEGER NOT NULL,
    leader_id INTEGER,
    changed_at INTEGER NOT NULL
) STRICT;
CREATE INDEX sales_by_due ON sales (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX finished_sales_by_end ON sales (end_at) WHERE outcome IS NOT NULL;
CREATE INDEX sales_by_change ON sales (changed_at);

-- Who has bid in which sale.
CREATE TABLE participations (
    client_id INTEGER NOT NULL,
    product_id INTEGER NOT NULL,
    PRIMARY KEY (client_id, product_id)
) STRICT, WITHOUT ROWID;
