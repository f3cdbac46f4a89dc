/** Each statement is one transaction, so a paused process never holds a lock. Leases go by the database's clock. */

export const INSPECT = `
  SELECT to_regclass('ain_runs') IS NOT NULL AND to_regclass('ain_lines') IS NOT NULL AS ready,
         current_setting('server_encoding') AS encoding`;

/** `IF NOT EXISTS` alone fails when two sessions race. */
export const CREATE_TABLES = `
  SELECT pg_advisory_xact_lock(hashtext('ain_runs'));
  CREATE TABLE IF NOT EXISTS ain_runs (
    id          text COLLATE "C" PRIMARY KEY,
    owner       text,
    lease_until timestamptz,
    pieces      integer NOT NULL DEFAULT 0,
    status      text,
    summary     text,
    due_ms      double precision
  ) WITH (fillfactor = 70);
  CREATE INDEX IF NOT EXISTS ain_runs_status ON ain_runs (status);
  CREATE INDEX IF NOT EXISTS ain_runs_due ON ain_runs (due_ms) WHERE due_ms IS NOT NULL;
  CREATE TABLE IF NOT EXISTS ain_lines (
    run_id text COLLATE "C" NOT NULL,
    piece  integer NOT NULL,
    lines  text NOT NULL,
    PRIMARY KEY (run_id, piece)
  )`;

const LEASE_END = "clock_timestamp() + $1::double precision * interval '1 millisecond'";
const UNOWNED = "(r.owner IS NULL OR r.lease_until < clock_timestamp())";

/** A request to cancel is an empty row before the run's first. It needs no table or right of its own. */
const MARK_PIECE = -1;
const isMarked = (runId: string): string =>
  `EXISTS (SELECT FROM ain_lines WHERE run_id = ${runId} AND piece = ${MARK_PIECE})`;
const DURABLY = `CASE current_setting('synchronous_commit')
    WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END AS durable`;

// In the next two, a match on the owner makes it harmless to try again after a lost reply.

/** Of two that want one id, only one is tried. The rows are locked in the order of their ids. */
export const CREATE_RUNS = `
  INSERT INTO ain_runs AS r (id, owner, lease_until)
  SELECT DISTINCT ON (id) id, owner, ${LEASE_END} FROM unnest($2::text[], $3::text[]) AS c (id, owner) ORDER BY id, owner
  ON CONFLICT (id) DO UPDATE SET owner = excluded.owner, lease_until = excluded.lease_until
  WHERE r.owner = excluded.owner OR (r.pieces = 0 AND ${UNOWNED})
  RETURNING owner, pieces`;

export const OPEN_RUN = `
  UPDATE ain_runs r SET owner = $3, lease_until = ${LEASE_END}
  WHERE id = $2 AND (r.owner = $3 OR (r.pieces > 0 AND ${UNOWNED}))
  RETURNING pieces, ${isMarked("r.id")} AS marked`;

export const MARK_RUN = `
  WITH run AS (SELECT id FROM ain_runs WHERE id = $1 AND pieces > 0),
  mark AS (INSERT INTO ain_lines SELECT id, ${MARK_PIECE}, '' FROM run ON CONFLICT DO NOTHING)
  SELECT ${DURABLY} FROM run`;

export const FIND_MARKED = `SELECT run_id FROM ain_lines WHERE run_id = ANY ($1::text[]) AND piece = ${MARK_PIECE}`;

/** Its owner deletes a run, so that no commit can add a row unseen. */
export const DELETE_RUN = `
  WITH run AS (DELETE FROM ain_runs WHERE id = $1 AND owner = $2 RETURNING id),
  lines AS (DELETE FROM ain_lines WHERE run_id IN (SELECT id FROM run))
  SELECT ${DURABLY} FROM run`;

export const FIND_RUN = `SELECT pieces FROM ain_runs r WHERE id = $1 AND (pieces > 0 OR NOT ${UNOWNED})`;

export const CURRENT_ROLE = "SELECT quote_ident(current_user) AS role";

export const RELEASE_RUNS =
  "UPDATE ain_runs SET owner = NULL, lease_until = NULL WHERE id = ANY ($1::text[]) AND owner = ANY ($2::text[])";

/** A row that is locked is being committed to, which renews it anyway. Not waiting rules out a deadlock. */
export const RENEW_LEASES = `
  UPDATE ain_runs SET lease_until = ${LEASE_END} WHERE id IN (
    SELECT id FROM ain_runs WHERE id = ANY ($2::text[]) AND owner = ANY ($3::text[]) FOR UPDATE SKIP LOCKED)`;

/**
 * The fence: lines are added only while their run's row is locked and names the same owner. A repeat changes
 * nothing, and a stray first try that arrives after later commits matches no row.
 */
export const COMMIT = `
  WITH held AS (
    UPDATE ain_runs r
    SET lease_until = ${LEASE_END}, pieces = c.pieces, status = c.status, summary = c.summary, due_ms = c.due_ms
    FROM unnest($2::text[], $3::text[], $4::integer[], $5::text[], $6::text[], $7::double precision[])
      AS c (id, owner, pieces, status, summary, due_ms)
    WHERE r.id = ANY ($2::text[]) AND r.id = c.id AND r.owner = c.owner AND r.pieces <= c.pieces
    RETURNING r.id, r.owner
  ), added AS (
    INSERT INTO ain_lines
    SELECT held.id, p.piece, p.lines
    FROM unnest($8::text[], $9::integer[], $10::text[]) AS p (owner, piece, lines) JOIN held USING (owner)
    ON CONFLICT DO NOTHING
  )
  SELECT owner, ${isMarked("held.id")} AS marked, ${DURABLY}
  FROM held`;

export const READ_LINES =
  "SELECT lines FROM ain_lines WHERE run_id = $1 AND piece >= $2 ORDER BY piece LIMIT $3";

const lastPieceWith = (text: string): string => `(
  SELECT piece FROM ain_lines WHERE run_id = $1 AND strpos(chr(10) || lines, chr(10) || ${text}) > 0
  ORDER BY piece DESC LIMIT 1)`;

/** The run's first line, and the last rows in which a line begins with $2 and with $3. */
export const FIND_SNAPSHOT = `
  SELECT split_part(lines, chr(10), 1) AS start, ${lastPieceWith("$2")} AS snapshot, ${lastPieceWith("$3")} AS restart
  FROM ain_lines WHERE run_id = $1 AND piece = 0`;

export const COUNT_PIECES = "SELECT id, pieces FROM ain_runs WHERE id = ANY ($1::text[])";

export const LIST_RUNS = `
  SELECT id, summary, NOT ${UNOWNED} AS owned FROM ain_runs r
  WHERE pieces > 0 AND ($1::text[] IS NULL OR status = ANY ($1)) AND ($3::text IS NULL OR id = $3)
    AND (NOT $2 OR (due_ms <= extract(epoch FROM now())::double precision * 1000 AND ${UNOWNED}))
  ORDER BY id`;
