-- The same for names that are drawn alike. It is not unique, as earlier accounts may be twins, and the server works it
-- out for those when it starts.
ALTER TABLE accounts ADD COLUMN name_look TEXT;
CREATE INDEX accounts_by_look ON accounts (name_look);

-- The account that has the points for a rejected win. The rejection goes when it does.
ALTER TABLE rejections ADD COLUMN rival BIGINT REFERENCES accounts ON DELETE CASCADE;
CREATE INDEX rejections_by_rival ON rejections (rival);

-- These may no longer hold. Such a win is judged afresh when it is sent again.
DELETE FROM rejections WHERE reason IN ('"countedForAnother"', '"unknownEngineVersion"');
