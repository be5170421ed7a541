-- The analytics store. docs/dashboard.md describes these tables to users. Times are UTC.
-- There are no indexes: ids grow with time, so DuckDB's zone maps find a live conversation's rows.

CREATE TYPE cause AS ENUM ('message', 'rewind', 'reset');
CREATE TYPE status AS ENUM ('standing', 'rewound', 'reset');
CREATE TYPE ending AS ENUM ('end', 'expired', 'open');

CREATE TABLE conversations (
    conversation BIGINT NOT NULL,
    conversation_id VARCHAR NOT NULL,
    session VARCHAR NOT NULL,
    started_at TIMESTAMP NOT NULL,
    last_at TIMESTAMP NOT NULL,
    ended ending NOT NULL,
    turns INTEGER NOT NULL,
    updates INTEGER NOT NULL,
    corrections INTEGER NOT NULL,
    duration_seconds DOUBLE,
    model VARCHAR NOT NULL,
    name_hash UBIGINT NOT NULL,
    opening_hash UBIGINT,
    id_hash UBIGINT,
    namesake INTEGER,
    complete BOOLEAN,
    stopped_at VARCHAR,
    last_speaker VARCHAR,
    unanswered VARCHAR
);

CREATE TABLE updates (
    conversation BIGINT NOT NULL,
    seq INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    cause cause NOT NULL,
    status status,
    time TIMESTAMP NOT NULL,
    message_id VARCHAR,
    state JSON NOT NULL,
    confidence JSON NOT NULL,
    lowest_confidence DOUBLE,
    model VARCHAR NOT NULL,
    text VARCHAR,
    system_text VARCHAR,
    timestamped BOOLEAN,
    attributes JSON
);

CREATE TABLE changes (
    conversation BIGINT NOT NULL,
    seq INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    status status,
    slot VARCHAR NOT NULL,
    from_value VARCHAR,
    to_value VARCHAR,
    confidence DOUBLE
);

CREATE TABLE slot_values (
    conversation BIGINT NOT NULL,
    slot VARCHAR NOT NULL,
    value VARCHAR NOT NULL,
    confidence DOUBLE,
    domain VARCHAR NOT NULL,
    filled_at_turn INTEGER,
    filled_last BOOLEAN NOT NULL,
    counts_domain BOOLEAN NOT NULL  -- true in one row for each domain of a conversation, which spares a DISTINCT
);

-- A copy, for joins, of those in the labels file that belong to stored messages.
CREATE TABLE labels (
    conversation BIGINT NOT NULL,
    seq INTEGER NOT NULL,
    state JSON NOT NULL
);

-- What a summary adds to its updates. It can come before them, or after their erase, which leaves no text in it.
CREATE TABLE endings (
    name_hash UBIGINT NOT NULL,
    updates INTEGER NOT NULL,
    ended ending NOT NULL,
    duration_seconds DOUBLE,
    corrections INTEGER NOT NULL,
    received TIMESTAMP NOT NULL,
    last_speaker VARCHAR,
    unanswered VARCHAR,
    attributes JSON
);

CREATE TABLE erased (hash UBIGINT NOT NULL, received TIMESTAMP);

-- The last record taken from each partition, written in the same transaction as its rows.
CREATE TABLE positions (
    topic VARCHAR NOT NULL,
    partition INTEGER NOT NULL,
    last_offset BIGINT NOT NULL,
    topic_id VARCHAR NOT NULL
);

CREATE TABLE store (format INTEGER NOT NULL, next_conversation BIGINT NOT NULL);
