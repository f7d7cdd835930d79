-- Kinds and distances in search, Latin forms of names, and imported rows that have no reference.
-- Keep this in step with its twin in ../postgres; a test compares the two schemas.

ALTER TABLE search_lots ADD COLUMN kind TEXT;
-- Where the lot is, in tenths of a kilometre from the Earth's centre.
ALTER TABLE search_lots ADD COLUMN x INTEGER;
ALTER TABLE search_lots ADD COLUMN y INTEGER;
ALTER TABLE search_lots ADD COLUMN z INTEGER;

-- One row, which names the vocabulary that the lots were indexed with. A server that has another indexes them again.
CREATE TABLE search_index (
    fingerprint TEXT NOT NULL
) STRICT;
INSERT INTO search_index (fingerprint) VALUES ('');

-- A view of the text index by word, which stores nothing. PostgreSQL needs none.
CREATE VIRTUAL TABLE search_terms USING fts5vocab (search_text, instance);

-- The language in which its keywords are understood first.
ALTER TABLE alerts ADD COLUMN language TEXT NOT NULL DEFAULT 'fr';
UPDATE alerts SET language = (SELECT language FROM clients WHERE id = alerts.client_id);

-- What papers print where their font lacks the letters of the name or of the address.
ALTER TABLE clients ADD COLUMN latin_name TEXT;
ALTER TABLE clients ADD COLUMN latin_address TEXT;

-- Stands for the row without a reference that the lot was imported from, so that a second import skips that row.
ALTER TABLE products ADD COLUMN import_key TEXT;
CREATE INDEX products_by_imported_row ON products (seller_id, import_key) WHERE import_key IS NOT NULL;
