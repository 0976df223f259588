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
