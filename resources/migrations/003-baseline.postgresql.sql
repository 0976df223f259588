-- The database itself refuses to rewrite the record, or to let one role act as another, whatever a client
-- asks of it. Only the owner can switch these triggers off. A function's body has no empty line, since that
-- would end the statement.
CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE insufficient_privilege USING MESSAGE = TG_ARGV[0];
END $$;

DO $$
DECLARE
    name text;
BEGIN
    FOREACH name IN ARRAY ARRAY['events', 'attachments', 'unreadable_rows', 'findings', 'decisions', 'index_blocks'] LOOP
        EXECUTE format('CREATE TRIGGER never_changes BEFORE UPDATE OR DELETE OR TRUNCATE ON %I '
                       'EXECUTE FUNCTION refuse(''the ledger is append-only'')', name);
    END LOOP;
    FOREACH name IN ARRAY ARRAY['payments', 'batches', 'imports'] LOOP
        EXECUTE format('CREATE TRIGGER stays BEFORE DELETE OR TRUNCATE ON %I '
                       'EXECUTE FUNCTION refuse(''the ledger is append-only'')', name);
    END LOOP;
END $$;

CREATE TRIGGER stays_as_read
BEFORE UPDATE OF id, batch_id, import_id, line, ordinal, date, vendor, amount_minor, currency, reference,
    invoice_date, memo, account, source_text, same_as ON payments
EXECUTE FUNCTION refuse('the ledger is append-only');

CREATE TRIGGER leaves_once BEFORE UPDATE ON payments FOR EACH ROW
WHEN (OLD.release_no <> 0 AND NEW.release_no <> OLD.release_no)
EXECUTE FUNCTION refuse('the payment is already released');

-- session_user is the role that signed in. Unlike current_user, SET ROLE does not change it.
CREATE TRIGGER signed_by_its_actor BEFORE INSERT ON events FOR EACH ROW
WHEN (NEW.actor <> session_user)
EXECUTE FUNCTION refuse('an event must carry the name of the role that writes it');

CREATE TRIGGER signed_by_its_officer BEFORE INSERT ON decisions FOR EACH ROW
WHEN (NEW.officer <> session_user)
EXECUTE FUNCTION refuse('a decision must carry the name of the role that makes it');

CREATE TRIGGER decided_in_own_name BEFORE UPDATE ON payments FOR EACH ROW
WHEN (NEW.officer NOT IN ('', session_user)
      AND (NEW.officer, NEW.status, NEW.reason) <> (OLD.officer, OLD.status, OLD.reason))
EXECUTE FUNCTION refuse('a decision must carry the name of the role that makes it');

-- A corrected file carries a colleague's decisions over, but only as they were made.
CREATE FUNCTION require_carried_decision() RETURNS trigger LANGUAGE plpgsql
SET search_path = countersign, pg_temp AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM payments p
                   WHERE p.id = NEW.same_as
                     AND (p.officer, p.status, p.amount_minor, p.currency)
                       = (NEW.officer, NEW.status, NEW.amount_minor, NEW.currency)) THEN
        RAISE insufficient_privilege USING MESSAGE = 'a decision must carry the name of the role that makes it';
    END IF;
    RETURN NEW;
END $$;

CREATE TRIGGER carries_a_decision BEFORE INSERT ON payments FOR EACH ROW
WHEN (NEW.officer NOT IN ('', session_user))
EXECUTE FUNCTION require_carried_decision();

CREATE FUNCTION require_event() RETURNS trigger LANGUAGE plpgsql
SET search_path = countersign, pg_temp SET enable_seqscan = off AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM events e
                   WHERE e.payment_id <> 0 AND e.payment_id = NEW.id AND e.xmin = pg_current_xact_id()::xid) THEN
        RAISE insufficient_privilege USING MESSAGE = 'a payment changes only together with an event';
    END IF;
    RETURN NEW;
END $$;

CREATE TRIGGER changes_with_an_event BEFORE UPDATE ON payments FOR EACH ROW EXECUTE FUNCTION require_event();

-- Otherwise a batch or an import could be brought back, or put aside, for a while and without a trace.
CREATE FUNCTION require_event_of_source() RETURNS trigger LANGUAGE plpgsql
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
                   WHERE e.payment_id = 0 AND e.kind = needed AND e.xmin = pg_current_xact_id()::xid) THEN
        RAISE insufficient_privilege USING MESSAGE = 'a batch or an import changes only together with an event';
    END IF;
    RETURN NEW;
