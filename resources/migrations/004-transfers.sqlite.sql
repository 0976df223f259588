CREATE TRIGGER payment_details_stay_as_read BEFORE UPDATE OF vendor_number, entity, transfer_id, row_hash, listed ON payments
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
