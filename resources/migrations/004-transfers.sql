-- These never change either. `listed` is JSON: the invoices that a file lists one by one, other parties, and
-- what a corrected file changed.
ALTER TABLE payments ADD COLUMN vendor_number TEXT NOT NULL DEFAULT '';

ALTER TABLE payments ADD COLUMN entity TEXT NOT NULL DEFAULT '';

ALTER TABLE payments ADD COLUMN transfer_id TEXT NOT NULL DEFAULT '';

ALTER TABLE payments ADD COLUMN row_hash TEXT NOT NULL DEFAULT '';

ALTER TABLE payments ADD COLUMN listed TEXT NOT NULL DEFAULT '';

-- What its checks lacked, as the sum of the values in core/payments/Lack.h.
ALTER TABLE payments ADD COLUMN lacks INTEGER NOT NULL DEFAULT 0;

-- The rest of the finance agent's advice.
ALTER TABLE payments ADD COLUMN concern TEXT NOT NULL DEFAULT '';

ALTER TABLE payments ADD COLUMN recommended TEXT NOT NULL DEFAULT '';

ALTER TABLE payments ADD COLUMN reason_to_recommend TEXT NOT NULL DEFAULT '';

-- The bank's last word, as core/payments/BankState.h spells it, and the import that brought it.
ALTER TABLE payments ADD COLUMN at_bank TEXT NOT NULL DEFAULT '';

ALTER TABLE payments ADD COLUMN bank_import INTEGER NOT NULL DEFAULT 0;

-- A message's id and arguments, as JSON. Without them, it is only the sentence that was stored.
ALTER TABLE findings ADD COLUMN wording TEXT NOT NULL DEFAULT '';

ALTER TABLE unreadable_rows ADD COLUMN wording TEXT NOT NULL DEFAULT '';

-- A row of history that could not be read may still show that an invoice was paid.
ALTER TABLE unreadable_rows ADD COLUMN row_text TEXT NOT NULL DEFAULT '';

-- Caches are no part of the record.
DROP TABLE index_blocks;

DROP TABLE tallies;

CREATE INDEX events_of_notes ON events (id) WHERE kind = 'note';

CREATE INDEX events_of_lines_read ON events (id) WHERE kind = 'line_read';

-- With events_of_status, this tells whether a batch's tallies still hold.
CREATE INDEX events_of_facts ON events (batch_id, id) WHERE kind = 'paid' OR kind = 'released' OR kind = 'returned';

-- A period's log reads only that period's lines, by either of their dates.
CREATE INDEX events_of_time ON events (time, batch_id)
WHERE kind = 'verdict' OR kind = 'decision' OR kind = 'overruling' OR kind = 'batch_withdrawn';

CREATE INDEX payments_of_date ON payments (date) WHERE batch_id <> 0;

-- Finds the line of a corrected file that took over an earlier one.
CREATE INDEX payments_carried ON payments (same_as) WHERE batch_id <> 0 AND same_as <> 0;

CREATE INDEX payments_released ON payments (release_no, at_bank, date) WHERE release_no <> 0;

CREATE INDEX events_of_name_checks ON events (id) WHERE kind = 'name_checked';

CREATE INDEX payments_failed ON payments (bank_import) WHERE at_bank IN ('rejected', 'returned') AND returned = 0;

CREATE INDEX payments_of_entity ON payments (entity) WHERE batch_id <> 0 AND entity <> '';
