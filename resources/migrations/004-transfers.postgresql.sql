CREATE TRIGGER details_stay_as_read BEFORE UPDATE OF vendor_number, entity, transfer_id, row_hash, listed ON payments
EXECUTE FUNCTION refuse('the ledger is append-only');

-- The payload of a payment's last event of these kinds. jsonb has no NUL, and no field that is compared holds one.
CREATE FUNCTION last_said(payment bigint, kinds text[]) RETURNS jsonb LANGUAGE plpgsql STABLE
SET search_path = countersign, pg_temp SET enable_seqscan = off AS $$
BEGIN
    RETURN (SELECT replace(payload, '\u0000', '\u0020')::jsonb || jsonb_build_object('event', id) FROM events
            WHERE payment_id <> 0 AND payment_id = payment AND kind = ANY (kinds) ORDER BY id + 0 DESC LIMIT 1);
END $$;

-- What the checks and a release go by can only be set to what the payment's events say, and so never be put back.
CREATE OR REPLACE FUNCTION require_event() RETURNS trigger LANGUAGE plpgsql
SET search_path = countersign, pg_temp SET enable_seqscan = off AS $$
DECLARE
    vouched boolean := EXISTS (SELECT FROM events e
        WHERE e.payment_id <> 0 AND e.payment_id = NEW.id AND e.xmin = pg_current_xact_id()::xid);
BEGIN
    IF vouched AND (NEW.status, NEW.officer) <> (OLD.status, OLD.officer) THEN
        vouched := OLD.release_no = 0 AND last_said(NEW.id, '{verdict,decision,overruling}')
            @> jsonb_build_object('status', NEW.status, 'officer', NEW.officer);
    END IF;
    IF vouched AND NEW.verdict_id <> OLD.verdict_id THEN
        vouched := last_said(NEW.id, '{verdict}') @> jsonb_build_object('event', NEW.verdict_id);
    END IF;
    IF vouched AND NEW.paid_in <> OLD.paid_in THEN
        vouched := last_said(NEW.id, '{paid}') @> jsonb_build_object('paid_in', NEW.paid_in);
    END IF;
    IF vouched AND NEW.release_no <> OLD.release_no THEN
        vouched := last_said(NEW.id, '{released}') @> jsonb_build_object('release_no', NEW.release_no);
    END IF;
    IF vouched AND NEW.returned <> OLD.returned THEN
        vouched := NEW.returned = 1 AND last_said(NEW.id, '{returned}') IS NOT NULL;
    END IF;
    IF vouched AND (NEW.at_bank, NEW.bank_import) <> (OLD.at_bank, OLD.bank_import) THEN
        vouched := jsonb_build_array(last_said(NEW.id, '{paid}'), last_said(NEW.id, '{bank_answered}'))
            @> jsonb_build_array(jsonb_build_object('at_bank', NEW.at_bank, 'bank_import', NEW.bank_import));
    END IF;
    IF vouched IS NOT TRUE THEN
        RAISE insufficient_privilege USING MESSAGE = 'a payment changes only together with an event that says so';
    END IF;
    RETURN NEW;
END $$;

CREATE OR REPLACE FUNCTION require_event_of_source() RETURNS trigger LANGUAGE plpgsql
SET search_path = countersign, pg_temp AS $$
DECLARE
    needed text;
BEGIN
    IF TG_TABLE_NAME = 'batches' THEN
        needed := CASE WHEN OLD.withdrawn = 0 THEN 'batch_withdrawn' END;
    ELSE
        needed := CASE WHEN NEW.undone = OLD.undone THEN 'history_restored' WHEN OLD.undone = 0 THEN 'import_undone' END;
    END IF;
    IF NOT EXISTS (SELECT FROM events e
                   WHERE e.payment_id = 0 AND e.kind = needed AND e.xmin = pg_current_xact_id()::xid
                     AND CASE WHEN needed = 'batch_withdrawn' THEN e.batch_id = NEW.id
                              WHEN e.kind = needed THEN replace(e.payload, '\u0000', '\u0020')::jsonb
                                                        @> jsonb_build_object('import', NEW.id) END) THEN
        RAISE insufficient_privilege USING MESSAGE = 'a batch or an import changes only together with an event';
    END IF;
    RETURN NEW;
END $$;

-- An event with another number could take effect before or after those that were written in its time.
CREATE FUNCTION require_next_events() RETURNS trigger LANGUAGE plpgsql SET search_path = countersign, pg_temp AS $$
DECLARE
    first bigint;
    number bigint;
BEGIN
    SELECT min(id), count(*) INTO first, number FROM added;
    IF number > 0 AND ((SELECT max(id) FROM events) <> first + number - 1
                       OR coalesce((SELECT max(id) FROM events WHERE id < first), 0) <> first - 1) THEN
        RAISE insufficient_privilege USING MESSAGE = 'an event must follow the last one';
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER follow_the_last AFTER INSERT ON events REFERENCING NEW TABLE AS added
EXECUTE FUNCTION require_next_events();

CREATE FUNCTION require_own_verdict() RETURNS trigger LANGUAGE plpgsql SET search_path = countersign, pg_temp AS $$
BEGIN
    IF EXISTS (SELECT FROM added f WHERE NOT EXISTS (SELECT FROM events e
               WHERE e.id = f.event_id AND e.kind = 'verdict' AND e.payment_id = f.payment_id
                 AND e.xmin = pg_current_xact_id()::xid)) THEN
        RAISE insufficient_privilege USING MESSAGE = 'a finding is stored only together with its verdict';
    END IF;
    RETURN NULL;
END $$;

CREATE TRIGGER come_with_their_verdict AFTER INSERT ON findings REFERENCING NEW TABLE AS added
EXECUTE FUNCTION require_own_verdict();

-- A note outlasts a corrected file, so it names its vendor itself.
CREATE VIEW ledger_notes AS
SELECT e.payment_id AS payment_id, p.vendor AS vendor, e.time AS noted_at, e.actor AS officer,
       replace(replace(e.payload, '\u0000', '\u0020')::jsonb ->> 'text', CASE WHEN length(p.account) > 4 THEN p.account ELSE '****' END, '****') AS note
FROM events e
JOIN payments p ON p.id = e.payment_id
WHERE e.kind = 'note' AND e.payload LIKE '{"for_agents"%';
