-- It may be run again on a database that has some or all of this.

-- One row: the format of the records.
CREATE TABLE IF NOT EXISTS freecell_format (format integer NOT NULL);

-- Byte order, as in sled, so that a range of keys is a range of the index.
CREATE TABLE IF NOT EXISTS freecell_records (
    key text COLLATE "C" PRIMARY KEY,
    revision bigint NOT NULL,
    json text NOT NULL
) WITH (fillfactor = 85);

CREATE SEQUENCE IF NOT EXISTS freecell_revisions;

-- Writes if every guarded record still has its revision, in one round trip. A null deletes.
-- Keys are locked rather than rows, because a guarded record may be one that does not exist.
CREATE OR REPLACE FUNCTION freecell_write(guards text[], revisions bigint[], keys text[], jsons text[])
RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    wanted record;
BEGIN
    FOR wanted IN
        SELECT hashtextextended(name, 0) AS id, bool_or(name = ANY (keys)) AS writes
        FROM unnest(guards || keys) AS name GROUP BY id ORDER BY id
    LOOP
        IF wanted.writes THEN
            PERFORM pg_advisory_xact_lock(wanted.id);
        ELSE
            PERFORM pg_advisory_xact_lock_shared(wanted.id);
        END IF;
    END LOOP;

    FOR i IN 1..cardinality(guards) LOOP
        IF revisions[i] <> coalesce((SELECT revision FROM freecell_records WHERE key = guards[i]), 0) THEN
            RETURN false;
        END IF;
    END LOOP;

    FOR i IN 1..cardinality(keys) LOOP
        IF jsons[i] IS NULL THEN
            DELETE FROM freecell_records WHERE key = keys[i];
        ELSE
            INSERT INTO freecell_records VALUES (keys[i], nextval('freecell_revisions'), jsons[i])
            ON CONFLICT (key) DO UPDATE SET revision = excluded.revision, json = excluded.json;
        END IF;
    END LOOP;
    RETURN true;
END
$$;
