-- Statements are separated by an empty line. They stay portable between SQLite and PostgreSQL;
-- what is not portable is in the file of the same name that ends in the database's name.
-- Times are ISO 8601 in UTC, dates are YYYY-MM-DD, and an id of 0 means "none".
CREATE TABLE migrations (
    version INTEGER PRIMARY KEY
);

-- The record. Every other table is either sealed by an event, or is what the events add up to.
CREATE TABLE events (
    id             INTEGER PRIMARY KEY,
    time           TEXT NOT NULL,
    actor          TEXT NOT NULL,
    kind           TEXT NOT NULL,
    batch_id       INTEGER NOT NULL,
    payment_id     INTEGER NOT NULL,
    policy_version INTEGER NOT NULL,
    payload        TEXT NOT NULL,
    attachment     TEXT NOT NULL,
    hash           TEXT NOT NULL
);

CREATE INDEX events_of_payment ON events (payment_id) WHERE payment_id <> 0;

CREATE INDEX events_of_kind ON events (kind, batch_id) WHERE payment_id = 0;

-- Source files, release files, sanctions lists and exchanges with a model.
CREATE TABLE attachments (
    sha256  TEXT PRIMARY KEY,
    content BYTEA NOT NULL
);

CREATE TABLE imports (
    id             INTEGER PRIMARY KEY,
    event_id       INTEGER NOT NULL REFERENCES events (id),
    name           TEXT NOT NULL,
    added          INTEGER NOT NULL,
    already_loaded INTEGER NOT NULL,
    undone         INTEGER NOT NULL
);

CREATE TABLE batches (
    id          INTEGER PRIMARY KEY,
    event_id    INTEGER NOT NULL REFERENCES events (id),
    name        TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    withdrawn   INTEGER NOT NULL,
    replaced_by INTEGER NOT NULL
);

CREATE TABLE payments (
    -- As read. These columns never change.
    id           INTEGER PRIMARY KEY,
    batch_id     INTEGER NOT NULL,
    import_id    INTEGER NOT NULL,
    line         INTEGER NOT NULL,
    ordinal      INTEGER NOT NULL,
    date         TEXT NOT NULL,
    vendor       TEXT NOT NULL,
    amount_minor BIGINT NOT NULL,
    currency     TEXT NOT NULL,
    reference    TEXT NOT NULL,
    invoice_date TEXT NOT NULL,
    memo         TEXT NOT NULL,
    account      TEXT NOT NULL,
    source_text  TEXT NOT NULL,
    same_as      INTEGER NOT NULL,
    -- What the payment's events add up to.
    status       TEXT NOT NULL DEFAULT 'approved'
                 CHECK (status = 'approved' OR status = 'held' OR status = 'rejected'),
    reason       TEXT NOT NULL DEFAULT '',
    officer      TEXT NOT NULL DEFAULT '',
    verdict_id   INTEGER NOT NULL DEFAULT 0,
    label        TEXT NOT NULL DEFAULT '',
    advice       TEXT NOT NULL DEFAULT '',
    paid_in      INTEGER NOT NULL DEFAULT 0,
    release_no   INTEGER NOT NULL DEFAULT 0,
    returned     INTEGER NOT NULL DEFAULT 0,
    CHECK ((batch_id = 0) <> (import_id = 0)),
    CHECK (release_no = 0 OR status = 'approved')
);

CREATE INDEX payments_of_batch ON payments (batch_id) WHERE batch_id <> 0;

CREATE INDEX payments_stopped ON payments (status) WHERE status <> 'approved';

CREATE INDEX payments_returned ON payments (returned) WHERE returned <> 0;

CREATE TABLE unreadable_rows (
    event_id INTEGER NOT NULL REFERENCES events (id),
    position INTEGER NOT NULL,
    line     INTEGER NOT NULL,
    field    TEXT NOT NULL,
    value    TEXT NOT NULL,
    message  TEXT NOT NULL,
    PRIMARY KEY (event_id, position)
);

-- The findings of every verdict. A payment's present ones are those of its verdict_id.
CREATE TABLE findings (
    event_id   INTEGER NOT NULL REFERENCES events (id),
    position   INTEGER NOT NULL,
    payment_id INTEGER NOT NULL,
    kind       TEXT NOT NULL,
    outcome    TEXT NOT NULL,
    message    TEXT NOT NULL,
    score      INTEGER NOT NULL,
    related    TEXT NOT NULL,
    differing  TEXT NOT NULL,
    routine    INTEGER NOT NULL,
    lasting    INTEGER NOT NULL,
    PRIMARY KEY (event_id, position)
);

