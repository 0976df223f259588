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

INSERT INTO tallies (batch_id, status, currency, gone, amount_minor, line_count, model_read)
SELECT batch_id, status, currency, CASE WHEN paid_in <> 0 OR release_no <> 0 OR returned <> 0 THEN 1 ELSE 0 END,
       CAST(sum(amount_minor) AS BIGINT), count(*), count(nullif(source_text, ''))
FROM payments WHERE batch_id <> 0 GROUP BY 1, 2, 3, 4;

-- Tells whether a batch has changed since it was exported.
CREATE INDEX events_of_status ON events (batch_id, id)
WHERE kind = 'verdict' OR kind = 'decision' OR kind = 'overruling' OR kind = 'batch_withdrawn';

-- Finds the lines that were rejected as duplicates of a payment.
CREATE INDEX findings_rejecting ON findings (outcome, payment_id, related) WHERE outcome = 'rejected';
