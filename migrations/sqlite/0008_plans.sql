-- Buying plans, Web Push and comparable sales.
-- Keep this in step with its twin in ../postgres; a test compares the two schemas.

CREATE TABLE plans (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    client_id INTEGER NOT NULL REFERENCES clients,
    -- Its lots with their maxima, its quantity and its budget, as JSON.
    terms TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 1,
    -- Set once its owner has been told that it can no longer be filled.
    is_exhausted INTEGER NOT NULL DEFAULT 0,
    is_stopped INTEGER NOT NULL DEFAULT 0,
    created_at INTEGER NOT NULL,
    -- When it was stopped, or its last sale was decided.
    ended_at INTEGER
) STRICT;
CREATE INDEX plans_by_client ON plans (client_id);
CREATE INDEX plans_by_end ON plans (ended_at);

-- See server/crates/engine/src/plan_turns.rs.
CREATE TABLE plan_turns (
    plan_id INTEGER PRIMARY KEY REFERENCES plans ON DELETE CASCADE,
    turn INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The key that signs Web Push messages, encrypted.
ALTER TABLE store ADD COLUMN web_push_key TEXT;

CREATE TABLE push_subscriptions (
    session_id INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    client_id INTEGER NOT NULL,
    endpoint TEXT NOT NULL UNIQUE,
    -- The browser's keys and the topics that it wants, as JSON.
    content TEXT NOT NULL,
    subscribed_at INTEGER NOT NULL
) STRICT;
CREATE INDEX push_subscriptions_by_client ON push_subscriptions (client_id);
CREATE INDEX push_subscriptions_by_time ON push_subscriptions (subscribed_at);

-- The notices that a visible tab has shown, and that need no Web Push.
CREATE TABLE seen_notices (
    client_id INTEGER NOT NULL,
    notice_id TEXT NOT NULL,
    seen_at INTEGER NOT NULL,
    PRIMARY KEY (client_id, notice_id)
) STRICT;
CREATE INDEX seen_notices_by_time ON seen_notices (seen_at);
