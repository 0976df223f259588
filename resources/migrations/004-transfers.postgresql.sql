CREATE TRIGGER details_stay_as_read BEFORE UPDATE OF vendor_number, entity, transfer_id, row_hash, listed ON payments
EXECUTE FUNCTION refuse('the ledger is append-only');
