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

-- The roles that may add to the record, but for the owner.
CREATE FUNCTION officers() RETURNS SETOF text LANGUAGE sql STABLE SET search_path = countersign, pg_temp AS $$
    SELECT pg_get_userbyid(grantee)::text FROM pg_class, aclexplode(relacl)
    WHERE oid = 'events'::regclass AND privilege_type = 'INSERT' AND grantee NOT IN (0, relowner)
$$;

-- Gives a database role the grants of a member's role, and none for NULL. It runs with the caller's rights.
CREATE FUNCTION grant_as(member text, team_role text) RETURNS void LANGUAGE plpgsql
SET search_path = countersign, pg_temp AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = member) THEN
        RETURN;
    ELSIF pg_has_role(member, (SELECT nspowner FROM pg_namespace WHERE nspname = 'countersign'), 'MEMBER') THEN
        RETURN;
    ELSIF team_role IS NULL THEN
        CALL remove_member(member);
    ELSIF team_role IN ('preparer', 'approver', 'admin') THEN
        CALL add_officer(member);
    ELSE
        CALL add_auditor(member);
    END IF;
END $$;

-- Whether the members' events before this one make the role an admin. Each of them has passed follow_members().
CREATE FUNCTION was_admin(who text, before bigint) RETURNS boolean LANGUAGE sql STABLE
SET search_path = countersign, pg_temp AS $$
    WITH changes AS (SELECT id, kind, payload::jsonb AS said FROM events
                     WHERE payment_id = 0 AND kind IN ('member_set', 'member_removed') AND id < before)
    SELECT coalesce(
        (SELECT kind = 'member_set' AND said #>> '{subject,role}' = 'admin'
                AND coalesce(said #>> '{subject,until}', '9') >= to_char(now() - interval '1 day', 'YYYY-MM-DD')
         FROM changes WHERE said #>> '{subject,name}' = who ORDER BY id DESC LIMIT 1),
        (SELECT said ->> 'asked_by' = who FROM changes ORDER BY id LIMIT 1),
        true)
$$;

-- The grants follow the members, so it runs with the owner's rights, and only for what an admin has asked for.
CREATE FUNCTION follow_members() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER
SET search_path = countersign, pg_temp AS $$
DECLARE
    said CONSTANT jsonb := NEW.payload::jsonb;
    asker CONSTANT text := coalesce(said ->> 'asked_by', '');
    other text;
BEGIN
    IF NEW.payment_id <> 0 OR NOT (was_admin(NEW.actor, NEW.id) OR was_admin(asker, NEW.id) AND EXISTS (
            SELECT FROM events p WHERE p.payment_id = 0 AND p.kind = 'proposed' AND p.actor = asker AND CASE
                WHEN p.payload LIKE '{"act":"set_member"%' THEN (p.payload::jsonb ->> 'subject')::jsonb = said -> 'subject' END
              AND NOT EXISTS (SELECT FROM events s
                  WHERE s.payment_id = 0 AND s.kind IN ('proposal_accepted', 'proposal_refused') AND s.id < NEW.id - 1
                    AND s.payload LIKE '{"proposal":' || p.id || ',%'))) THEN
        RAISE insufficient_privilege USING MESSAGE = 'only an admin changes the members';
    END IF;
    IF NOT EXISTS (SELECT FROM events WHERE payment_id = 0 AND kind = 'member_set' AND id < NEW.id) THEN
        FOR other IN SELECT officers() LOOP
            PERFORM grant_as(other, CASE WHEN other = asker THEN 'admin' ELSE 'auditor' END);
        END LOOP;
    END IF;
    PERFORM grant_as(said #>> '{subject,name}', CASE WHEN NEW.kind = 'member_set' THEN said #>> '{subject,role}' END);
    RETURN NULL;
END $$;

REVOKE EXECUTE ON FUNCTION follow_members() FROM PUBLIC;

-- Deferred, so that an admin who steps down can still sign that step.
CREATE CONSTRAINT TRIGGER grants_follow_members AFTER INSERT ON events DEFERRABLE INITIALLY DEFERRED FOR EACH ROW
WHEN (NEW.kind IN ('member_set', 'member_removed')) EXECUTE FUNCTION follow_members();
