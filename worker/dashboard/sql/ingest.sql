-- Adds one batch. In: the Arrow tables new_sessions, new_updates, new_changes and new_endings. A conversation is
-- always worked out afresh from all of its updates, so it does not depend on how they were cut into batches.

-- 1. Keep the first copy of each update.
CREATE OR REPLACE TEMP TABLE fresh AS
SELECT * FROM new_updates
ANTI JOIN (SELECT conversation, seq FROM updates SEMI JOIN new_updates USING (conversation)) USING (conversation, seq);

INSERT INTO updates
SELECT conversation, seq, turn, cause, if(cause = 'message', 'standing', NULL), time, message_id, state, confidence,
       lowest_confidence, model, text, system_text, timestamped, attributes
FROM fresh ORDER BY conversation, seq;

INSERT INTO words SELECT conversation, seq, user_words, system_words FROM fresh ORDER BY conversation, seq;

INSERT INTO changes
SELECT conversation, seq, turn, if(cause = 'message', 'standing', NULL), slot, from_value, to_value, new_changes.confidence
FROM new_changes JOIN fresh USING (conversation, seq) ORDER BY conversation, seq;

INSERT INTO endings SELECT * FROM new_endings;

CREATE OR REPLACE TEMP TABLE touched AS
SELECT conversation, conversation_id, session, name_hash, opening_hash, namesake FROM conversations
WHERE name_hash IN (SELECT name_hash FROM new_endings UNION ALL SELECT name_hash FROM fresh)
UNION ALL SELECT * FROM new_sessions;

CREATE OR REPLACE TEMP TABLE history AS
SELECT conversation, seq, turn, cause, status, time, model, timestamped, attributes,
       cause = 'message' AND text IS NULL AS textless
FROM updates SEMI JOIN touched USING (conversation);

-- 2. A message is rewound once the turn count falls below its own, and is otherwise set aside by a later reset.
CREATE OR REPLACE TEMP TABLE withdrawn AS
WITH stretches AS (
    SELECT *, count(*) FILTER (cause = 'reset') OVER (PARTITION BY conversation ORDER BY seq) AS resets
    FROM history WHERE conversation IN (SELECT conversation FROM history WHERE cause != 'message')
)
SELECT conversation, seq, CASE
    WHEN min(turn) OVER (PARTITION BY conversation, resets ORDER BY seq DESC) < turn THEN 'rewound'
    WHEN max(resets) OVER (PARTITION BY conversation) > resets THEN 'reset'
END AS new_status
FROM stretches QUALIFY new_status != status::VARCHAR;

UPDATE updates SET status = new_status FROM withdrawn w WHERE updates.conversation = w.conversation AND updates.seq = w.seq;
UPDATE changes SET status = new_status FROM withdrawn w WHERE changes.conversation = w.conversation AND changes.seq = w.seq;

-- 3. Write each conversation's row again.
CREATE OR REPLACE TEMP TABLE recent_changes AS
SELECT conversation, turn, status, slot, from_value, to_value FROM changes SEMI JOIN touched USING (conversation);

CREATE OR REPLACE TEMP TABLE totals AS
SELECT conversation, min(time) AS started_at, max(time) AS last_at, arg_max(turn, seq) AS turns, max(seq) AS updates,
       arg_max(model, seq) AS model, arg_max(attributes, seq) AS attributes, arg_min_null(timestamped, seq) AS timestamped,
       count(*) = max(seq) AS gapless, NOT bool_or(textless) AS has_text
FROM history GROUP BY conversation;

-- A name that rests on no timestamp can recur, so its summary must also come after the session's start.
CREATE OR REPLACE TEMP TABLE finished AS
SELECT DISTINCT ON (conversation) conversation, endings.*
FROM touched JOIN totals USING (conversation) JOIN endings USING (name_hash, updates)
WHERE coalesce(timestamped, opening_hash IS NOT NULL) OR received >= started_at ORDER BY conversation, received;

DELETE FROM conversations USING touched WHERE conversations.conversation = touched.conversation;

INSERT INTO conversations
WITH corrected AS (
    SELECT conversation, count(*) AS corrections FROM recent_changes
    WHERE status != 'rewound' AND from_value IS NOT NULL AND to_value IS NOT NULL GROUP BY conversation
), stops AS (
    SELECT conversation, last_filled(list({turn: turn, slot: slot}), max(turn)) AS stopped_at FROM recent_changes
    WHERE status = 'standing' AND to_value IS NOT NULL GROUP BY conversation
)
SELECT conversation, conversation_id, session, started_at, last_at, coalesce(ended, 'open'), turns, totals.updates,
       coalesce(finished.corrections, corrected.corrections, 0), duration_seconds, model, touched.name_hash,
       opening_hash, id_hash(conversation_id), namesake, gapless AND has_text,
       coalesce(stopped_at, if(gapless, '', NULL)), last_speaker, unanswered
FROM touched JOIN totals USING (conversation) LEFT JOIN corrected USING (conversation)
LEFT JOIN finished USING (conversation) LEFT JOIN stops USING (conversation)
ORDER BY conversation;

DELETE FROM attributes USING touched WHERE attributes.conversation = touched.conversation;

INSERT INTO attributes
SELECT conversation, unnest(map_keys(pairs)), unnest(map_values(pairs)) FROM (
    SELECT conversation, coalesce(finished.attributes, totals.attributes)::MAP(VARCHAR, VARCHAR) AS pairs
    FROM totals LEFT JOIN finished USING (conversation)
) ORDER BY conversation;

-- 4. And its latest state, one slot a row.
DELETE FROM slot_values WHERE conversation IN (SELECT conversation FROM fresh);

INSERT INTO slot_values
WITH latest AS (
    SELECT conversation, state::JSON::MAP(VARCHAR, VARCHAR) AS state,
           confidence::JSON::MAP(VARCHAR, DOUBLE) AS confidence
    FROM fresh JOIN totals USING (conversation) WHERE seq = updates
    UNION ALL  -- an update that filled a gap, as in a file sorted another way, is not the latest
    SELECT conversation, state::MAP(VARCHAR, VARCHAR), confidence::MAP(VARCHAR, DOUBLE)
    FROM updates SEMI JOIN (
        SELECT conversation, updates AS seq FROM fresh JOIN totals USING (conversation)
        GROUP BY ALL HAVING max(fresh.seq) < updates
    ) USING (conversation, seq)
), entries AS (
    SELECT conversation, unnest(map_keys(state)) AS slot, unnest(map_values(state)) AS value,
           unnest([confidence[name] FOR name IN map_keys(state)]) AS confidence
    FROM latest
), filled AS (
    SELECT conversation, slot, min(turn) AS filled_at_turn FROM recent_changes WHERE status = 'standing' GROUP BY ALL
)
SELECT conversation, slot, value, confidence, domain, filled_at_turn,
       coalesce(filled_at_turn = max(filled_at_turn) OVER (PARTITION BY conversation, domain), false),
       row_number() OVER (PARTITION BY conversation, domain) = 1
FROM entries JOIN (SELECT DISTINCT slot, domain FROM slots) USING (slot) LEFT JOIN filled USING (conversation, slot)
ORDER BY conversation;
