-- What the nodes share to serve HTTPS, and a cheaper way to store a bid.
-- Keep this in step with its twin in ../postgres; a test compares the two schemas.

-- Certificates, their keys, the account at the authority, challenges and the keys of session tickets.
CREATE TABLE tls_secrets (
    -- Both come from the secret that signs tokens: a keyed hash of the row's name, and its content, encrypted.
    id TEXT PRIMARY KEY,
    sealed TEXT NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;

-- Lets one statement store a bid: see server/crates/engine/src/lone_bid.rs. PostgreSQL has no such view.
CREATE VIEW lone_bids (product_id, position, time, event, version, price, bids_count, leader_id, end_at, new_bidder_id, changed_at, write_by) AS
    SELECT 0, 0, 0, '', 0, 0, 0, 0, 0, 0, 0, 0 WHERE FALSE;

CREATE TRIGGER store_lone_bid INSTEAD OF INSERT ON lone_bids BEGIN
    SELECT RAISE(ABORT, 'the bid must be decided again')
        WHERE (SELECT position FROM sales WHERE product_id = new.product_id) IS NOT new.position - 1
            OR unixepoch('subsec') * 1000 > new.write_by;
    INSERT INTO ledger (product_id, position, time, event) VALUES (new.product_id, new.position, new.time, new.event);
    UPDATE sales
        SET position = new.position, version = new.version, price = new.price, bids_count = new.bids_count,
            leader_id = new.leader_id, changed_at = new.changed_at
        WHERE product_id = new.product_id;
    UPDATE sales SET end_at = new.end_at, due_at = new.end_at WHERE product_id = new.product_id AND end_at <> new.end_at;
    INSERT INTO participations (client_id, product_id) SELECT new.new_bidder_id, new.product_id WHERE new.new_bidder_id IS NOT NULL;
END;
