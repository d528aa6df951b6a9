//! In PostgreSQL, formats 1 and 2 were rows in sqlx's table of migrations, which other programs
//! use too.

/// The format of a database that has records and no `freecell_format`.
pub const FORMAT: &str = "SELECT max(version)::int FROM _sqlx_migrations \
    WHERE (version, description) IN ((1, 'records'), (2, 'format 2'))";

/// Leaves nothing of ours in that table. An earlier release then cannot start, since it would have
/// to create `freecell_records`; and one that is still running cannot write, without its function.
pub const RETIRE: &str = "
    DROP FUNCTION IF EXISTS freecell_commit;
    DELETE FROM _sqlx_migrations WHERE (version, description) IN ((1, 'records'), (2, 'format 2'));
    DO $$ BEGIN
        IF NOT EXISTS (SELECT FROM _sqlx_migrations) THEN DROP TABLE _sqlx_migrations; END IF;
    END $$";
