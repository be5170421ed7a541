-- From format 1 to 2, after additions.sql. The new columns go last, as they stand in schema.sql.

CREATE TEMP TABLE totals AS
SELECT conversation, count(*) = max(seq) AS gapless, NOT bool_or(cause = 'message' AND text IS NULL) AS has_text
FROM updates GROUP BY conversation;

CREATE TEMP TABLE stops AS
SELECT conversation, last_filled(list({turn: turn, slot: slot}), max(turn)) AS stopped_at FROM changes
WHERE status = 'standing' AND to_value IS NOT NULL GROUP BY conversation;

CREATE OR REPLACE TABLE conversations AS
SELECT conversations.*, id_hash(conversation_id) AS id_hash,
       (row_number() OVER (PARTITION BY name_hash ORDER BY conversation))::INTEGER AS namesake,
       gapless AND has_text AS complete, coalesce(stopped_at, if(gapless, '', NULL)) AS stopped_at,
       NULL::VARCHAR AS last_speaker, NULL::VARCHAR AS unanswered
FROM conversations JOIN totals USING (conversation) LEFT JOIN stops USING (conversation) ORDER BY conversation;

-- Format 1 did not note whose time an update had.
ALTER TABLE updates ADD COLUMN timestamped BOOLEAN;
ALTER TABLE updates ADD COLUMN attributes JSON;
ALTER TABLE endings ADD COLUMN last_speaker VARCHAR;
ALTER TABLE endings ADD COLUMN unanswered VARCHAR;
ALTER TABLE endings ADD COLUMN attributes JSON;
ALTER TABLE erased ADD COLUMN received TIMESTAMP;

-- These took their labels with them at the time, and must spare later ones if they are read again.
INSERT INTO erasures SELECT hash, NULL, NULL FROM erased;

INSERT INTO slots
SELECT DISTINCT model, slot, if('-' IN slot, split_part(slot, '-', 1), '')
FROM (SELECT conversation, slot FROM changes UNION ALL SELECT conversation, slot FROM slot_values)
JOIN conversations USING (conversation);

UPDATE store SET format = 2;
DROP TABLE totals;
DROP TABLE stops;
