-- The rest of the schema: tables and macros that a store of format 1 lacks.

CREATE TABLE attributes (conversation BIGINT NOT NULL, name VARCHAR NOT NULL, value VARCHAR NOT NULL);

-- What the search box reads. The system's words stand apart because they repeat, and so compress.
CREATE TABLE words (conversation BIGINT NOT NULL, seq INTEGER NOT NULL, user_words VARCHAR, system_words VARCHAR);

CREATE TABLE slots (model VARCHAR NOT NULL, slot VARCHAR NOT NULL, domain VARCHAR NOT NULL);

-- The labels file is no part of a transaction, so it learns of erasures from here.
CREATE TABLE erasures (fingerprint UBIGINT NOT NULL, format_1_fingerprint UBIGINT, id_hash UBIGINT);

CREATE MACRO id_hash(id) AS (md5_number(id) >> 64)::UBIGINT;

CREATE MACRO last_filled(fills, last_turn) AS
array_to_string(list_sort([fill.slot FOR fill IN fills IF fill.turn = last_turn]), ', ');

-- Messages that differ only in their numbers count as one.
CREATE MACRO wording(message) AS regexp_replace(message, '\d+', '#', 'g');
