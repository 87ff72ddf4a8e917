-- A million accounts, each on both boards. Most have a win or two, and a few have thousands.
-- Whoever runs this puts the time, in seconds, in place of its name below, which gives the current week.
WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1000000)
INSERT INTO accounts SELECT n, 'Player ' || n, 'player ' || n, '', 'player ' || n FROM numbers;
INSERT INTO standings SELECT id, 0, 10 + 10 * (1000000 / (id + 100)), 2000000 - 20 - id % 80 FROM accounts;
INSERT INTO standings
SELECT id, (UNIX_TIME / 86400 + 3) / 7, 10 + 10 * (50000 / (id + 100)), 1000000 - 20 - id % 80 FROM accounts;
INSERT INTO tallies SELECT board, points, COUNT(*) FROM standings GROUP BY board, points;
