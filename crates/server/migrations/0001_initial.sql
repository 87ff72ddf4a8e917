-- One schema serves SQLite and PostgreSQL. Times are seconds since 1970, and digests are SHA-256 in hexadecimal.

-- Every transaction that writes begins by updating this row, so they take turns, also across servers.
CREATE TABLE write_turn (taken BIGINT NOT NULL);
INSERT INTO write_turn VALUES (0);

CREATE TABLE accounts (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL
);

CREATE TABLE tokens (
    digest TEXT PRIMARY KEY,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
CREATE INDEX tokens_by_account ON tokens (account);
CREATE INDEX tokens_by_expiry ON tokens (expires_at);

-- Wins that wait to be checked. A checker leases one by putting off `due_at`, again and again while it works.
CREATE TABLE queue (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    digest TEXT NOT NULL,
    record TEXT NOT NULL,
    engine_version BIGINT NOT NULL,
    received_at BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    PRIMARY KEY (account, digest)
);
CREATE INDEX queue_by_turn ON queue (due_at);

CREATE TABLE wins (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    digest TEXT NOT NULL,
    record TEXT NOT NULL,
    received_at BIGINT NOT NULL,
    play_key TEXT NOT NULL UNIQUE,
    opponent_key TEXT NOT NULL UNIQUE,
    PRIMARY KEY (account, digest)
);

CREATE TABLE rejections (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    digest TEXT NOT NULL,
    reason TEXT NOT NULL,
    received_at BIGINT NOT NULL,
    PRIMARY KEY (account, digest)
);
CREATE INDEX rejections_by_age ON rejections (received_at);

-- Board 0 is all time; any other is the week of that number. `merit` is the best result as one number.
CREATE TABLE standings (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    board BIGINT NOT NULL,
    points BIGINT NOT NULL,
    merit BIGINT NOT NULL,
    PRIMARY KEY (account, board)
);
CREATE INDEX standings_in_order ON standings (board, points DESC, merit DESC, account);

-- How many standings have each number of points: a place is then found without counting players.
CREATE TABLE tallies (
    board BIGINT NOT NULL,
    points BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (board, points)
);

CREATE TABLE reports (
    account BIGINT PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    times BIGINT NOT NULL
);
