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
