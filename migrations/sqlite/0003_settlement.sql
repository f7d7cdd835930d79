-- What the money machine needs, and the deadlines and entries that it would have written.
-- Keep this in step with its twin in ../postgres; a test compares the two schemas.

-- As JSON, the notified successes that neither the provider nor an administrator has confirmed.
ALTER TABLE card_attempts ADD COLUMN unconfirmed TEXT NOT NULL DEFAULT '[]';
CREATE INDEX card_attempts_by_lot ON card_attempts (product_id, client_id);
CREATE INDEX card_attempts_by_client ON card_attempts (client_id);
CREATE INDEX card_attempts_unconfirmed ON card_attempts (status) WHERE unconfirmed <> '[]';
CREATE INDEX card_transactions_by_attempt ON card_transactions (reference);
CREATE INDEX card_operations_by_transaction ON card_operations (transaction_id);

-- A refund leaves the seller's statement as soon as it is owed. A payment that was not owed never entered it.
INSERT INTO statement_entries (seller_id, kind, product_id, reference, amount, created_at)
SELECT p.seller_id, 'card_refunded', p.id, t.reference, -o.amount, o.created_at
FROM card_operations o JOIN card_transactions t ON t.id = o.transaction_id
JOIN card_attempts a ON a.reference = t.reference JOIN products p ON p.id = a.product_id
WHERE o.kind = 'refund' AND o.status <> 'done' AND (a.purpose = 'deposit' OR t.award_id IS NOT NULL)
ORDER BY o.id;

-- 'refunded' means in full, with no refund left to make.
UPDATE deposits SET status = 'credited' WHERE status = 'refunded' AND credited > 0;
UPDATE deposits SET status = 'refund_due'
WHERE transaction_id IN (SELECT transaction_id FROM card_operations WHERE kind = 'refund' AND status <> 'done');

-- An offer that waited for its seller without a deadline gets one, with a reminder, when this job runs.
INSERT INTO jobs (kind, payload, created_at, due_at)
SELECT 'award_deadline', '{"product":' || product_id || ',"client":' || client_id || ',"step":"remindToDecide"}', changed_at, changed_at
FROM awards WHERE status = 'awaiting_seller' AND deadline IS NULL ORDER BY id;

-- The seller of a property is reminded of its buyer's deposit after 90 days.
INSERT INTO jobs (kind, payload, created_at, due_at)
SELECT 'award_deadline', '{"product":' || product_id || ',"client":' || client_id || ',"step":"remindOfDeposit"}', changed_at, changed_at + 7776000000
FROM awards WHERE status = 'accepted' ORDER BY id;

-- The ledger records that a seller who decides has accepted the top bid.
INSERT INTO jobs (kind, payload, created_at, due_at)
SELECT 'reserve_waived', '{"product":' || l.product_id || ',"by":' || l.actor_id || '}', l.created_at, l.created_at
FROM actions l JOIN awards w ON w.product_id = l.product_id AND w.origin = 'top_bid'
WHERE l.action = 'offer_accepted' ORDER BY l.id;
