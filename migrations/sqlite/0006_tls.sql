-- What the nodes share to serve HTTPS.
-- Keep this in step with its twin in ../postgres; a test compares the two schemas.

-- Certificates, their keys, the account at the authority, challenges and the keys of session tickets.
CREATE TABLE tls_secrets (
    -- Both come from the secret that signs tokens: a keyed hash of the row's name, and its content, encrypted.
    id TEXT PRIMARY KEY,
    sealed TEXT NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
