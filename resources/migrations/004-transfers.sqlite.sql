CREATE TRIGGER payment_details_stay_as_read BEFORE UPDATE OF vendor_number, entity, transfer_id, row_hash, listed ON payments
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;

-- A note outlasts a corrected file, so it names its vendor itself.
CREATE VIEW ledger_notes AS
SELECT e.payment_id AS payment_id, p.vendor AS vendor, e.time AS noted_at, e.actor AS officer,
       replace(json_extract(e.payload, '$.text'), CASE WHEN length(p.account) > 4 THEN p.account ELSE '****' END, '****') AS note
FROM events e
JOIN payments p ON p.id = e.payment_id
WHERE e.kind = 'note' AND e.payload LIKE '{"for_agents"%';