END $$;

CREATE TRIGGER changes_with_an_event BEFORE UPDATE ON batches FOR EACH ROW EXECUTE FUNCTION require_event_of_source();

CREATE TRIGGER changes_with_an_event BEFORE UPDATE ON imports FOR EACH ROW EXECUTE FUNCTION require_event_of_source();

-- These run with the caller's rights, so they work for the owner alone.
CREATE PROCEDURE remove_member(member text) LANGUAGE plpgsql SET search_path = countersign, pg_temp AS $$
BEGIN
    IF NOT has_schema_privilege('countersign', 'CREATE') THEN
        RAISE insufficient_privilege USING MESSAGE = 'only the owner of the ledger adds and removes members';
    END IF;
    IF pg_has_role(member, (SELECT nspowner FROM pg_namespace WHERE nspname = 'countersign'), 'MEMBER') THEN
        RAISE EXCEPTION '% has the rights of the owner, which no grant can narrow', member;
    END IF;
    EXECUTE format('ALTER DEFAULT PRIVILEGES IN SCHEMA countersign REVOKE ALL ON TABLES FROM %I', member);
    EXECUTE format('REVOKE ALL ON ALL TABLES IN SCHEMA countersign FROM %I', member);
    EXECUTE format('REVOKE ALL ON SCHEMA countersign FROM %I', member);
END $$;

CREATE PROCEDURE add_auditor(member text) LANGUAGE plpgsql SET search_path = countersign, pg_temp AS $$
BEGIN
    CALL remove_member(member);
    EXECUTE format('GRANT CONNECT, TEMPORARY ON DATABASE %I TO %I', current_database(), member);
    EXECUTE format('GRANT USAGE ON SCHEMA countersign TO %I', member);
    EXECUTE format('GRANT SELECT ON ALL TABLES IN SCHEMA countersign TO %I', member);
    EXECUTE format('ALTER DEFAULT PRIVILEGES IN SCHEMA countersign GRANT SELECT ON TABLES TO %I', member);
END $$;

-- Raises unless the temporary view "question" reads nothing but the views, and calls nothing but functions
-- that only compute. It goes by PostgreSQL's own parse of the query, so no spelling gets around it.
CREATE FUNCTION confine_question() RETURNS void LANGUAGE plpgsql SET search_path = countersign, pg_temp AS $$
DECLARE
    question CONSTANT regclass := 'pg_temp.question';
    rule pg_rewrite;
    forbidden text;
BEGIN
    SELECT * INTO STRICT rule FROM pg_rewrite WHERE ev_class = question;
    SELECT what INTO forbidden FROM (
        SELECT c.relname::text AS what
        FROM regexp_matches(rule.ev_action::text, ':relid (\d+)', 'g') id JOIN pg_class c ON c.oid = id[1]::oid
        WHERE c.oid <> question
          AND NOT (c.relkind = 'v' AND c.relnamespace = 'countersign'::regnamespace AND c.relname ^@ 'ledger_')
        UNION ALL
        SELECT p.proname::text
        FROM regexp_matches(rule.ev_action::text, ':(?:funcid|aggfnoid|winfnoid) (\d+)', 'g') id
        JOIN pg_proc p ON p.oid = id[1]::oid
        WHERE p.proname ~ '^(pg_|repeat$|array_fill$)' OR NOT (p.provolatile = 'i' OR p.proname IN (
            'age', 'array_to_string', 'concat', 'concat_ws', 'date', 'date_part', 'date_trunc', 'extract',
            'generate_series', 'now', 'timestamp', 'timestamptz', 'timezone', 'to_char', 'to_date', 'to_number',
            'to_timestamp'))
        UNION ALL
        -- Whatever is not built in: functions, operators and types that someone has added.
        SELECT pg_describe_object(d.refclassid, d.refobjid, 0) FROM pg_depend d
        WHERE d.classid = 'pg_rewrite'::regclass AND d.objid = rule.oid AND d.refclassid <> 'pg_class'::regclass
    ) found LIMIT 1;
    IF forbidden IS NOT NULL THEN
        RAISE insufficient_privilege USING MESSAGE = 'only a SELECT over the views is allowed, not ' || forbidden;
    END IF;
END $$;