CREATE TABLE decisions (
    event_id   INTEGER PRIMARY KEY REFERENCES events (id),
    payment_id INTEGER NOT NULL REFERENCES payments (id),
    status     TEXT NOT NULL,
    reason     TEXT NOT NULL CHECK (trim(reason) <> ''),
    officer    TEXT NOT NULL,
    overruled  INTEGER NOT NULL
);

-- What the checks compare, packed so that a million payments load in a few reads.
CREATE TABLE index_blocks (
    first_payment INTEGER PRIMARY KEY,
    batch_id      INTEGER NOT NULL,
    import_id     INTEGER NOT NULL,
    content       BYTEA NOT NULL
);

-- All that a question to the ledger may read: every view whose name starts with "ledger_".
-- resources/prompts/ask-views.md describes them. What was withdrawn, replaced or undone is left out.
CREATE VIEW ledger_payments AS
SELECT p.id AS payment_id,
       nullif(p.batch_id, 0) AS batch_id,
       p.date AS date,
       substr(p.date, 1, 7) AS month,
       substr(p.date, 1, 4) || '-Q' || CAST((CAST(substr(p.date, 6, 2) AS INTEGER) + 2) / 3 AS TEXT) AS quarter,
       substr(p.date, 1, 4) AS year,
       p.vendor AS vendor,
       p.amount_minor AS amount_minor,
       p.currency AS currency,
       p.reference AS reference,
       nullif(p.invoice_date, '') AS invoice_date,
       CASE WHEN length(p.account) > 4 THEN replace(p.memo, p.account, '****') ELSE p.memo END AS memo,
       substr(p.account, CASE WHEN length(p.account) > 4 THEN length(p.account) - 3 ELSE 1 END) AS account_ending,
       p.status AS status,
       CASE WHEN length(p.account) > 4 THEN replace(p.reason, p.account, '****') ELSE p.reason END AS reason,
       nullif(p.officer, '') AS officer,
       nullif(p.label, '') AS label,
       CASE WHEN p.release_no <> 0 THEN 1 ELSE 0 END AS released,
       CASE WHEN p.batch_id = 0 OR p.paid_in <> 0 THEN 1 ELSE 0 END AS paid,
       CASE WHEN p.returned <> 0 THEN 1 ELSE 0 END AS returned
FROM payments p
WHERE p.batch_id NOT IN (SELECT id FROM batches WHERE withdrawn <> 0)
  AND p.import_id NOT IN (SELECT id FROM imports WHERE undone <> 0)
  -- A row of history that only confirms a reviewed payment would count that payment twice.
  AND (p.batch_id <> 0 OR p.same_as = 0);

CREATE VIEW ledger_findings AS
SELECT f.payment_id AS payment_id, f.kind AS kind, f.outcome AS outcome, f.score AS score, f.message AS message
FROM findings f
JOIN payments p ON p.id = f.payment_id AND p.verdict_id = f.event_id
WHERE p.batch_id NOT IN (SELECT id FROM batches WHERE withdrawn <> 0);

CREATE VIEW ledger_decisions AS
SELECT d.payment_id AS payment_id,
       e.time AS decided_at,
       d.officer AS officer,
       d.status AS status,
       CASE WHEN length(p.account) > 4 THEN replace(d.reason, p.account, '****') ELSE d.reason END AS reason,
       d.overruled AS overruled
FROM decisions d
JOIN events e ON e.id = d.event_id
JOIN payments p ON p.id = d.payment_id
WHERE p.batch_id NOT IN (SELECT id FROM batches WHERE withdrawn <> 0);

CREATE VIEW ledger_batches AS
SELECT b.id AS batch_id, b.name AS name, e.time AS reviewed_at, e.actor AS brought_by
FROM batches b
JOIN events e ON e.id = b.event_id
WHERE b.withdrawn = 0;

-- What each batch's lines add up to, so that listing the batches reads none of their lines.
-- `gone` is 1 for lines that are paid, released or returned.
CREATE TABLE tallies (
    batch_id     INTEGER NOT NULL,
    status       TEXT NOT NULL,
    currency     TEXT NOT NULL,
    gone         INTEGER NOT NULL,
    amount_minor BIGINT NOT NULL,
    line_count   INTEGER NOT NULL,
    model_read   INTEGER NOT NULL,
    PRIMARY KEY (batch_id, status, currency, gone)
);

-- Tells whether a batch has changed since it was exported.
CREATE INDEX events_of_status ON events (batch_id, id)
WHERE kind = 'verdict' OR kind = 'decision' OR kind = 'overruling' OR kind = 'batch_withdrawn';

-- Finds the lines that were rejected as duplicates of a payment.
CREATE INDEX findings_rejecting ON findings (outcome, payment_id, related) WHERE outcome = 'rejected';
